"""Makes paragraphs of text, and wraps the plain kind that needs no shaping."""

import re
from collections.abc import Sequence
from functools import cached_property

from spoilers_deck.layout.shapes import Shape, Text
from spoilers_deck.layout.text.blocks import LEADING, Lines, Paragraph
from spoilers_deck.layout.text.fonts import Font, FontStack

# Latin, Greek and Cyrillic letters, punctuation and signs: no marks, joiners or direction.
_NOT_PLAIN = re.compile(
    "[^\n -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff"
    "\u2010-\u2027\u2030-\u205e\u2070-\u20cf\u2100-\u2bff]"
)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_ODD_SPACE = re.compile("[^\\S \n\xa0]")
_AS_USUAL_SPACE = {
    **dict.fromkeys("\u2007\u202f", "\xa0"),
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
}
# French sets a space before these, and a line must not start with one.
_FRENCH_SPACING = re.compile(r" [?!:;»]|« ")
_BREAK_AFTER = "-–—/ \xa0"
_BREAKABLE_SPACE = re.compile(r"(?<!«) +(?![ ?!:;»])")


def reads_right_to_left(text: str) -> bool:
    """Return whether a sentence reads from the right, even if it quotes another script."""
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return False
    words = [word for word in text.split() if any(map(str.isalpha, word))]
    rtl = sum(bool(_RIGHT_TO_LEFT.search(word)) for word in words)
    starts_rtl = _RIGHT_TO_LEFT.match(text.lstrip("0123456789 "))
    return bool(starts_rtl) or text.endswith("؟") or 2 * rtl >= len(words)


class _WordWidths(dict[str, float]):
    _MAX_WORDS = 200_000

    def __init__(self, font: Font) -> None:
        self.font = font

    def __missing__(self, word: str) -> float:
        if len(self) > self._MAX_WORDS:
            self.clear()
        width = self[word] = self.font.width(word)
        return width


class Typeface:
    """Makes paragraphs in one weight."""

    def __init__(self, stack: FontStack, language: str = "") -> None:
        self.stack, self.language = stack, language
        self.font = stack.first
        self.widths = _WordWidths(self.font)
        self._has_ascii = all(chr(code) in self.font.characters for code in range(32, 127))

    def glyph(self, char: str, centre: float, baseline: float, size: float, color: str) -> Text:
        """One letter, digit or sign, centred."""
        font = self.font if self._has_ascii else self.stack.font_for(char) or self.font
        return Text(centre - font.width(char) * size / 2, baseline, size, color, font, (char,))

    def _is_plain(self, text: str) -> bool:
        if self._has_ascii and text.isascii() and text.isprintable():
            return True
        return self._plain_characters.issuperset(text)

    @cached_property
    def _plain_characters(self) -> frozenset[str]:
        return frozenset(_NOT_PLAIN.sub("", "".join(self.font.characters)) + "\n")

    def paragraph(self, text: str) -> Paragraph:
        """Return the text as a paragraph that can be wrapped and drawn."""
        if self._is_plain(text):
            return _PlainParagraph(self, text)
        text = _ODD_SPACE.sub(lambda space: _AS_USUAL_SPACE.get(space[0], " "), text)
        if self._is_plain(text):
            return _PlainParagraph(self, text)
        # Only now are the libraries for other scripts loaded.
        from spoilers_deck.layout.text.shaped_paragraph import ScriptParagraph

        return ScriptParagraph(self.stack, text, reads_right_to_left(text), self.language)


class _PlainParagraph:
    """One font, left to right, one glyph a character."""

    __slots__ = ("face", "leading", "text")

    def __init__(self, face: Typeface, text: str) -> None:
        self.face, self.text, self.leading = face, text, LEADING

    def wrap(self, ems: float) -> Lines:
        widths, text = self.face.widths, self.text
        if len(text) < 2 * ems and "\n" not in text and "  " not in text and widths[text] <= ems:
            return Lines((text,))
        space, lines, broken = widths[" "], [], False
        for source_line in text.split("\n"):
            has_french_spacing = _FRENCH_SPACING.search(source_line)
            words = (
                _BREAKABLE_SPACE.split(source_line)
                if has_french_spacing
                else source_line.split(" ")
            )
            line, room = "", ems + space
            for word in words:
                needed = widths[word] + space
                if needed <= room:
                    if word:
                        line, room = f"{line} {word}" if line else word, room - needed
                elif word:
                    if line:
                        lines.append(line)
                    line = word
                    if needed > ems + space:
                        *whole_lines, line = self._broken(word, ems)
                        lines += whole_lines
                        broken = True
                    room = ems - widths[line]
            lines.append(line)
        return Lines(lines, broken)

    def _broken(self, word: str, ems: float) -> list[str]:
        """Split a word that is too long, after a hyphen or slash if there is one."""
        font, pieces, piece = self.face.font, [], ""
        for char in word:
            if piece and font.width(piece + char) > ems:
                end = max(map(piece.rfind, _BREAK_AFTER)) + 1
                end = end if end > 1 and font.width(piece[end:] + char) <= ems else len(piece)
                pieces.append(piece[:end])
                piece = piece[end:]
            piece += char
        return [*pieces, piece]

    def line_width(self, lines: Lines, index: int) -> float:
        return self.face.font.width(lines.texts[index])

    def shapes(
        self, lines: Lines, xs: Sequence[float], y: float, size: float, color: str
    ) -> list[Shape]:
        font, leading = self.face.font, size * LEADING
        if len(xs) == 1:
            return [Text(xs[0], y, size, color, font, lines.texts, leading)]
        return [
            Text(x, y + index * leading, size, color, font, (text,))
            for index, (x, text) in enumerate(zip(xs, lines.texts, strict=True))
        ]
