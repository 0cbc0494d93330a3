"""Checks that no text on a card is cut off, covered or too faint, by looking at the faces."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from spoilers_deck.checking.design.hidden_text import hidden_on, lacking_points
from spoilers_deck.checking.registry import Context
from spoilers_deck.deck.model import CARD_PICTURES
from spoilers_deck.deck_files.tree import KeyPath
from spoilers_deck.layout.design import Design
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.faces.heading import BAND
from spoilers_deck.layout.faces.parts import PlacedPart, parts_in
from spoilers_deck.layout.faces.samples import Sample, fronts_of, sample_faces, sample_heading
from spoilers_deck.layout.shapes import Text
from spoilers_deck.support import progress
from spoilers_deck.support.diagnostics import PictureError, Problem
from spoilers_deck.support.messages import listed

if TYPE_CHECKING:
    from spoilers_deck.render.legibility import Faint, Inspector
if TYPE_CHECKING:
    from spoilers_deck.render.legibility import Faint

_FACE_NAMES = {
    "front": "the front",
    "back": "the back",
    "extra": "the extra-points card",
    "page_heading": "a page's heading",
}


def check_faces(context: Context, *, also_for_shop: bool = False) -> list[Problem]:
    """Return the `low-contrast` warnings. Text that is cut off or covered raises ContentError."""
    faces = context.faces
    # These checks take as long as all the others, so for bundled templates the tests make them.
    if faces is None or faces.design.source.layers[0].is_bundled:
        return []
    from spoilers_deck.render.legibility import Inspector

    design, indexes = faces.design, context.drawable_indexes
    on_cards, on_pages = Inspector(design.card), Inspector(BAND)
    samples, headings = list(sample_faces(faces, indexes)), sample_heading(faces)
    # A damaged picture has an error of its own.
    with suppress(PictureError):
        mistakes = [*hidden_on(design, on_cards, samples), *hidden_on(design, on_pages, headings)]
        mistakes += lacking_points(faces)
        if also_for_shop and not mistakes:
            for_shop = CardFaces(replace(design, is_for_shop=True), context.deck)
            mistakes += hidden_on(for_shop.design, on_cards, sample_faces(for_shop, indexes))
        if mistakes:
            once_each = {(each.keys, *each.other_places): each for each in reversed(mistakes)}
            raise design.source.refusal(once_each.values())
        samples += fronts_of(faces, _cards_on_uneven_backdrops(faces, on_cards, samples, indexes))
        found = [*_faint_on(on_cards, samples), *_faint_on(on_pages, headings)]
        return list(_faint_problems(context, design, found))
    return []


def _faint_on(
    inspector: "Inspector", samples: list[Sample]
) -> Iterator[tuple[Sample, list["Faint"]]]:
    seen = progress.tracked("Checking contrast", samples, every=20)
    found = inspector.find_faint(list(parts_in(sample.face)) for sample in seen)
    return zip(samples, found, strict=True)


def _cards_on_uneven_backdrops(
    faces: CardFaces, inspector: "Inspector", samples: list[Sample], indexes: Sequence[int]
) -> list[int]:
    """Return the other cards of each kind whose flow is dark in some places and light in others."""
    cards, alike = faces.deck.cards, dict[frozenset[str], bool]()
    for index, face in samples:
        parts = list(parts_in(face))
        if index is not None and parts and parts[0].part.keys[0] == "front":
            kind = faces.conditions(cards[index])
            alike[kind] = alike.get(kind, True) and inspector.is_alike_for_every_card(parts)
    if all(alike.values()):
        return []
    seen = {sample.position for sample in samples}
    return [n for n in indexes if n not in seen and not alike.get(faces.conditions(cards[n]), True)]


def _faint_problems(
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
