"""Checks the options of printing, and turns a shop's name into options."""

from collections.abc import Sequence
from dataclasses import replace

from spoilers_deck.checking.design.loading import card_size_option
from spoilers_deck.deck.sizes import CARD_SIZES, CardSize, Size, read_paper
from spoilers_deck.layout.game_parts import CARD_PARTS, DEFAULT_PARTS, PARTS
from spoilers_deck.layout.sheets.sheet_options import (
    BACK_FIRST,
    BACKS,
    DUPLEX,
    LAYOUTS,
    MARKS,
    PAGE_ORDERS,
    SheetOptions,
)
from spoilers_deck.printing.shops import Shop
from spoilers_deck.support.arguments import as_list, as_number, check_choice, nonblank_words, option
from spoilers_deck.support.diagnostics import FieldError, UsageError
from spoilers_deck.support.messages import listed

_MAX_OFFSET_MM = 20
_PAPER_SIDES_MM = (80, 2000)
_MAX_MARGIN_MM = 25
_THICKNESS_MM = (0.02, 3)


def checked_paper(paper: object) -> Size:
    """Return the size for a name, for text such as 148x210, or for a pair of millimetres."""
    try:
        size = read_paper("x".join(map(str, as_list(paper))))
    except FieldError as error:
        raise UsageError(f"The paper {error}. {error.hint}") from None
    least, most = _PAPER_SIDES_MM
    if not least <= size.width <= size.height <= most:
        raise UsageError(f"A paper's sides are from {least} to {most:,} millimetres, not {size}.")
    return size


def checked_thickness(thickness: object) -> float:
    value, (least, most) = as_number("card_thickness", thickness), _THICKNESS_MM
    if not least <= value <= most:
        raise UsageError(f"{option('card_thickness')} is one card's, from {least} to {most} mm.")
    return value


def checked_sheet_options(
    paper: str,
    layout: str,
    backs: str,
    marks: str,
    offset: tuple[float, float],
    margin: float,
    page_order: str,
) -> SheetOptions:
    """Check the options that place cards on paper."""
    shifts = [as_number("offset", shift) for shift in as_list(offset)]
    if len(shifts) != 2:
        raise UsageError(f"{option('offset')} should be two numbers: millimetres right and down.")
    offset = shifts[0], shifts[1]
    sheet_options = SheetOptions(
        checked_paper(paper),
        check_choice("a layout", layout, LAYOUTS),
        check_choice("a kind of back", backs, BACKS),
        check_choice("a kind of mark", marks, MARKS),
        offset,
        as_number("margin", margin),
        check_choice("a page order", page_order, PAGE_ORDERS),
    )
    if not 0 <= sheet_options.margin_mm <= _MAX_MARGIN_MM:
        raise UsageError(f"{option('margin')} is from 0 to {_MAX_MARGIN_MM} millimetres.")
    if sheet_options.page_order != "paired" and sheet_options.backs not in DUPLEX:
        raise UsageError(
            f"{option('page_order')} is for two-sided cards. Say on which edge you turn the "
            f"paper: {option('backs', 'long-edge')} or short-edge."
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


def checked_parts(only: str | Sequence[str] | None, *, is_reprint: bool) -> set[str]:
    """Return the parts to print. A reprint is of the movie cards, unless more is asked for."""
    reprint = {"cards"} if is_reprint else set()
    if only is None:
        return reprint or set(DEFAULT_PARTS)
    known = [*PARTS, "all"]
    parts = {check_choice("a part of the box", item, known) for item in nonblank_words(only)}
    return parts - {"all"} | (set(DEFAULT_PARTS) if "all" in parts else reprint)


def for_shop(
    shop: Shop, given: SheetOptions, card_size: CardSize | None, bleed: float, color: str | None
) -> SheetOptions:
    """Return the shop's layout. An option that asks for anything else raises UsageError."""
    clashes = {
        "card_size": card_size and card_size_option(card_size) != CARD_SIZES[shop.usual_card_size],
        "bleed": bleed not in (0, shop.bleed_mm),
        "color": color == "rgb",
        "backs": given.backs == "fold",
        "offset": any(given.offset_mm),
        "page_order": given.page_order != "paired",
    }
    if names := [option(name) for name, clashes_with_it in clashes.items() if clashes_with_it]:
        raise UsageError(
            f"{option('shop')} sets the size ({shop.usual_card_size}), bleed, colours and backs "
            f"itself. Leave out {listed(names)}."
        )
    return replace(given, layout="single", backs="long-edge", page_order=BACK_FIRST)


def shop_parts(parts: set[str], only: str | Sequence[str] | None) -> tuple[set[str], list[str]]:
    """Return the parts that are cards, and a notice if any other was named."""
    named = {word.lower() for word in nonblank_words(only)} & (parts - CARD_PARTS)
    left_out = f"A card shop prints only cards, so print {listed(sorted(named))} at home."
    if not parts & CARD_PARTS:
        raise UsageError(left_out)
    return parts & CARD_PARTS, [left_out] if named else []
