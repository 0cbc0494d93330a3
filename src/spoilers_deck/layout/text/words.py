"""Shapes each word once, in the fonts that have its characters."""

import re
import unicodedata
from functools import reduce
from itertools import groupby
from operator import iadd

from spoilers_deck.layout.text.font_stack import FontStack
from spoilers_deck.layout.text.fonts import Font
from spoilers_deck.layout.text.line_breaks import NO_BREAK_SPACES, clusters
from spoilers_deck.layout.text.shaping import Letter, Shaper
from spoilers_deck.support.memo import Memo

_LATIN_GREEK_OR_CYRILLIC = re.compile("[\0-\u052f\u1d00-\u2dff\ua640-\ua7ff\ufb00-\ufb06]")
_FIRST_MARK = "\u0300"


class Words:
    """Text in one style and direction."""

    def __init__(self, stack: FontStack, level: int, language: str) -> None:
        self._stack = stack
        self._shapers: Memo[tuple[Font, str], Shaper] = Memo(
            lambda key: Shaper(key[0], level, key[1], language)
        )
        self._shaper_of = Memo(self._shaper_for)
        self._space_shaper = self._shaper_of[" "]
        self._spaces: Memo[Shaper, list[Letter]] = Memo(lambda shaper: shaper.shape(" "))
        # Characters that have been seen to stand alone, in the same font and script as a space.
        self._plain: set[str] = set()
        self._words = Memo(self._word_and_space)

    def letters(self, text: str) -> list[Letter]:
        """Return one letter for each character. A line feed gets that of a space."""
        words = map(self._words.__getitem__, text.replace("\n", " ").split(" "))
        letters: list[Letter] = reduce(iadd, words, [])
        letters.pop()  # The last word has no space after it.
        return letters

    def _word_and_space(self, word: str) -> list[Letter]:
        letters: list[Letter] = []
        for shaper, text in self._runs(word):
            letters += shaper.shape(text)
        # Some viewers lose a space that stands apart from the word before it.
        if letters and letters[-1].shaper.font is self._space_shaper.font:
            return letters + self._spaces[letters[-1].shaper]
        return letters + self._spaces[self._space_shaper]

    def _runs(self, word: str) -> list[tuple[Shaper, str]]:
        """Split a word by font and script. Punctuation takes the script of what it follows."""
        if self._plain.issuperset(word):
            return [(self._space_shaper, word)] if word else []
        runs: list[tuple[Shaper, str]] = []
        for shaper, same in groupby(clusters(word), self._shaper_of.__getitem__):
            text = "".join(same)
            if runs and runs[-1][0].font is shaper.font and not any(map(str.isalpha, text)):
                runs[-1] = runs[-1][0], runs[-1][1] + text
            else:
                runs.append((shaper, text))
            if shaper is self._space_shaper and text.isprintable() and max(text) < _FIRST_MARK:
                self._plain.update(text)
        return runs

    def _shaper_for(self, cluster: str) -> Shaper:
        stack, first = self._stack, cluster[0]
        # HarfBuzz makes any kind of space from the ordinary one.
        font = stack.font_for(" " if cluster in NO_BREAK_SPACES else cluster)
        font = font or stack.font_for(first) or stack.fonts[0]
        is_other_script = first.isalpha() and not _LATIN_GREEK_OR_CYRILLIC.match(first)
        # A letter's name starts with its script: THAI CHARACTER KO KAI.
        script = unicodedata.name(first, "?").split()[0] if is_other_script else ""
        return self._shapers[font, script]
