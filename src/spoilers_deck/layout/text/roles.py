"""Gives each role of a template its typeface: regular, bold and display, each with italics."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from spoilers_deck.design.font_files import BUNDLED_FONTS
from spoilers_deck.design.template.model import Fonts
from spoilers_deck.layout.text.font_stack import FontStack
from spoilers_deck.layout.text.fonts import BOLD, REGULAR, Font, FontFile, bundled_font, load_font
from spoilers_deck.layout.text.typeface import Typeface

_BUNDLED = {REGULAR: "firago", BOLD: "firago-bold"}


class Roles:
    def __init__(self, names: Fonts, further: Sequence[FontFile], language: str) -> None:
        self._names, self._language = names, language
        self._files: dict[str, FontFile] = {}
        self._fallback = [*map(self._file, names.fallback), *further]
        regular, bold = self._upright(names.regular, REGULAR), self._upright(names.bold, BOLD)
        self.regular = Typeface(
            FontStack(regular + bold),
            lambda: FontStack(self._italic(names.italic, names.regular, REGULAR) + regular + bold),
            language,
        )
        self.bold = self.display = Typeface(
            FontStack(bold + regular),
            lambda: FontStack(self._italic(self._bold_italic(), names.bold, BOLD) + bold + regular),
            language,
        )
        if names.display:
            display = FontStack([self._font(names.display, BOLD), *bold, *regular])
            self.display = Typeface(display, lambda: display, language)

    def _file(self, name: str) -> FontFile:
        if name not in self._files:
            self._files[name] = (
                bundled_font(name) if name in BUNDLED_FONTS else load_font(Path(name))
            )
        return self._files[name]

    def _font(self, name: str, weight: int, *, is_italic: bool = False) -> Font:
        if is_italic and name in _BUNDLED.values():
            name += "-italic"
        return self._file(name).font(weight, is_italic, self._language)

    def _upright(self, name: str, weight: int) -> list[Font]:
        fallback = self._fallback_fonts(weight, is_italic=False)
        return [self._font(name, weight), *fallback, self._font(_BUNDLED[weight], weight)]

    def _italic(self, name: str, upright_name: str, weight: int) -> list[Font]:
        """Where no font is named for italics, the upright one gives its own, or is slanted."""
        own = self._font(name or upright_name, weight, is_italic=True)
        fallback = [font.slanted for font in self._fallback_fonts(weight, is_italic=True)]
        bundled = self._font(_BUNDLED[weight], weight, is_italic=True)
        return [own if name else own.slanted, *fallback, bundled]

    def _bold_italic(self) -> str:
        """A variable italic has the bold font's italics too, if the two are one family."""
        names = self._names
        if names.bold_italic or not names.italic:
            return names.bold_italic
        italic, bold = self._font(names.italic, BOLD, is_italic=True), self._font(names.bold, BOLD)
        return names.italic if (italic.family, italic.weight) == (bold.family, bold.weight) else ""

    def _fallback_fonts(self, weight: int, *, is_italic: bool) -> list[Font]:
        """Families keep their order. Within one, the file nearest to the style comes first."""
        fonts = [file.font(weight, is_italic, self._language) for file in self._fallback]
        families = [font.family for font in fonts]
        return sorted(
            fonts,
            key=lambda font: (families.index(font.family), font.distance_from(weight, is_italic)),
        )


def roles_for(names: Fonts, further: Sequence[FontFile], language: str) -> Roles:
    """Bundled fonts cannot change, so words shaped in them are kept for the next deck or save."""
    files = {name for role, name in names if role != "fallback"} | set(names.fallback)
    if further or not files <= {"", *BUNDLED_FONTS}:
        return Roles(names, further, language)
    return _bundled_roles(names, language, threading.get_ident())


@lru_cache(maxsize=16)
def _bundled_roles(names: Fonts, language: str, thread: int) -> Roles:
    """Each thread gets its own, because a shaper cannot be shared."""
    return Roles(names, (), language)
