"""Where an element's box lies."""

from spoilers_deck.design.template.elements import Placement
from spoilers_deck.design.template.values import Length
from spoilers_deck.layout.design import SAFE_MARGIN
from spoilers_deck.layout.shapes import MM, Box

# Edges that are moved inward all land here, so those that were level stay level.
_SAFE_EDGE = 3.3 * MM
_ROUNDING = 0.01

_Span = tuple[float, float]


def placed(placement: Placement, parent: Box, em: float) -> Box:
    """Return an element's box. Where its edges have crossed, its size is negative."""
    x, width = _span(placement.left, placement.right, placement.width, parent.width, em)
    y, height = _span(placement.top, placement.bottom, placement.height, parent.height, em)
    box = Box(parent.x + x, parent.y + y, width, height)
    if placement.square:
        side = min(width, height)
        return box.inset((width - side) / 2, (height - side) / 2)
    return box


def _span(
    before: Length | None, after: Length | None, size: Length | None, whole: float, em: float
) -> _Span:
    start = before.of(whole, em) if before else 0
    end = whole - after.of(whole, em) if after else whole
    if size is None:
        return start, end - start
    length = size.of(whole, em)
    if before:
        return start, length
    return (end - length if after else (whole - length) / 2), length


def in_a_row(widths: list[float], row: Box, gap: float) -> dict[int, float] | None:
    """Return where each item starts, by its position: the first at the left, the rest at the right.

    Items give way to the last one. If even that has no room, return None.
    """
    kept = [index for index, width in enumerate(widths) if width > 0]
    while (needed := sum(widths[index] + gap for index in kept) - gap) > row.width + _ROUNDING:
        if len(kept) < 2:
            return None
        del kept[-2]
    starts, x = {}, row.right - needed
    for index in kept:
        starts[index] = x if index else row.x
        x += widths[index] + gap
    return starts


def into_bleed(box: Box, card: Box, bleed: float) -> Box:
    """Return the box with each edge that touches the cut moved out to the edge of the bleed."""

    def widened(start: float, end: float, whole: float) -> _Span:
        start = min(start, -bleed) if start < _ROUNDING else start
        end = max(end, whole + bleed) if end > whole - _ROUNDING else end
        return start, end - start

    x, width = widened(box.x, box.right, card.width)
    y, height = widened(box.y, box.bottom, card.height)
    return Box(x, y, width, height)


def clear_of_the_cut(box: Box, card: Box, weight: float) -> Box:
    """Return the box with each edge that is near the cut, but not on it, moved inward."""
    least = SAFE_MARGIN + weight / 2

    def shift(distance: float) -> float:
        is_near = _ROUNDING <= distance < least - _ROUNDING
        return max(least, _SAFE_EDGE) - distance if is_near else 0

    def moved(start: float, length: float, whole: float) -> _Span:
        before, after = shift(start), shift(whole - start - length)
        if length < 2 * SAFE_MARGIN:  # A thin one would vanish if it shrank.
            return start + before - after, length
        return start + before, length - before - after

    x, width = moved(box.x, box.width, card.width)
    y, height = moved(box.y, box.height, card.height)
    return Box(x, y, width, height)


def before_turning(box: Box, degrees: float) -> Box:
    """Return the box around the origin. After a quarter turn it covers the same ground."""
    width, height = (box.height, box.width) if degrees % 180 == 90 else (box.width, box.height)
    return Box(-width / 2, -height / 2, width, height)
