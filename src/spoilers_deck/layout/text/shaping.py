"""Turns text in one font, script and direction into kerned glyphs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

import uharfbuzz as hb

from spoilers_deck.layout.text.fonts import Font
from spoilers_deck.support.memo import Memo

# A ligature would stop some viewers from finding "Radcliffe", and an alternate may turn x to ×.
_FEATURES_OFF = {"liga": False, "clig": False, "calt": False}
_HIDE_INVISIBLES = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_SMALLEST_CLUSTERS = hb.BufferClusterLevel.MONOTONE_CHARACTERS
_NUMBER, _CLUSTER, _POSITION = map(attrgetter, ("codepoint", "cluster", "position"))

# A text, and the number and position of each of its glyphs, as HarfBuzz gives them.
_Shaped = tuple[str, tuple[tuple[int, tuple[int, ...]], ...]]

_Splitter = Callable[[Any], tuple[Any, ...]]


class Glyph(NamedTuple):
    """Lengths are in ems."""

    number: int
    advance: float
    right: float
    up: float


@dataclass(frozen=True, slots=True, eq=False)
class Letter:
    """A character and its glyphs.

    Where several characters join, the first has all their text and glyphs, and the rest are empty.
    """

    text: str
    glyphs: tuple[Glyph, ...]
    advance: float
    shaper: "Shaper"


class Shaper:
    def __init__(self, font: Font, level: int, script: str, language: str) -> None:
        """An odd `level` is right to left. Latin, Greek, Cyrillic and signs have no `script`."""
        self.font, self.level, self.script = font, level, script
        # Left unset, the language would come from the computer's locale.
        self._direction, self._language = "rtl" if level % 2 else "ltr", language or "und"
        # Other scripts, and emoji, need all of a font's features.
        self._features = None if script or font.has_colors else _FEATURES_OFF
        # Letters that come out the same share one object, which a renderer can then spell once.
        self._letters = Memo(self._letter)
        self._buffer = hb.Buffer()
        self._buffer.flags, self._buffer.cluster_level = _HIDE_INVISIBLES, _SMALLEST_CLUSTERS

    def _letter(self, shaped: _Shaped) -> Letter:
        text, placed = shaped
        units = self.font.units
        glyphs = tuple(
            Glyph(number, advance / units, right / units, up / units)
            for number, (right, up, advance, _) in placed
        )
        advance = sum(glyph.advance for glyph in glyphs)
        return Letter(text, glyphs, advance, self)

    def shape(self, text: str) -> list[Letter]:
        """Return one letter for each character."""
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(text)
        buffer.direction, buffer.language = self._direction, self._language
        buffer.guess_segment_properties()
        hb.shape(self.font.harfbuzz, buffer, self._features)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
        glyphs = tuple(zip(map(_NUMBER, infos), map(_POSITION, positions), strict=True))
        split_text, split_glyphs = _splitters(tuple(map(_CLUSTER, infos)), len(text))
        shaped = zip(split_text(text), split_glyphs(glyphs), strict=True)
        return list(map(self._letters.__getitem__, shaped))


@lru_cache(maxsize=4096)
def _splitters(clusters: tuple[int, ...], length: int) -> tuple[_Splitter, _Splitter]:
    """Return what gives each character its share of the text, and of the glyphs."""
    in_text, in_glyphs = [slice(0)] * length, [slice(0)] * length
    for start, end in pairwise([*sorted(set(clusters)), length]):
        first = clusters.index(start)
        in_text[start] = slice(start, end)
        in_glyphs[start] = slice(first, first + clusters.count(start))
    return _splitter(in_text), _splitter(in_glyphs)


def _splitter(shares: list[slice]) -> _Splitter:
    """With one share, itemgetter would return it bare."""
    return itemgetter(*shares) if len(shares) > 1 else lambda whole: (whole[shares[0]],)
