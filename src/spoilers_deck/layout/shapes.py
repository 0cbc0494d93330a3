"""The plain shapes that layout returns and a renderer paints."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeAlias

from spoilers_deck.formats.media.pictures import PictureFile, open_picture
from spoilers_deck.layout.text.fonts import Font
from spoilers_deck.layout.text.shaping import Letter

MM = 72 / 25.4
# A Bézier's control points are this far along the tangents of a quarter circle.
_QUARTER = 0.5523

Point = tuple[float, float]
# ("move", x, y), ("line", x, y), ("curve", six numbers), ("rect", x, y, w, h) or ("close",).
PathStep = tuple[str, *tuple[float, ...]]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Figure(NamedTuple):
    steps: Sequence[PathStep]
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5
    dash: Sequence[float] = ()


class Text(NamedTuple):
    """Letters in one font, script and direction, from left to right. `y` is the baseline."""

    x: float
    y: float
    size: float
    color: str
    font: Font
    letters: Sequence[Letter]


class Picture(NamedTuple):
    file: PictureFile
    box: Box


@dataclass(frozen=True, eq=False)
class Artwork:
    """Shapes that recur, so that a renderer may store them once. They are cut off at `bounds`."""

    shapes: Sequence["Shape"]
    bounds: Box


class Group(NamedTuple):
    """Shapes moved to (x, y), turned clockwise about it, and clipped in their own coordinates."""

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    turn: int = 0
    clip: Box | None = None


Shape: TypeAlias = Figure | Text | Picture | Artwork | Group


class Page(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    trim: Box | None = None


def rect(box: Box) -> list[PathStep]:
    return [("rect", *box)]


def line(x1: float, y1: float, x2: float, y2: float) -> list[PathStep]:
    return [("move", x1, y1), ("line", x2, y2)]


def polygon(points: Sequence[Point]) -> list[PathStep]:
    return [("move", *points[0]), *(("line", *point) for point in points[1:]), ("close",)]


def joined(figures: Iterable[Sequence[PathStep]]) -> list[PathStep]:
    return [step for steps in figures for step in steps]


def quarter(start: Point, corner: Point, end: Point) -> PathStep:
    """Return a quarter circle from `start` to `end` that bulges toward `corner`."""

    def toward_corner(point: Point) -> Point:
        x, y = point
        return x + (corner[0] - x) * _QUARTER, y + (corner[1] - y) * _QUARTER

    return ("curve", *toward_corner(start), *toward_corner(end), *end)


def circle(x: float, y: float, radius: float) -> list[PathStep]:
    """Return a circle as four curves."""
    left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
    return [
        ("move", left, y),
        quarter((left, y), (left, top), (x, top)),
        quarter((x, top), (right, top), (right, y)),
        quarter((right, y), (right, bottom), (x, bottom)),
        quarter((x, bottom), (left, bottom), (left, y)),
        ("close",),
    ]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """A point at an angle clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(x: float, y: float, radius: float) -> list[PathStep]:
    return polygon([polar(x, y, radius * (0.42 if n % 2 else 1), n * 36) for n in range(10)])


def picture_box(file: PictureFile, box: Box, *, covers: bool = False) -> Box:
    """Return where a centred picture lies, if it just fits in a box or just covers it."""
    scale = (max if covers else min)(box.width / file.width, box.height / file.height)
    return box.inset((box.width - file.width * scale) / 2, (box.height - file.height * scale) / 2)


def picture_in(path: str, box: Box, *, covers: bool = False) -> Shape:
    file = open_picture(Path(path))
    return Group([Picture(file, picture_box(file, box, covers=covers))], clip=box)


def upside_down(shapes: Sequence[Shape], width: float, height: float) -> Group:
    return Group(shapes, width, height, 180)


def blend(color: str, other: str, share: float) -> str:
    """`color` with a share of `other` mixed in."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (mixed - own) * share) for own, mixed in pairs).hex()
