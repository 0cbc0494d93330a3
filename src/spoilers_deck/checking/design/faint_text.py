"""Words the `low-contrast` warnings."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from spoilers_deck.checking.registry import Context
from spoilers_deck.deck.model import CARD_PICTURES
from spoilers_deck.deck_files.tree import KeyPath
from spoilers_deck.layout.design import Design
from spoilers_deck.layout.faces.parts import PlacedPart, parts_in
from spoilers_deck.layout.faces.samples import Sample
from spoilers_deck.layout.shapes import Text
from spoilers_deck.support.diagnostics import Problem
from spoilers_deck.support.messages import listed

if TYPE_CHECKING:
    from spoilers_deck.render.legibility import Faint

_FACE_NAMES = {
    "front": "the front",
    "back": "the back",
    "extra": "the extra-points card",
    "page_heading": "a page's heading",
}


def faint_problems(
    context: Context, design: Design, found: list[tuple[Sample, list["Faint"]]]
) -> Iterator[Problem]:
    """Yield one warning for all the texts of a face that are too faint alike."""
    first: dict[tuple[KeyPath, int | None], tuple[Sample, Faint]] = {}
    for sample, faint_texts in found:
        card = None if sample.position is None else context.deck.cards[sample.position]
        if not (card and "low-contrast" in card.ignore):
            for faint in faint_texts:
                own = sample.position if _has_own_backdrop(sample) else None
                first.setdefault((faint.text.part.keys, own), (sample, faint))
    groups: dict[tuple[str, str, int | None], list[PlacedPart]] = {}
    for sample, (text, ratio) in first.values():
        groups.setdefault((text.part.keys[0], _rounded_down(ratio), sample.position), []).append(
            text
        )
    for (face, shown_ratio, index), texts in groups.items():
        keys = texts[0].part.keys
        names = listed([f"`{text.part.keys[-1]}`" for text in texts])
        card = None if index is None else context.deck.cards[index]
        whose = f" of card {card.id}" if card else ""
        message = (
            f"On {_FACE_NAMES[face]}{whose}, {names} {'have' if texts[1:] else 'has'} a contrast "
            f"of {shown_ratio}:1 with what lies behind. Under 3:1 is hard to read."
        )
        place = design.source.place(*_color_places(design, texts[0]), keys)
        hint = f"Change the colour, on {place}, or put a plain shape behind the text."
        at: KeyPath = ("template",)
        if index is not None and card and getattr(card, f"{face}_image"):
            at = ("cards", index, f"{face}_image")
        yield replace(context.file.problem(at, "low-contrast", message, hint), severity="warning")


def _has_own_backdrop(sample: Sample) -> bool:
    """Return whether a card's own picture may lie behind its text. In the flow it cannot."""
    return any(each.part.source in CARD_PICTURES for each in parts_in(sample.face))


def _color_places(design: Design, text: PlacedPart) -> list[KeyPath]:
    """Return the fields that a text's colour may come from, the likeliest first."""
    used = {shape.color for shape in text.part.shapes if isinstance(shape, Text)}
    named = [("colors", name) for name, color in design.template.colors if color in used]
    return [(*text.part.keys, "color"), *named, text.part.keys, ("colors",), text.part.keys[:1]]


def _rounded_down(ratio: float) -> str:
    return f"{int(ratio * 10 + 1e-3) / 10:.1f}"
