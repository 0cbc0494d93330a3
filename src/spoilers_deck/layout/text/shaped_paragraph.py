"""Paragraphs that need shaping, several fonts, or more than one direction."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from spoilers_deck.layout.shapes import Glyph, Shape, ShapedText, Text
from spoilers_deck.layout.text import line_breaks, shaping
from spoilers_deck.layout.text.blocks import LEADING, Lines
from spoilers_deck.layout.text.fonts import Font, FontStack, is_invisible

# These are left unshaped: a ligature would stop a search from finding "Radcliffe".
_ONE_GLYPH_EACH = frozenset(
    {"", "LATIN", "GREEK", "CYRILLIC", "CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}
    | {"IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH", "HANGUL", "MODIFIER"}
)
# Marks stack above and below the letters of shaped scripts, and Han fills its whole em.
_TALL_LEADING = 1.4


class _Style(NamedTuple):
    font: Font
    level: int
    script: str


class _Run(NamedTuple):
    text: str
    style: _Style
    glyphs: Sequence[Glyph] | None
    width: float


class ScriptParagraph:
    def __init__(self, stack: FontStack, text: str, right_to_left: bool, language: str) -> None:
        self._language = language if re.fullmatch(r"[A-Za-z0-9-]{2,20}", language) else ""
        self._text = re.sub(" *\n *", "\n", re.sub(" +", " ", text))
        self._styles: list[_Style] = []
        self._cluster_ends: set[int] = set()
        # For each typed line, the offsets at which it may be broken.
        self._stops: list[list[int]] = []
        for source_line in self._text.split("\n"):
            self._analyse(source_line, stack, right_to_left)
        self._widths: dict[tuple[int, int], float] = {}
        scripts = {style.script for style in self._styles}
        self.leading = LEADING if scripts <= {"", "LATIN", "GREEK", "CYRILLIC"} else _TALL_LEADING

    def _analyse(self, text: str, stack: FontStack, right_to_left: bool) -> None:
        start = len(self._styles)
        parts = line_breaks.clusters(text)
        levels = shaping.embedding_levels(text, right_to_left) if text else []
        script = ""
        for part in parts:
            if part[0].isalpha():
                script = unicodedata.name(part[0], "").partition(" ")[0]
            level, font = levels[len(self._styles) - start], stack.font_for(part)
            self._styles += [
                _Style(font or stack.font_for(char) or stack.first, level, script) for char in part
            ]
        self._styles.append(_Style(stack.first, 0, ""))  # The line feed.
        self._cluster_ends.update(accumulate(map(len, parts), initial=start))
        points = [0, *line_breaks.break_points(text, parts), len(text)]
        self._stops.append([start + point for point in points])

    def wrap(self, ems: float) -> Lines:
        """Break the text into lines of at most this width."""
        spans, broken = [], False
        for stops in self._stops:
            line_start = stops[0]
            for start, end in pairwise(stops):
                if self._width(line_start, end) <= ems:
                    continue
                if start > line_start:
                    spans.append((line_start, start))
                    line_start = start
                while (cut := self._cut(line_start, end, ems)) < end:
                    spans.append((line_start, cut))
                    line_start, broken = cut, True
            spans.append((line_start, stops[-1]))
        texts = [self._text[start:end].rstrip(" ") for start, end in spans]
        return Lines(texts, broken, [start for start, _ in spans])

    def _cut(self, start: int, end: int, ems: float) -> int:
        """Where a line must end inside a piece: after the last whole cluster that fits."""
        if end - start < 60 and self._width(start, end) <= ems:
            return end
        cut = start
        for offset in range(start + 1, end + 1):
            if offset in self._cluster_ends:
                if cut > start and self._width(start, offset) > ems:
                    break
                cut = offset
        return cut

    def _width(self, start: int, end: int) -> float:
        if self._text[start:end].endswith(" "):
            end -= 1
        if (start, end) not in self._widths:
            self._widths[start, end] = sum(run.width for run in self._runs(start, end))
        return self._widths[start, end]

    def _runs(self, start: int, end: int) -> list[_Run]:
        runs = []
        for style, same in groupby(self._styles[start:end]):
            length = len(list(same))
            text, start = self._text[start : start + length], start + length
            rtl = style.level % 2 == 1
            if rtl or style.script not in _ONE_GLYPH_EACH or _has_marks(text):
                glyphs = shaping.shape(style.font, text, rtl, self._language)
                runs.append(_Run(text, style, glyphs, sum(glyph.advance for glyph in glyphs)))
            elif visible := "".join(char for char in text if not is_invisible(char)):
                runs.append(_Run(visible, style, None, style.font.width(visible)))
        return runs

    def line_width(self, lines: Lines, index: int) -> float:
        start = lines.starts[index]
        return self._width(start, start + len(lines.texts[index]))

    def shapes(
        self, lines: Lines, xs: Sequence[float], y: float, size: float, color: str
    ) -> list[Shape]:
        """Return the lines as runs of glyphs, from left to right."""
        shapes: list[Shape] = []
        for index, (start, text) in enumerate(zip(lines.starts, lines.texts, strict=True)):
            x = xs[min(index, len(xs) - 1)]
            for run in _left_to_right(self._runs(start, start + len(text))):
                font = run.style.font
                if run.glyphs is None:
                    shapes.append(Text(x, y, size, color, font, (run.text,)))
                else:
                    rtl = run.style.level % 2 == 1
                    shapes.append(ShapedText(x, y, size, color, font, run.glyphs, run.text, rtl))
                x += run.width * size
            y += size * self.leading
        return shapes


def _has_marks(text: str) -> bool:
    return any(unicodedata.category(char)[0] == "M" for char in text)


def _left_to_right(runs: list[_Run]) -> list[_Run]:
    """Rule L2 of the bidirectional algorithm: reverse the runs at each level, deepest first."""
    for level in range(max((run.style.level for run in runs), default=0), 0, -1):
        stretches = groupby(runs, key=lambda run: run.style.level >= level)
        runs = [run for deep, stretch in stretches for run in list(stretch)[:: -1 if deep else 1]]
    return runs
