"""Text set in a box. Nothing here cuts or drops a word: it wraps, shrinks, or does not fit."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from spoilers_deck.layout.shapes import Box, Shape

Align = Literal["left", "centre", "right"]

LEADING = 1.2
# The baseline is this far below the middle of its line, in ems.
BASELINE = 0.33
# On a full page, a very long title, credit or label may go below the template's smallest size.
LAST_RESORT_SIZE = 6


class Lines(NamedTuple):
    """`broken` tells that a word was too long for a line, and runs on in the next."""

    texts: Sequence[str]
    broken: bool = False
    # Where each line starts in its paragraph, for paragraphs that need to know.
    starts: Sequence[int] = ()


class Paragraph(Protocol):
    leading: float

    def wrap(self, ems: float) -> Lines: ...

    def line_width(self, lines: Lines, index: int) -> float: ...

    def shapes(
        self, lines: Lines, xs: Sequence[float], y: float, size: float, color: str
    ) -> list[Shape]:
        """`xs` has each line's left end, or one for all. `y` is the first baseline."""


class Block(NamedTuple):
    """A paragraph set at one size and width."""

    paragraph: Paragraph
    lines: Lines
    size: float
    width: float
    height: float

    @property
    def used_width(self) -> float:
        indexes = range(len(self.lines.texts))
        return self.size * max(self.paragraph.line_width(self.lines, index) for index in indexes)

    def baseline(self, top: float) -> float:
        return top + self.size * (self.paragraph.leading / 2 + BASELINE)

    def at(self, x: float, top: float, color: str, align: Align = "left") -> list[Shape]:
        """Return the shapes of the text, with the block's top left corner at this point."""
        xs = [x]
        if align != "left":
            share = 1 if align == "right" else 0.5
            xs = [
                x + share * (self.width - self.size * self.paragraph.line_width(self.lines, index))
                for index in range(len(self.lines.texts))
            ]
        return self.paragraph.shapes(self.lines, xs, self.baseline(top), self.size, color)

    def within(self, box: Box, color: str, align: Align = "centre") -> list[Shape]:
        """Centred from top to bottom in a box of its own width."""
        return self.at(box.x, box.y + (box.height - self.height) / 2, color, align)


def set_block(paragraph: Paragraph, size: float, width: float) -> Block:
    lines = paragraph.wrap(width / size)
    return Block(paragraph, lines, size, width, len(lines.texts) * size * paragraph.leading)


def sizes_to_try(largest: float, smallest: float) -> Iterator[float]:
    while largest > smallest:
        yield largest
        largest -= 0.5
    yield smallest


def fit_block(paragraph: Paragraph, box: Box, largest: float, smallest: float) -> Block | None:
    """Return the text at the largest size that fits the box, with whole words if possible."""
    with_broken_word = None
    for size in sizes_to_try(largest, smallest):
        block = set_block(paragraph, size, box.width)
        if block.height <= box.height + 0.01 and block.used_width <= box.width + 0.01:
            if not block.lines.broken:
                return block
            with_broken_word = with_broken_word or block
    return with_broken_word
