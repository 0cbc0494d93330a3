"""Checks that no text on a card is cut off, covered or too faint, by looking at the faces."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from spoilers_deck import progress
from spoilers_deck.checks.registry import Context
from spoilers_deck.diagnostics import PictureError, Problem
from spoilers_deck.formats.templates.layers import Mistake
from spoilers_deck.jobs.design.faint_text import faint_problems
from spoilers_deck.layout.design import SAFE_MARGIN, Design
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.faces.parts import PlacedPart, parts_in
from spoilers_deck.layout.faces.samples import Sample, fronts_of, sample_faces
from spoilers_deck.layout.shapes import MM

if TYPE_CHECKING:
    from spoilers_deck.render.legibility import Inspector

_ROUNDING = 0.01 * MM


def check_faces(context: Context) -> list[Problem]:
    """Return the `low-contrast` warnings. Text that is cut off or covered raises ContentError."""
    design = context.design
    # These checks take as long as all the others, so for bundled templates the tests make them.
    if design is None or design.source.layers[0].is_bundled:
        return []
    from spoilers_deck.render.legibility import Inspector

    faces, inspector = CardFaces(design, context.deck), Inspector(design.card)
    indexes = context.drawable_indexes
    samples = list(sample_faces(faces, indexes))
    # A damaged picture has an error of its own.
    with suppress(PictureError):
        if mistakes := list(_cut_or_covered(design, inspector, samples)):
            raise design.source.refusal(mistakes)
        samples += fronts_of(faces, _cards_to_see_singly(faces, inspector, samples, indexes))
        seen = progress.tracked("Checking contrast", samples, every=20)
        found = inspector.find_faint(list(parts_in(sample.face)) for sample in seen)
        return list(faint_problems(context, design, list(zip(samples, found, strict=True))))
    return []


def _cut_or_covered(
    design: Design, inspector: "Inspector", samples: list[Sample]
) -> Iterator[Mistake]:
    reported, layouts = set(), set()
    for sample in samples:
        parts = list(parts_in(sample.face))
        # The flow counts as a whole, so cards that differ only inside it are checked once.
        layout = tuple(
            (each.part.keys, each.bounds) for each in parts if each.part.keys[2:3] != ("flow",)
        )
        if layout in layouts:
            continue
        layouts.add(layout)
        mistakes = [*_near_the_cut(design, parts)]
        mistakes += [_covering(design, *pair) for pair in inspector.find_covered(parts)]
        for mistake in mistakes:
            if (mistake.keys, *mistake.or_at) not in reported:
                reported.add((mistake.keys, *mistake.or_at))
                yield mistake


def _near_the_cut(design: Design, parts: Sequence[PlacedPart]) -> Iterator[Mistake]:
    card = design.card
    for placed in parts:
        keys, box = placed.part.keys, placed.bounds
        if placed.part.kind not in ("text", "flow") or keys[2:3] == ("flow",):
            continue
        distances = {
            "left": box.x,
            "top": box.y,
            "right": card.width - box.right,
            "bottom": card.height - box.bottom,
        }
        edge = min(distances, key=distances.__getitem__)
        if distances[edge] < SAFE_MARGIN - _ROUNDING:
            away = distances[edge] / MM
            where = f"is {away:.1f} mm from" if away >= 0 else "runs over"
            message = f"On a card of {design.size}, `{keys[-1]}` {where} the {edge} edge."
            hint = "Keep its box 3.2 mm inside the cut, or it may be cut off."
            holders = [keys[:end] for end in range(len(keys), 1, -2)]
            yield Mistake((*keys, "box"), message, hint, or_at=[*holders, ("sizes", "smallest")])


def _covering(design: Design, text: PlacedPart, above: PlacedPart) -> Mistake:
    own, other = text.part.keys, above.part.keys
    what = "the area of the question and answers" if text.part.kind == "flow" else "the text"
    message = f"On a card of {design.size}, `{other[-1]}` is drawn over {what}, `{own[-1]}`."
    hint = "Move one of them."
    if above.part.kind == "art" and other[1] != own[1]:
        hint = f"Move one of them, or give `{other[1]}` the field `under: {own[1]}`."
    return Mistake(other, message, hint, or_at=[own, other[:2], own[:2], ("sizes", "smallest")])


def _cards_to_see_singly(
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
