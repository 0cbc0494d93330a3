"""Printing the calibration page."""

from collections.abc import Sequence
from pathlib import Path

from spoilers_deck.checking.design.loading import card_size_option
from spoilers_deck.deck_files.outputs import guard_pdf_or_report
from spoilers_deck.design.template.model import DEFAULT_TEMPLATE
from spoilers_deck.design.template_reader import find_template, load_template
from spoilers_deck.design.translations import labels_for
from spoilers_deck.layout.design import make_design
from spoilers_deck.layout.sheets.calibration import calibration_pages
from spoilers_deck.layout.sheets.sheet_options import DUPLEX
from spoilers_deck.printing.options import PrintOptions, checked_sheet_options
from spoilers_deck.render.pdf import render_pdf
from spoilers_deck.support import files
from spoilers_deck.support.arguments import check_choice, checked_bleed
from spoilers_deck.support.diagnostics import UsageError
from spoilers_deck.support.messages import listed

# The scales must print at their true size, so the page cannot shrink.
_LEAST_PAPER_MM = (200, 270)


def print_calibration(path: Path, options: PrintOptions, language: str | None) -> Sequence[str]:
    """Write the calibration page, turned like the sheets that these options print.

    Return its notices.
    """
    backs = check_choice("an edge to turn the paper on", options.backs, DUPLEX)
    sheet_options = checked_sheet_options(options)
    if any(side < least for side, least in zip(sheet_options.paper, _LEAST_PAPER_MM, strict=True)):
        raise UsageError("The calibration page needs A4, Letter or a larger paper.")
    size = card_size_option(options.card_size or "standard")
    loaded = load_template(find_template(str(options.template or DEFAULT_TEMPLATE), Path()))
    design = make_design(loaded, language, size, bleed_mm=checked_bleed(options.bleed))
    guard_pdf_or_report(path, ".pdf", loaded.files)
    labels, notices = labels_for(loaded.template, design.language, ["calibration"])
    for _, words in labels.calibration:
        if missing := design.regular.stack.missing("".join(words)):
            raise UsageError(f"No font of the template has {listed(missing, limit=3)}.")
    pages = calibration_pages(design, sheet_options)
    files.write_whole(path, render_pdf(pages, "Printer calibration", backs, None, language).data)
    return notices
