"""Printing a deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from spoilers_deck import files
from spoilers_deck.arguments import (
    as_list,
    as_number,
    as_path,
    check_choice,
    checked_bleed,
    checked_player_count,
    option,
)
from spoilers_deck.diagnostics import Report, UsageError
from spoilers_deck.files import PathLike
from spoilers_deck.formats.templates.labels import labels_for
from spoilers_deck.formats.templates.reader import find_template, load_template
from spoilers_deck.jobs.card_ranges import CardIds, chosen_cards, nonblank_words
from spoilers_deck.jobs.design.loading import CardSize, DesignOptions, card_size_option
from spoilers_deck.jobs.editions.reprints import changed_cards
from spoilers_deck.jobs.editions.word_filter import Phrases, WordFilter
from spoilers_deck.jobs.inputs import DeckSource, open_deck
from spoilers_deck.jobs.outputs import guard_pdf_or_report, input_files, output_stem
from spoilers_deck.jobs.run_rules import check_for_errors, require_no_errors
from spoilers_deck.jobs.validating import (
    checking_while_drawing,
    load_without_warnings,
    require_design,
)
from spoilers_deck.layout.design import make_design
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.printout import PARTS, Printout
from spoilers_deck.layout.sheets.calibration import calibration_pages
from spoilers_deck.layout.sheets.card_sheets import BACKS, DUPLEX, LAYOUTS, MARKS, SheetOptions
from spoilers_deck.messages import counted, listed
from spoilers_deck.model.sizes import PAPERS
from spoilers_deck.model.template.template import DEFAULT_TEMPLATE
from spoilers_deck.render.pdf import render_pdf

_MAX_OFFSET_MM = 20


@dataclass(frozen=True, kw_only=True)
class Printed:
    """What was written. `cards` counts the movie cards, and `report` holds the deck's warnings.

    If no card had changed since an earlier edition, `pages` is 0 and nothing was written.
    """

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
    cards: CardIds | None = None,
    players: int = 6,
    marks: str = "crop",
    backs: str = "none",
    offset: tuple[float, float] = (0, 0),
    card_size: CardSize | None = None,
    bleed: float = 0,
    layout: str = "sheet",
    template: PathLike | None = None,
    fonts: Sequence[PathLike] | None = (),
    encoding: str | None = None,
    guides: bool = False,
    match: Phrases = None,
    without: Phrases = None,
    changed_since: DeckSource | None = None,
) -> Printed:
    """Write the whole box, or parts of it, as a PDF. The options are those of the command."""
    players = checked_player_count(players)
    sheet_options = _sheet_options(paper, layout, backs, marks, offset)
    design_options = DesignOptions(
        template,
        card_size,
        fonts,
        checked_bleed(bleed),
        is_for_shop=sheet_options.layout == "single",
    )
    parts = _parts(only, is_reprint=cards not in (None, "all") or changed_since is not None)
    words = WordFilter(match, without)
    file = open_deck(deck, encoding)
    path = as_path("output", output) if output else Path(f"{output_stem(file.deck)}.pdf")
    loaded = require_design(file, design_options)
    guard_pdf_or_report(path, ".pdf", [*input_files(file.deck), *loaded.files])
    printout = Printout(file.deck, loaded.design, sheet_options, parts, guides=guides)
    chosen = words.positions(file.deck, chosen_cards(file.deck, cards)) if "cards" in parts else []
    if changed_since is not None:
        old = _old_faces(changed_since, design_options, path, encoding)
        chosen = changed_cards(
            old, printout.faces, chosen, with_backs=sheet_options.backs != "none"
        )
        if not chosen:
            report = require_no_errors(check_for_errors(file))
            return Printed(path=path, pages=0, cards=0, notices=(), report=report)
    duplex = sheet_options.backs if printout.sheets else "none"
    with checking_while_drawing(file, loaded, printout, set(chosen), players) as report:
        pages = printout.pages([file.deck.cards[index] for index in chosen], players)
        pdf = render_pdf(pages, file.deck.title, duplex, file.deck.credit, file.deck.language)
    files.write_whole(path, pdf.data)
    clues = sum(bool(file.deck.cards[index].back_image) for index in chosen)
    if clues and sheet_options.backs == "none":
        printout.notices.append(
            f"No backs were printed, so the `back_image` of {counted(clues, 'card')} is missing. "
            f"Add {option('backs', 'long-edge')}, or {option('backs', 'fold')}."
        )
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
    language: str | None,
    template: str | None,
) -> Sequence[str]:
    """Write the calibration page, turned like the sheets for that card size. Return notices."""
    backs = check_choice("an edge to turn the paper on", backs, DUPLEX)
    sheet_options = _sheet_options(paper, "sheet", backs, "none", offset)
    size = card_size_option(card_size or "standard")
    loaded = load_template(find_template(template or DEFAULT_TEMPLATE, Path()))
    design = make_design(loaded, language, size, bleed_mm=checked_bleed(bleed))
    guard_pdf_or_report(path, ".pdf", loaded.files)
    labels, notices = labels_for(loaded.template, design.language, ["calibration"])
    for _, words in labels.calibration:
        if missing := design.regular.stack.missing("".join(words)):
            raise UsageError(f"No font of the template has {listed(missing, limit=3)}.")
    pages = calibration_pages(design, sheet_options)
    files.write_whole(path, render_pdf(pages, "Printer calibration", backs, None, language).data)
    return notices


def _sheet_options(
    paper: str, layout: str, backs: str, marks: str, offset: tuple[float, float]
) -> SheetOptions:
    """Check the options that place cards on paper."""
    shifts = [as_number("offset", shift) for shift in as_list(offset)]
    if len(shifts) != 2:
        raise UsageError(f"{option('offset')} should be two numbers: millimetres right and down.")
    offset = shifts[0], shifts[1]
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


def _old_faces(
    source: DeckSource, design_options: DesignOptions, output: Path, encoding: str | None
) -> CardFaces:
    (file,), _ = load_without_warnings([source], encoding)
    loaded = require_design(file, design_options)
    files.guard_output(output, [*input_files(file.deck), *loaded.files])
    return CardFaces(loaded.design, file.deck)


def _parts(only: str | Sequence[str] | None, *, is_reprint: bool) -> set[str]:
    reprint = {"cards"} if is_reprint else set()
    if only is None:
        return reprint or set(PARTS)
    parts = {
        check_choice("a part of the box", item, [*PARTS, "all"]) for item in nonblank_words(only)
    }
    return set(PARTS) if "all" in parts else parts | reprint
