"""Chooses the font for each character."""

import re
import unicodedata
from collections.abc import Iterable

from spoilers_deck.layout.text.fonts import Font

# Latin, Greek, Cyrillic, Armenian, Hebrew, Thai, Lao, Georgian and punctuation.
_HAS_ITALICS = re.compile("[\0-\u05ff\u0e00-\u0eff\u10a0-\u10ff\u1c90-\u2bff]")
_AS_TEXT, _AS_EMOJI, _KEYCAP = "\ufe0e", "\ufe0f", "\u20e3"
_SMILE = "\U0001f600"


class FontStack:
    """Fonts in the order in which each character is looked for."""

    def __init__(self, fonts: Iterable[Font]) -> None:
        self.fonts = tuple(dict.fromkeys(fonts))
        # An emoji font also has digits and signs, and a text font may have a few plain emoji.
        self._for_text = sorted(self.fonts, key=lambda font: font.has_colors and font.has(_SMILE))
        self._for_emoji = sorted(self.fonts, key=lambda font: not font.has_colors)
        self._printable: set[str] = set()

    def font_for(self, cluster: str) -> Font | None:
        """Return the first font that has a character and all of its marks."""
        needed = [char for char in cluster if not is_invisible(char)]
        for font in self._for_emoji if is_emoji(cluster) else self._for_text:
            if all(map(font.has, needed)):
                return font if _HAS_ITALICS.match(cluster) else font.upright
        return None

    def missing(self, text: str) -> list[str]:
        """Return the characters of the text that no font has."""
        if self._printable.issuperset(text):
            return []
        for char in set(text) - self._printable:
            is_space = char.isspace() and not "\x1c" <= char <= "\x1f"
            if is_space or (char >= " " and self.font_for(char)):
                self._printable.add(char)
        return [char for char in dict.fromkeys(text) if char not in self._printable]


def is_invisible(char: str) -> bool:
    """Return whether a character needs no glyph, like a joiner or a direction mark."""
    is_selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    is_format = unicodedata.category(char) == "Cf" and not "\u0600" <= char <= "\u08ff"
    return is_selector or is_format or char == "\u034f"


def is_emoji(cluster: str) -> bool:
    """Return whether a cluster is meant to be in colour, as 🦈 is and © is not."""
    if _AS_TEXT in cluster:
        return False
    is_wide_sign = (
        unicodedata.east_asian_width(cluster[0]) == "W" and "\u2300" <= cluster[0] <= "\u2bff"
    )
    in_emoji_blocks = any("\U0001f000" <= char <= "\U0001faff" for char in cluster)
    return is_wide_sign or in_emoji_blocks or _AS_EMOJI in cluster or _KEYCAP in cluster
