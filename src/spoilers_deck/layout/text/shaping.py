"""Turns text in one font, script and direction into kerned glyphs."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, zip_longest
from operator import attrgetter
from typing import NamedTuple

import uharfbuzz as hb

from spoilers_deck.layout.text.fonts import Font
from spoilers_deck.support.memo import Memo

# A ligature would stop some viewers from finding "Radcliffe", and an alternate may turn x to ×.
_FEATURES_OFF = {"liga": False, "clig": False, "calt": False}
_MARKS_AND_JOINERS = ("Mn", "Mc", "Me", "Cf")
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
        self._is_simple = not script and not font.has_colors
        # Letters that come out the same share one object, which a renderer can then spell once.
        self._letters = Memo(self._letter)
        self._alone = Memo(self._shape)
        self._first_of = Memo(self._first_of_pair)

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
        """Return one letter for each character.

        In simple text a letter depends only on the next, so HarfBuzz is asked once for each pair.
        """
        if self._is_simple:
            pairs = zip_longest(text, text[1:], fillvalue="")
            letters = list(filter(None, map(self._first_of.__getitem__, pairs)))
            if len(letters) == len(text):
                return letters
        return self._shape(text)

    def _first_of_pair(self, pair: tuple[str, str]) -> Letter | None:
        """Return None where more may matter: an accent, a joiner, or a changed second letter."""
        if any(unicodedata.category(char) in _MARKS_AND_JOINERS for char in filter(None, pair)):
            return None
        if not pair[1]:
            return self._alone[pair[0]][0]
        first, *second = self._shape("".join(pair))
        return first if second == self._alone[pair[1]] else None

    def _shape(self, text: str) -> list[Letter]:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction, buffer.language = self._direction, self._language
        buffer.flags, buffer.cluster_level = _HIDE_INVISIBLES, _SMALLEST_CLUSTERS
        buffer.guess_segment_properties()
        hb.shape(self.font.harfbuzz, buffer, _FEATURES_OFF if self._is_simple else None)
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
