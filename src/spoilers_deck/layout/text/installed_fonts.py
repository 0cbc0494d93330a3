"""Finds a font on this computer that has the characters a deck lacks."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from spoilers_deck.diagnostics import UsageError
from spoilers_deck.layout.text.fonts import Font, load_font

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "${WINDIR}/Fonts",
    "${LOCALAPPDATA}/Microsoft/Windows/Fonts",
)
_STYLED = ("bold", "italic", "oblique", "mono", "light", "thin", "black", "condensed")


@lru_cache(maxsize=4096)
def installed_font_with(characters: str) -> Path | None:
    return next((font.path for font in _usable() if all(map(font.has, characters))), None)


@cache
def _usable() -> list[Font]:
    fonts = []
    for path in sorted(_font_files(), key=_plainest_first):
        with suppress(UsageError):
            fonts.append(load_font(path).font())
    return fonts


def _font_files() -> Iterator[Path]:
    for folder in _FOLDERS:
        # Path.expanduser raises for a user with no home.
        for root, _, names in os.walk(os.path.expanduser(os.path.expandvars(folder))):  # noqa: PTH111
            for name in names:
                if (
                    name.lower().endswith((".ttf", ".ttc", ".otf", ".otc"))
                    and "LastResort" not in name
                ):
                    yield Path(root, name)


def _plainest_first(path: Path) -> tuple[bool, Path]:
    return any(style in path.stem.lower() for style in _STYLED), path
