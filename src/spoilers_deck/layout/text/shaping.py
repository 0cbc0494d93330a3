"""Turns text in one font, script and direction into kerned glyphs."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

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
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction, buffer.language = self._direction, self._language
        buffer.flags, buffer.cluster_level = _HIDE_INVISIBLES, _SMALLEST_CLUSTERS
        buffer.guess_segment_properties()
        hb.shape(self.font.harfbuzz, buffer, self._features)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
        glyphs = tuple(zip(map(_NUMBER, infos), map(_POSITION, positions), strict=True))
        in_text, in_glyphs = _slices(tuple(map(_CLUSTER, infos)), len(text))
        shaped = zip(
            map(text.__getitem__, in_text), map(glyphs.__getitem__, in_glyphs), strict=True
        )
        return list(map(self._letters.__getitem__, shaped))


@lru_cache(maxsize=4096)
def _slices(clusters: tuple[int, ...], length: int) -> tuple[list[slice], list[slice]]:
    """Return each character's share of the text and of the glyphs, from each glyph's cluster."""
    in_text, in_glyphs = [slice(0)] * length, [slice(0)] * length
    for start, end in pairwise([*sorted(set(clusters)), length]):
        first = clusters.index(start)
        in_text[start], in_glyphs[start] = (
            slice(start, end),
            slice(first, first + clusters.count(start)),
        )
    return in_text, in_glyphs
