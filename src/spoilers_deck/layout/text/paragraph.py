"""A paragraph of shaped letters, which can be wrapped and drawn."""

import re
from bisect import bisect_right
from itertools import accumulate, groupby
from operator import attrgetter

from spoilers_deck.layout.shapes import Shape, Text
from spoilers_deck.layout.text.direction import left_to_right
from spoilers_deck.layout.text.line_breaks import (
    NO_BREAK_SPACES,
    SOFT_HYPHEN,
    break_points,
    clusters,
)
from spoilers_deck.layout.text.shaping import Letter

LEADING = 1.2
# Marks stack above and below the letters of many scripts, and Han fills its whole em.
_TALL_LEADING = 1.4
# A last line of one word is short if it fills less than this share of the width.
_SHORT_LINE = 1 / 3
_LONGEST_CLUSTER = 40
_BEYOND_CYRILLIC = re.compile("[^\0-\u052f]")
_WORD_END = re.compile("[ \n]")
_ADVANCE, _SHAPER, _SCRIPT = map(attrgetter, ("advance", "shaper", "shaper.script"))

# Where a line starts and ends in its paragraph's text.
Line = tuple[int, int]


class Paragraph:
    """Widths are in ems."""

    def __init__(
        self, text: str, letters: list[Letter], hyphen: Letter, has_directions: bool
    ) -> None:
        """There is one letter for each character of the text."""
        self.text, self._letters, self._hyphen = text, letters, hyphen
        # Where each letter starts, and then where the last one ends.
        self._edges: list[float] = list(accumulate(map(_ADVANCE, letters), initial=0.0))
        self._has_directions = has_directions
        # Only such scripts can be tall, or have a break inside a word that is as good as a space.
        self._has_other_scripts = not text.isascii() and bool(_BEYOND_CYRILLIC.search(text))
        is_tall = self._has_other_scripts and any(map(_SCRIPT, letters))
        self.leading = _TALL_LEADING if is_tall else LEADING

    def width(self, line: Line) -> float:
        start, end = line
        width = self._edges[end] - self._edges[start]
        return width + self._hyphen.advance if self._needs_hyphen(end) else width

    def wrap(self, ems: float) -> tuple[list[Line], bool]:
        """Return as few lines of this width as can be, and whether a word had to be cut."""
        if self._edges[-1] <= ems and "\n" not in self.text:
            return [(0, len(self.text))], False
        lines, cuts_a_word, start = [], False, 0
        for typed_line in self.text.split("\n"):
            end = start + len(typed_line)
            own, is_cut = self._wrap_typed_line(start, end, ems)
            lines += own
            cuts_a_word, start = cuts_a_word or is_cut, end + 1
        return lines, cuts_a_word

    def shapes(self, line: Line, x: float, y: float, size: float, color: str) -> list[Shape]:
        """Return the shapes of a line, from its left end on the baseline."""
        start, end = line
        letters = self._letters[start:end]
        if self._needs_hyphen(end):
            letters.append(self._hyphen)
        if self._has_directions:
            letters = left_to_right(letters)
        shapes: list[Shape] = []
        run: list[Letter] = []
        for shaper, same in groupby(letters, _SHAPER):
            if run:
                x += size * sum(map(_ADVANCE, run))
            run = list(same)
            shapes.append(Text(x, y, size, color, shaper.font, run))
        return shapes

    def _next_start(self, end: int) -> int:
        """Return where the next line starts. A space at a break is not printed."""
        return end + 1 if self.text[end] == " " else end

    def _needs_hyphen(self, end: int) -> bool:
        return self.text[end - 1 : end] == SOFT_HYPHEN and bool(self.text[end : end + 1].strip())

    def _wrap_typed_line(self, start: int, end: int, ems: float) -> tuple[list[Line], bool]:
        """Words such as "Spider-Man" stay whole, unless splitting them saves a line."""
        lines, is_cut = self._fill(start, end, ems, splits_words=False)
        # Each break drops a space, which is under one em wide.
        room_in_one_line_less = (len(lines) - 1) * (ems + 1)
        if self._edges[end] - self._edges[start] <= room_in_one_line_less:
            tighter, is_also_cut = self._fill(start, end, ems, splits_words=True)
            if len(tighter) < len(lines):
                lines, is_cut = tighter, is_also_cut
        self._lengthen_last_line(lines, ems)
        return lines, is_cut

    def _fill(
        self, start: int, end: int, ems: float, *, splits_words: bool
    ) -> tuple[list[Line], bool]:
        edges, lines, is_cut = self._edges, [], False
        while edges[end] - edges[start] > ems:
            limit = bisect_right(edges, edges[start] + ems, start, end) - 1
            at = self._last_break(start, limit, ems, splits_words=splits_words)
            at = at or self._last_break(start, limit, ems, splits_words=True)
            if not at:
                at, is_cut = self._cut(start, limit, ems), True
            if at >= end:
                break
            lines.append((start, at))
            start = self._next_start(at)
        return [*lines, (start, end)], is_cut

    def _last_break(self, start: int, limit: int, ems: float, *, splits_words: bool) -> int:
        """Return the last place, up to `limit`, at which a line may end. Without one, return 0."""
        text = self.text
        if text[limit] == " ":
            return limit if limit > start else 0
        word_start = max(text.rfind(" ", 0, limit), text.rfind("\n", 0, limit)) + 1
        if splits_words or self._has_other_scripts:
            word_end = _WORD_END.search(text, limit)
            word = text[word_start : word_end.start() if word_end else len(text)]
            for offset, is_like_a_space in reversed(break_points(word).items()):
                at = word_start + offset
                is_allowed = start < at <= limit and (is_like_a_space or splits_words)
                if is_allowed and self.width((start, at)) <= ems:
                    return at
        return word_start - 1 if word_start - 1 > start else 0

    def _cut(self, start: int, limit: int, ems: float) -> int:
        """Return where to cut a word that is too long: at a no-break space, or between clusters."""
        fitting = self.text[start:limit]
        if (space := max(map(fitting.rfind, NO_BREAK_SPACES))) > 0:
            return start + space + 1
        lengths = map(len, clusters(self.text[start : limit + _LONGEST_CLUSTER]))
        ends = [start + length for length in accumulate(lengths)]
        return max((end for end in ends if self.width((start, end)) <= ems), default=ends[0])

    def _lengthen_last_line(self, lines: list[Line], ems: float) -> None:
        """Bring text down to a last line of one short word, while the two lines get more even."""
        while len(lines) > 1:
            (above, above_end), (start, end) = lines[-2:]
            width = self._edges[end] - self._edges[start]
            if width >= _SHORT_LINE * ems or " " in self.text[start:end]:
                return
            at = self._last_break(above, above_end - 1, ems, splits_words=False)
            shorter, longer = (above, at), (self._next_start(at), end)
            if not at or self.width(longer) > ems or self.width(shorter) <= width:
                return
            lines[-2:] = shorter, longer
