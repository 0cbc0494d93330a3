"""Makes paragraphs in one weight, upright and italic."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby, islice

from spoilers_deck.deck.typography import Span
from spoilers_deck.layout.shapes import Text
from spoilers_deck.layout.text.direction import embedding_levels, has_directions
from spoilers_deck.layout.text.font_stack import FontStack
from spoilers_deck.layout.text.paragraph import Paragraph
from spoilers_deck.layout.text.shaping import Letter
from spoilers_deck.layout.text.words import Words
from spoilers_deck.support.memo import Memo

_TIDYING = (
    (re.compile("[\r\x0b\x0c\x85\u2028\u2029]"), "\n"),
    (re.compile("\u2007"), "\xa0"),
    (re.compile(r"[^\S\n\xa0\u202f]+"), " "),
    (re.compile(" ?\n ?"), "\n"),
    # French sets a space beside these, at which a line must not break.
    (re.compile(r"(?<=[«‹]) | (?=[?!:;»›])"), "\xa0"),
)
_SPACE_TO_TIDY = re.compile(r" (?:[ ?!:;»›]|(?<=[«‹] ))")


class Typeface:
    def __init__(
        self, stack: FontStack, italic_stack: Callable[[], FontStack], language: str
    ) -> None:
        """The italic fonts are loaded only when some text needs them."""
        self.stack, self._italic_stack = stack, cache(italic_stack)
        self._language = language if re.fullmatch(r"[A-Za-z0-9-]{2,20}", language) else ""
        self._words = Memo(self._new_words)
        self._upright = self._words[False, 0]
        (self._hyphen,) = self._upright.letters("-")

    def glyph(self, char: str, centre: float, baseline: float, size: float, color: str) -> Text:
        """One letter, digit or sign, centred."""
        (letter,) = self._upright.letters(char)
        return Text(
            centre - size * letter.advance / 2, baseline, size, color, letter.shaper.font, [letter]
        )

    def paragraph(self, typed: str | Sequence[Span]) -> Paragraph:
        """Return upright text, or upright and italic spans, ready to be wrapped and drawn."""
        spans = [(typed, False)] if isinstance(typed, str) else typed
        styled, whole = [], ""
        for text, is_italic in spans:
            text = _tidy(text)
            styled.append((text, is_italic, 0))
            whole += text
        letters: list[Letter] = []
        for text, is_italic, level in _by_level(styled, whole) if has_directions(whole) else styled:
            letters += self._words[is_italic, level].letters(text)
        return Paragraph(whole, letters, self._hyphen)

    def _new_words(self, style: tuple[bool, int]) -> Words:
        is_italic, level = style
        return Words(self._italic_stack() if is_italic else self.stack, level, self._language)


def _tidy(text: str) -> str:
    if not text.isprintable() or _SPACE_TO_TIDY.search(text):
        for pattern, replacement in _TIDYING:
            text = pattern.sub(replacement, text)
    return text


def _by_level(spans: list[tuple[str, bool, int]], whole: str) -> list[tuple[str, bool, int]]:
    """Split spans where the direction changes."""
    levels, found = iter(embedding_levels(whole.replace("\n", " "))), []
    for text, is_italic, _ in spans:
        at = 0
        for level, same in groupby(islice(levels, len(text))):
            length = len(list(same))
            found.append((text[at : at + length], is_italic, level))
            at += length
    return found
