"""Printing a deck."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from spoilers_deck import files
from spoilers_deck.arguments import check_choice, check_table_size, checked_bleed, option
from spoilers_deck.diagnostics import Report, UsageError
from spoilers_deck.files import PathLike
from spoilers_deck.formats.templates import find_template, load_template
from spoilers_deck.jobs.checking import check_printable, require_design
from spoilers_deck.jobs.designs import DesignOptions, card_size_option
from spoilers_deck.jobs.inputs import DeckSource, open_deck
from spoilers_deck.jobs.outputs import guard_generated, input_files, output_stem
from spoilers_deck.layout.design import make_design
from spoilers_deck.layout.printout import PARTS, Printout
from spoilers_deck.layout.sheets.calibration import calibration_pages
from spoilers_deck.layout.sheets.card_sheets import BACKS, DUPLEX, LAYOUTS, MARKS, SheetOptions
from spoilers_deck.messages import quoted
from spoilers_deck.model.deck import Deck
from spoilers_deck.model.sizes import PAPERS
from spoilers_deck.render.pdf import render_pdf

_MAX_OFFSET_MM = 20


@dataclass(frozen=True, kw_only=True)
class Printed:
    """What was written. `cards` counts the movie cards, and `report` holds the deck's warnings."""

    path: Path
    pages: int
    cards: int
    notices: tuple[str, ...]
    report: Report


def print_deck(
    deck: DeckSource,
    output: PathLike | None = None,
    *,
    paper: str = "a4",
    only: str | Sequence[str] | None = None,
    cards: str | Sequence[str] | None = None,
    players: int = 6,
    marks: str = "crop",
    backs: str = "none",
    offset: tuple[float, float] = (0, 0),
    card_size: str | None = None,
    bleed: float = 0,
    layout: str = "sheet",
    template: PathLike | None = None,
    fonts: Sequence[PathLike] = (),
    encoding: str | None = None,
) -> Printed:
    """Write the whole box, or parts of it, as a PDF. The options are those of the command."""
    check_table_size(players)
    sheet_options = _sheet_options(paper, layout, backs, marks, offset)
    design_options = DesignOptions(template, card_size, fonts, checked_bleed(bleed))
    parts = _parts(only, cards)
    file = open_deck(deck, encoding)
    path = Path(output) if output else Path(f"{output_stem(file.deck)}.pdf")
    loaded = require_design(file, design_options)
    guard_generated(path, ".pdf", [*input_files(file.deck), *loaded.files])
    printout = Printout(file.deck, loaded.design, sheet_options, parts)
    chosen = _chosen(file.deck, cards) if "cards" in parts else []
    report = check_printable(file, loaded, printout, set(chosen), players)
    pages = printout.pages([file.deck.cards[index] for index in chosen], players)
    duplex = sheet_options.backs if printout.sheets else "none"
    pdf = render_pdf(pages, file.deck.title, duplex, file.deck.credit, file.deck.language)
    files.write_whole(path, pdf.data)
    return Printed(
        path=path,
        pages=pdf.pages,
        cards=len(chosen),
        notices=tuple(printout.notices),
        report=report,
    )


def print_calibration(
    path: Path,
    paper: str,
    backs: str,
    offset: tuple[float, float],
    card_size: str | None,
    bleed: float,
) -> None:
    """The page is turned as the sheets of that card size are, so that its offset holds for them."""
    backs = check_choice("an edge to turn the paper on", backs, DUPLEX)
    sheet_options = _sheet_options(paper, "sheet", backs, "none", offset)
    size = card_size_option(card_size or "standard")
    template = load_template(find_template("ink-saver", Path())).template
    design = make_design(template, None, size, bleed_mm=checked_bleed(bleed))
    guard_generated(path, ".pdf")
    pages = calibration_pages(design, sheet_options)
    files.write_whole(path, render_pdf(pages, "Printer calibration", backs).data)


def _sheet_options(
    paper: str, layout: str, backs: str, marks: str, offset: tuple[float, float]
) -> SheetOptions:
    sheet_options = SheetOptions(
        check_choice("a paper", paper, list(PAPERS)),
        check_choice("a layout", layout, LAYOUTS),
        check_choice("a kind of back", backs, BACKS),
        check_choice("a kind of mark", marks, MARKS),
        offset,
    )
    if not all(abs(shift) <= _MAX_OFFSET_MM for shift in offset):
        raise UsageError(f"An offset is at most {_MAX_OFFSET_MM} millimetres each way.")
    if sheet_options.layout == "single" and sheet_options.backs == "fold":
        raise UsageError(
            f"Folded backs need sheets. With {option('layout', 'single')}, "
            f"use {option('backs', 'long-edge')}."
        )
    if any(offset) and (sheet_options.backs not in DUPLEX or sheet_options.layout == "single"):
        raise UsageError(
            f"{option('offset')} moves the backs of two-sided sheets: add "
            f"{option('backs', 'long-edge')} or short-edge, with {option('layout', 'sheet')}."
        )
    return sheet_options


def _items(given: str | Iterable[str]) -> list[str]:
    items = given.split(",") if isinstance(given, str) else given
    return [item for item in (str(item).strip() for item in items) if item] or [""]


def _parts(only: str | Sequence[str] | None, cards: str | Sequence[str] | None) -> set[str]:
    reprint = {"cards"} if cards not in (None, "all") else set()
    if only is None:
        return reprint or set(PARTS)
    parts = {check_choice("a part of the box", item, [*PARTS, "all"]) for item in _items(only)}
    return set(PARTS) if "all" in parts else parts | reprint


def _chosen(deck: Deck, wanted: str | Sequence[str] | None) -> list[int]:
    """The positions of the cards to print, in deck order."""
    if wanted is None or wanted == "all":
        return list(range(len(deck.cards)))
    places = {deck.printed_id(card): index for index, card in enumerate(deck.cards)}
    places |= {card.id: index for index, card in enumerate(deck.cards)}
    items = [wanted] if isinstance(wanted, str) and wanted in places else _items(wanted)
    return sorted({index for item in items for index in _range(item, deck, places)})


def _range(item: str, deck: Deck, places: dict[str, int]) -> Iterable[int]:
    if item in places:
        return [places[item]]
    for dash in re.finditer("[-–]", item):
        ends = item[: dash.start()].strip(), item[dash.end() :].strip()
        if not all(end in places for end in ends):
            continue
        first, last = (deck.cards[places[end]].id for end in ends)
        if first.isdecimal() and last.isdecimal():
            numbers = range(int(first), int(last) + 1)
            ids = (card.id for card in deck.cards)
            found = [n for n, id_ in enumerate(ids) if id_.isdecimal() and int(id_) in numbers]
        else:
            found = list(range(places[ends[0]], places[ends[1]] + 1))
        if not found:
            raise UsageError(f"The range {quoted(item)} runs backwards.")
        return found
    raise UsageError(
        f"The deck has no card {quoted(item)}. Its ids run from {deck.cards[0].id} to "
        f"{deck.cards[-1].id}; name ids and ranges, like 3,7,10-12."
    )
