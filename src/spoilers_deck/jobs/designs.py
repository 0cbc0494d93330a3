"""Settles how a deck is to look, from the options and its own fields."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from spoilers_deck import resources
from spoilers_deck.diagnostics import UsageError
from spoilers_deck.files import PathLike
from spoilers_deck.formats.decks import DeckFile
from spoilers_deck.formats.templates import LoadedTemplate, find_template, load_template
from spoilers_deck.formats.tree import KeyPath
from spoilers_deck.layout.design import Design, make_design
from spoilers_deck.layout.sheets.card_sheets import SheetOptions, sheet_grid
from spoilers_deck.layout.text.fonts import Font, load_font
from spoilers_deck.model.fields import FieldError
from spoilers_deck.model.sizes import CARD_SIZES, PAPERS, Size, read_card_size
from spoilers_deck.model.template import DEFAULT_TEMPLATE

_SHORTEST_SIDE_MM = 30


@dataclass(frozen=True)
class LoadedDesign:
    design: Design
    template: LoadedTemplate
    # Every file that the look comes from.
    files: tuple[Path, ...]


class DesignOptions:
    """The options that override a deck's own look. A bad one is a UsageError."""

    def __init__(
        self,
        template: PathLike | None = None,
        card_size: str | None = None,
        fonts: Sequence[PathLike] | PathLike = (),
        bleed_mm: float = 0,
    ) -> None:
        self.template = find_template(str(template), Path()) if template else None
        self.size = card_size_option(card_size) if card_size else None
        paths = [fonts] if isinstance(fonts, str | os.PathLike) else fonts
        self.fonts = [load_font(Path(path)) for path in paths]
        self.bleed_mm = bleed_mm

    def style(self, file: DeckFile) -> LoadedDesign | None:
        """None where the deck's own fields are at fault: its problems then say how.

        A faulty template is a ContentError.
        """
        problems_before = len(file.document.problems)
        template_path, size = self.template or _own_template(file), self.size or _own_size(file)
        fonts = [*self.fonts, *_own_fonts(file)]
        template = load_template(template_path)
        if len(file.document.problems) > problems_before or file.lost("card_size", "fonts"):
            return None
        design = make_design(template.template, file.deck.language, size, fonts, self.bleed_mm)
        font_files = (font.path for font in fonts if font.path)
        return LoadedDesign(design, template, (*template.files, *font_files))


def card_size_option(raw: str) -> Size:
    try:
        return _printable_size(raw.strip())
    except FieldError as error:
        raise UsageError(f"The card size {error}. {error.hint}") from None


def _printable_size(raw: str) -> Size:
    size = read_card_size(raw)
    if min(size) < _SHORTEST_SIDE_MM:
        hint = f"Make each side at least {_SHORTEST_SIDE_MM} millimetres."
        raise FieldError(f"{size} is too small: no question can fit on it", hint)
    try:
        for paper in PAPERS:
            sheet_grid(size, 0, SheetOptions(paper))
    except UsageError:
        hint = "The largest is 197x266 millimetres."
        raise FieldError(f"{size} is too large: it would not fit on a sheet", hint) from None
    return size


def _own_template(file: DeckFile) -> Path:
    try:
        return find_template(file.deck.template or DEFAULT_TEMPLATE, file.folder)
    except UsageError as error:
        _blame(file, ("template",), "schema", str(error), "A path here is relative to the deck.")
        return find_template(DEFAULT_TEMPLATE, file.folder)


def _own_size(file: DeckFile) -> Size:
    try:
        return _printable_size(file.deck.card_size or "standard")
    except FieldError as error:
        _blame(file, ("card_size",), "does-not-fit", f"The card size {error}.", error.hint)
        return CARD_SIZES["standard"]


def _own_fonts(file: DeckFile) -> Iterator[Font]:
    for index, name in enumerate(file.deck.fonts):
        try:
            yield load_font(resources.relative_to(file.folder, name))
        except UsageError as error:
            hint = "A path here is relative to the deck."
            _blame(file, ("fonts", index), "schema", str(error), hint)


def _blame(file: DeckFile, keys: KeyPath, rule: str, message: str, hint: str) -> None:
    file.document.problems.append(file.document.problem(keys, rule, message, hint))
