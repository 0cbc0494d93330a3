"""Crop marks and cutting lines, all within a home printer's reach."""

from collections.abc import Sequence

from spoilers_deck.layout.shapes import MM, Box, Figure, PathStep, Shape, joined, line
from spoilers_deck.layout.sheets.grid import Grid

INK = "#000000"
_WEIGHT = 0.3
_MIN_ROOM = 2 * MM
_LONGEST = 4 * MM
_GAP = 0.5 * MM
_CROSS_ARM = 1.2 * MM


def cuts(grid: Grid) -> tuple[list[float], list[float]]:
    """Return the x of each vertical cut, and the y of each horizontal one."""
    slots = grid.slots()
    xs = {round(x, 3) for slot in slots for x in (slot.x, slot.right)}
    ys = {round(y, 3) for slot in slots for y in (slot.y, slot.bottom)}
    return sorted(xs), sorted(ys)


def margins(grid: Grid) -> tuple[float, float]:
    """The printable room beside the cards, and above them."""
    return grid.inked.x - grid.printable.x, grid.inked.y - grid.printable.y


def mark_lengths(grid: Grid, type_size: float) -> tuple[float, float]:
    """Return how far the marks extend beside and above the cards, leaving room for text."""
    rooms = margins(grid)

    def reach(room: float) -> float:
        beside_text = room - type_size - _GAP if room == max(rooms) else room
        wanted = min(max(beside_text, _MIN_ROOM), _LONGEST)
        return min(wanted, room - _WEIGHT) if room >= _MIN_ROOM else 0

    return reach(rooms[0]), reach(rooms[1])


def cutting_marks(grid: Grid, style: str, filled: int, fold: bool, type_size: float) -> list[Shape]:
    """Return the crop marks or cutting lines for a sheet of `filled` cards."""
    if style == "none":
        return []
    (xs, ys), (beside, above) = cuts(grid), mark_lengths(grid, type_size)
    extent = grid.inked.inset(-beside, -above)
    if style == "lines":
        steps = [line(x, extent.y, x, extent.bottom) for x in xs]
        steps += [line(extent.x, y, extent.right, y) for y in ys]
        shapes: list[Shape] = [Figure(joined(steps), None, "#808080", _WEIGHT)]
    else:
        steps = [_ticks(grid.inked, extent, xs, ys)]
        if not (beside and above):
            steps.append(_crosses(grid.slots()[:filled], grid.printable))
        shapes = [Figure(joined(steps), None, INK, _WEIGHT)]
    if fold:
        folds = sorted({slot.centre[0] for slot in grid.slots()})
        shapes.append(Figure(_ticks(grid.inked, extent, folds, []), None, INK, 0.5, (1.2, 1.2)))
    return shapes


def _ticks(inked: Box, extent: Box, xs: Sequence[float], ys: Sequence[float]) -> list[PathStep]:
    ticks = []
    for x in xs if extent.y < inked.y else ():
        ticks.append(line(x, extent.y, x, inked.y - _GAP))
        ticks.append(line(x, inked.bottom + _GAP, x, extent.bottom))
    for y in ys if extent.x < inked.x else ():
        ticks.append(line(extent.x, y, inked.x - _GAP, y))
        ticks.append(line(inked.right + _GAP, y, extent.right, y))
    return joined(ticks)


def _crosses(slots: Sequence[Box], area: Box) -> list[PathStep]:
    corners = {
        (round(x, 3), round(y, 3))
        for slot in slots
        for x in (slot.x, slot.right)
        for y in (slot.y, slot.bottom)
    }
    return joined(
        line(max(x - _CROSS_ARM, area.x), y, min(x + _CROSS_ARM, area.right), y)
        + line(x, max(y - _CROSS_ARM, area.y), x, min(y + _CROSS_ARM, area.bottom))
        for x, y in sorted(corners)
    )
