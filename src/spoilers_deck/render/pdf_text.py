"""Spells shaped letters as PDF text operators."""

from collections.abc import Sequence

from spoilers_deck.layout.text.line_breaks import NO_BREAK_SPACES, SOFT_HYPHEN
from spoilers_deck.layout.text.shaping import Glyph, Letter
from spoilers_deck.render.pdf_fonts import EmbeddedFont
from spoilers_deck.support.memo import Memo

_AS_SEARCHED = str.maketrans(NO_BREAK_SPACES, " " * len(NO_BREAK_SPACES), f"{SOFT_HYPHEN}\u200b")
# Any letters will do. With many, few emoji have to share one and so need another PDF font.
_STAND_INS = range(ord("Ā"), ord("ž"))


class TextWriter:
    """Writes text in one font and size."""

    def __init__(self, embedded: EmbeddedFont, size: float) -> None:
        self._embedded, self._size = embedded, size
        self._start = f"{self._choose(embedded.name)} 1 0 {embedded.font.slant} 1"
        self._spelling = Memo(self._spell_letter).__getitem__

    def operators(self, letters: Sequence[Letter], x: float, y: float) -> str:
        """Return the operators that show the letters. They belong between BT and ET."""
        shown = "".join(map(self._spelling, letters)).replace("><", "")
        operators = f"{self._start} {x:.2f} {y:.2f} Tm[{shown}]TJ"
        shaper = letters[0].shaper
        if shaper.script and shaper.level % 2 == 0 and not all(map(_stands_alone, letters)):
            return _with_actual_text(operators, "".join(letter.text for letter in letters))
        return operators

    def invisible(self, letter: Letter, x: float, y: float) -> str:
        """Return operators that spell a letter of another font, at its width, and show nothing."""
        font = self._embedded.font
        stand_in = _STAND_INS[sum(map(ord, letter.text)) % len(_STAND_INS)]
        number = font.harfbuzz.get_nominal_glyph(ord(" ") if letter.text.isspace() else stand_in)
        stretch = max(letter.advance / font.advance(number), 0.01)
        name = self._embedded.name_for(number, letter.text.translate(_AS_SEARCHED))
        return f"3 Tr{self._choose(name)} {stretch:.3f} 0 0 1 {x:.2f} {y:.2f} Tm<{number:04x}>Tj"

    def _choose(self, name: str) -> str:
        return f"/{name} {self._size:.2f} Tf"

    def _spell_letter(self, letter: Letter) -> str:
        # PDF readers reverse right-to-left text themselves, so it is stored in visual order.
        text = letter.text.translate(_AS_SEARCHED)[:: -1 if letter.shaper.level % 2 else 1]
        last = len(letter.glyphs) - 1
        shares = [*(text[at : at + 1] for at in range(last)), text[last:]]
        return "".join(map(self._spell_glyph, letter.glyphs, shares))

    def _spell_glyph(self, glyph: Glyph, text: str) -> str:
        embedded = self._embedded
        name = embedded.name_for(glyph.number, text)
        back = embedded.font.advance(glyph.number) + glyph.right - glyph.advance
        shown = f"{_shift(-glyph.right)}<{glyph.number:04x}>{_shift(back)}"
        if name != embedded.name:
            shown = f"]TJ{self._choose(name)}[{shown}]TJ{self._choose(embedded.name)}["
        if glyph.up:
            shown = f"]TJ {glyph.up * self._size:.2f} Ts[{shown}]TJ 0 Ts["
        return shown


def _with_actual_text(operators: str, text: str) -> str:
    """Say what some glyphs spell, where shaping has reordered or merged them."""
    spelling = text.translate(_AS_SEARCHED).encode("utf-16-be").hex()
    return f"/Span<</ActualText<feff{spelling}>>>BDC {operators} EMC"


def _stands_alone(letter: Letter) -> bool:
    return len(letter.glyphs) == 1 and letter.advance > 0


def _shift(ems: float) -> str:
    return f"{round(ems * 1000, 1):g} " if abs(ems) > 1e-4 else ""
