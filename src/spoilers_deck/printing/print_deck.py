"""Printing a deck."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from spoilers_deck.checking.design.loading import DesignOptions
from spoilers_deck.checking.run_rules import check_for_errors, deck_context, require_no_errors
from spoilers_deck.checking.validate import (
    checking_while_drawing,
    load_without_warnings,
    require_design,
)
from spoilers_deck.deck.card_ranges import CardIds, chosen_cards
from spoilers_deck.deck.model import Card
from spoilers_deck.deck.sizes import USUAL_MARGIN_MM, CardSize
from spoilers_deck.deck.word_filter import Phrases, WordFilter
from spoilers_deck.deck_files.inputs import DeckSource, open_deck
from spoilers_deck.deck_files.outputs import guard_pdf_or_report, input_files, output_stem
from spoilers_deck.design.translations import labels_for
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.game_parts import OPTIONAL_PARTS, USUAL_THICKNESS_MM
from spoilers_deck.layout.printout import Printout, Stack
from spoilers_deck.layout.sheets.card_sheets import (
    Face,
)
from spoilers_deck.printing.options import (
    checked_parts,
    checked_sheet_options,
    checked_thickness,
    for_shop,
    shop_parts,
)
from spoilers_deck.printing.shops import SHOP_DPI, Shop, shop_named
from spoilers_deck.render.pdf import render_pdf
from spoilers_deck.support import files
from spoilers_deck.support.arguments import (
    as_list,
    as_path,
    check_choice,
    checked_bleed,
    checked_player_count,
    option,
)
from spoilers_deck.support.diagnostics import Report, UsageError
from spoilers_deck.support.files import PathLike
from spoilers_deck.support.messages import counted

if TYPE_CHECKING:
    from spoilers_deck.render.press.separation import Separation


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
    # How many of the first pages hold cards, fronts and backs together.
    card_pages: int = 0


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
    card_thickness: float = USUAL_THICKNESS_MM,
    margin: float = USUAL_MARGIN_MM,
    page_order: str = "paired",
    color: str | None = None,
    icc: PathLike | None = None,
    shop: str | None = None,
) -> Printed:
    """Write the whole box, or parts of it, as a PDF. The options are those of the command."""
    players, words = checked_player_count(players), WordFilter(match, without)
    parts = checked_parts(only, is_reprint=cards not in (None, "all") or changed_since is not None)
    backs = "long-edge" if shop and backs == "none" else backs
    sheet_options = checked_sheet_options(paper, layout, backs, marks, offset, margin, page_order)
    bleed, thickness = checked_bleed(bleed), checked_thickness(card_thickness)
    color = color and check_choice("a kind of colour", color, ("rgb", "cmyk"))
    chosen_shop = shop_named(shop, "pdf") if shop else None
    notices: list[str] = []
    if chosen_shop:
        sheet_options = for_shop(chosen_shop, sheet_options, card_size, bleed, color)
        card_size, bleed = chosen_shop.usual_card_size, chosen_shop.bleed_mm
        parts, notices = shop_parts(parts, only)
    separation = _separation(color, icc, chosen_shop)
    is_single = sheet_options.layout == "single"
    design_options = DesignOptions(template, card_size, fonts, bleed, is_for_shop=is_single)

    file = open_deck(deck, encoding)
    path = as_path("output", output) if output else Path(f"{output_stem(file.deck)}.pdf")
    loaded = require_design(file, design_options)
    guard_pdf_or_report(
        path, ".pdf", [*input_files(file.deck), *loaded.files, *map(Path, as_list(icc))]
    )
    printout = Printout(
        file.deck,
        loaded.design,
        sheet_options,
        parts,
        stack=Stack(words.applied_to(file.deck).cards, thickness),
        guides=guides,
        prepare=_flattener(separation),
    )
    chosen = words.positions(file.deck, chosen_cards(file.deck, cards)) if "cards" in parts else []
    if changed_since is not None:
        from spoilers_deck.printing.reprints import changed_cards

        old = _old_faces(changed_since, design_options, path, encoding)
        chosen = changed_cards(
            old, printout.faces, chosen, with_backs=sheet_options.backs != "none"
        )
        if not chosen:
            report = require_no_errors(check_for_errors(file))
            return Printed(path=path, pages=0, cards=0, notices=(), report=report)

    context = deck_context(file, loaded.design, set(chosen))
    context.least_dpi = SHOP_DPI if chosen_shop else context.least_dpi
    to_print, about = [file.deck.cards[index] for index in chosen], file.deck
    is_duplex = printout.sheets and sheet_options.is_for_a_duplex_printer
    with checking_while_drawing(context, loaded, printout, players) as report:
        pdf = render_pdf(
            printout.pages(to_print, players),
            about.title,
            sheet_options.backs if is_duplex else "none",
            about.credit,
            about.language,
            separation=separation,
        )
    files.write_whole(path, pdf.data)
    return Printed(
        path=path,
        pages=pdf.pages,
        cards=len(chosen),
        notices=(*notices, *_notices(printout, to_print)),
        report=report,
        card_pages=printout.card_pages,
    )


def _old_faces(
    source: DeckSource, design_options: DesignOptions, output: Path, encoding: str | None
) -> CardFaces:
    (file,), _ = load_without_warnings([source], encoding)
    loaded = require_design(file, design_options)
    files.guard_output(output, [*input_files(file.deck), *loaded.files])
    return CardFaces(loaded.design, file.deck)


def _separation(color: str | None, icc: PathLike | None, shop: Shop | None) -> "Separation | None":
    if color == "rgb" and icc:
        raise UsageError(f"{option('icc')} is a CMYK profile. Leave out {option('color', 'rgb')}.")
    if not (color == "cmyk" or icc or shop):
        return None
    from spoilers_deck.render.press.separation import USUAL_INK_LIMIT, Separation

    profile = as_path("icc", icc) if icc else None
    return Separation(profile, shop.ink_limit if shop and shop.ink_limit else USUAL_INK_LIMIT)


def _flattener(separation: "Separation | None") -> Callable[[Face], Face]:
    if not separation:
        return lambda face: face
    from spoilers_deck.render.press.flattening import Flattener

    return Flattener().flatten


def _notices(printout: Printout, cards: Sequence[Card]) -> Iterator[str]:
    yield from printout.notices
    design = printout.design
    if printout.parts.intersection(OPTIONAL_PARTS) and not design.notices:
        yield from labels_for(design.template, design.language, ["box"])[1]
    clues = sum(bool(card.back_image) for card in cards)
    if clues and printout.sheet_options.backs == "none":
        yield (
            f"No backs were printed, so the `back_image` of {counted(clues, 'card')} is missing. "
            f"Add {option('backs', 'long-edge')}, or {option('backs', 'fold')}."
        )
