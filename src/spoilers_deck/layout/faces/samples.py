"""A few faces that stand for all the faces of a deck, for checking how they look."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from spoilers_deck.diagnostics import PictureError
from spoilers_deck.game.referee import EXTRA_CAP, EXTRA_STEP
from spoilers_deck.layout.design import DoesNotFitError
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.shapes import Shape


class Sample(NamedTuple):
    # The card's position in the deck, if the face is a movie card's.
    position: int | None
    face: list[Shape]


def sample_faces(faces: CardFaces, indexes: Sequence[int]) -> Iterator[Sample]:
    """Yield the faces of each kind of card, of each card with a picture, and the extra cards."""
    cards = faces.deck.cards
    kinds: dict[frozenset[str], list[int]] = {}
    for index in indexes:
        kinds.setdefault(faces.conditions(cards[index]), []).append(index)
    chosen = {index for index in indexes if cards[index].front_image or cards[index].back_image}
    for kind in kinds.values():
        for field in ("id", "movie", "note"):
            lengths = {index: len(getattr(cards[index], field) or "") for index in kind}
            chosen.add(max(kind, key=lengths.__getitem__))
        # The longest may not fit, and would then show nothing.
        chosen.add(min(kind, key=lambda index: len(cards[index].printed_words())))
    yield from _laid_out(None, faces.back)
    yield from fronts_of(faces, sorted(chosen))
    for index in sorted(chosen):
        if faces.has_own_back(cards[index]):
            yield from _laid_out(index, partial(faces.back, cards[index]))
    for points in (EXTRA_STEP, EXTRA_CAP):
        yield from _laid_out(None, partial(faces.extra, points))
    yield from _laid_out(None, faces.one_sided_extra)


def fronts_of(faces: CardFaces, indexes: Iterable[int]) -> Iterator[Sample]:
    for index in indexes:
        yield from _laid_out(index, partial(faces.front, faces.deck.cards[index]))


def _laid_out(index: int | None, lay_out: Callable[[], list[Shape]]) -> list[Sample]:
    """A face that cannot be drawn has an error of its own."""
    with suppress(DoesNotFitError, PictureError):
        return [Sample(index, lay_out())]
    return []
