"""Finds where a template cuts off, covers or leaves out what a card must show."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from spoilers_deck.deck.model import CARD_PICTURES
from spoilers_deck.design.layers import Mistake
from spoilers_deck.game.referee import EXTRA_CAP, EXTRA_STEP
from spoilers_deck.layout.design import SAFE_MARGIN, Design, DoesNotFitError
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.faces.parts import PlacedPart, parts_in
from spoilers_deck.layout.faces.samples import Sample
from spoilers_deck.layout.shapes import MM

if TYPE_CHECKING:
    from spoilers_deck.render.legibility import Inspector

_ROUNDING = 0.01 * MM
_SMALLEST_TYPE = ("sizes", "smallest")


def hidden_on(
    design: Design, inspector: "Inspector", samples: Iterable[Sample]
) -> Iterator[Mistake]:
    """Yield the mistakes that these faces show. One may come several times."""
    layouts = set()
    for sample in samples:
        parts = list(parts_in(sample.face))
        # The flow counts as a whole, so cards that differ only inside it are checked once.
        layout = tuple((each.part.keys, each.bounds) for each in parts if not each.part.is_in_flow)
        if layout not in layouts:
            layouts.add(layout)
            yield from filter(None, (_cut_off(design, each) for each in parts))
            yield from (_covering(design, *pair) for pair in inspector.find_covered(parts))


def lacking_points(faces: CardFaces) -> Iterator[Mistake]:
    """Yield a mistake for each kind of extra-points card that has no number on it."""
    kinds = (
        ("for 2 points", partial(faces.extra, EXTRA_STEP), 1),
        ("for 4 points", partial(faces.extra, EXTRA_CAP), 1),
        ("with one side", faces.one_sided_extra, 2),
    )
    for kind, lay_out, needed in kinds:
        with suppress(DoesNotFitError):
            if sum(each.part.source == "points" for each in parts_in(lay_out())) < needed:
                message = f"The extra-points card {kind} does not show its points."
                named = [("extra", name) for name in reversed(faces.design.template.extra)]
                hint = "It needs an element with `text: points`."
                yield Mistake(
                    (*named, ("extra",))[0], message, hint, other_places=[*named, ("extra",)]
                )
                return


def _where(design: Design, keys: tuple[str, ...]) -> str:
    if keys[0] == "page_heading":
        return "In a page's heading"
    for_shop = " for a shop, where edges move 3.3 mm inside the cut" if design.is_for_shop else ""
    return f"On a card of {design.size}{for_shop}"


def _cut_off(design: Design, placed: PlacedPart) -> Mistake | None:
    part, box, keys = placed.part, placed.bounds, placed.part.keys
    holders = [keys[:end] for end in range(len(keys), 1, -2)]
    if part.source in CARD_PICTURES and not part.shapes:
        message = f"{_where(design, keys)}, the box of `{keys[-1]}` has no room for a picture."
        return Mistake((*keys, "box"), message, "Make it larger.", other_places=holders)
    if part.source == "back_image":
        least, hint = -design.bleed, "Keep its box on the card, so that the whole clue shows."
    elif part.kind in ("text", "flow") and not part.is_in_flow and keys[0] != "page_heading":
        least, hint = SAFE_MARGIN, "Keep its box 3.2 mm inside the cut, or it may be cut off."
    else:
        return None
    distances = {
        "left": box.x,
        "top": box.y,
        "right": design.card.width - box.right,
        "bottom": design.card.height - box.bottom,
    }
    edge = min(distances, key=distances.__getitem__)
    if distances[edge] >= least - _ROUNDING:
        return None
    away = distances[edge] / MM
    nearness = f"is {away:.1f} mm from" if away >= 0 else "runs over"
    message = f"{_where(design, keys)}, `{keys[-1]}` {nearness} the {edge} edge."
    return Mistake((*keys, "box"), message, hint, other_places=[*holders, _SMALLEST_TYPE])


def _covering(design: Design, hidden: PlacedPart, above: PlacedPart) -> Mistake:
    own, other = hidden.part.keys, above.part.keys
    names = {"flow": "the area of the question and answers", "art": "much of the card's clue"}
    what = names.get(hidden.part.kind, "the text")
    message = f"{_where(design, own)}, `{other[-1]}` is drawn over {what}, `{own[-1]}`."
    hint = "Move one of them."
    if above.part.kind == "art" and other[1] != own[1]:
        hint = f"Move one of them, or give `{other[1]}` the field `under: {own[1]}`."
    return Mistake(other, message, hint, other_places=[own, other[:2], own[:2], _SMALLEST_TYPE])
