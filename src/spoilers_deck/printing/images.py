"""Exporting a deck as images: one a face for print shops, or sheets for Tabletop Simulator."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from spoilers_deck.checking.design.loading import DesignOptions, card_size_option
from spoilers_deck.checking.registry import LEAST_DPI
from spoilers_deck.checking.run_rules import deck_context
from spoilers_deck.checking.validate import check_printable, require_design
from spoilers_deck.deck.model import Card
from spoilers_deck.deck.sizes import CARD_SIZES
from spoilers_deck.deck.word_filter import WordFilter
from spoilers_deck.deck_files.inputs import DeckSource, open_deck
from spoilers_deck.deck_files.outputs import input_files, output_stem
from spoilers_deck.design.picture_files import Pixels
from spoilers_deck.game.referee import EXTRA_CAP, EXTRA_STEP
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.printout import Printout
from spoilers_deck.layout.sheets.card_sheets import Face, single_page
from spoilers_deck.layout.sheets.sheet_options import SheetOptions
from spoilers_deck.printing.shops import SHOP_DPI, shop_named
from spoilers_deck.render.raster import render_pngs, to_pixels
from spoilers_deck.support import files, limits, progress
from spoilers_deck.support.arguments import checked_bleed, option
from spoilers_deck.support.diagnostics import Report, UsageError
from spoilers_deck.support.messages import counted, listed

_DPI = range(36, 1201)
_LONGEST_ID = 48


@dataclass(frozen=True)
class ImageOptions:
    output: Path | None
    dpi: int
    template: str | None
    card_size: str | None
    fonts: Sequence[Path]
    encoding: str | None
    force: bool
    words: WordFilter
    rule_cards: bool


class Exported(NamedTuple):
    folder: Path
    summary: str
    notices: Sequence[str]
    report: Report


class ImageExport:
    """A deck that has passed the checks for printing, and the folder for its images."""

    def __init__(
        self,
        deck: DeckSource,
        options: ImageOptions,
        kind: str,
        size: str | None,
        bleed: float,
        *,
        for_a_shop: bool = False,
    ) -> None:
        if options.dpi not in _DPI:
            raise UsageError(f"{option('dpi')} is from {_DPI[0]} to {_DPI[-1]}; 300 is usual.")
        design_options = DesignOptions(
            options.template, size, options.fonts, checked_bleed(bleed), is_for_shop=kind == "png"
        )
        file = open_deck(deck, options.encoding)
        self.design = require_design(file, design_options)
        self.deck = options.words.applied_to(file.deck)
        self.inputs = [*input_files(file.deck), *self.design.files]
        self.faces = CardFaces(self.design, self.deck)
        single = SheetOptions(layout="single", backs="long-edge")
        parts = ("cards", "extra", *(["rule-cards"] if options.rule_cards else []))
        printout = Printout(self.faces, single, parts, self.deck.cards)
        # The rules go by the positions in the file, so they need the whole deck's faces.
        context = deck_context(
            file,
            CardFaces(self.design, file.deck),
            set(options.words.positions(file.deck)),
            SHOP_DPI if for_a_shop else LEAST_DPI,
        )
        self.report = check_printable(context, printout)
        self.folder = options.output or Path(f"{output_stem(self.deck)}-{kind}")
        self.rule_faces = printout.rule_faces if options.rule_cards else []

    def fronts(self, cards: Iterable[Card]) -> Iterator[Face]:
        return map(self.faces.front, cards)

    def other_faces(self) -> dict[str, Face]:
        extras = {f"extra-{n}.png": self.faces.extra(n) for n in (EXTRA_STEP, EXTRA_CAP)}
        return {"back.png": self.faces.back(), **extras}

    def prepare_outputs(self, names: Iterable[str]) -> None:
        """Make the folder, unless one of these files would replace an input."""
        folder = self.folder.resolve()
        at_risk = [path for path in self.inputs if path.resolve().parent == folder]
        for name in names:
            files.guard_output(self.folder / name, at_risk)
        files.make_folder(self.folder)

    def write_faces(self, names: Sequence[str], faces: Iterable[Face], pixels: Pixels) -> None:
        pages = (single_page(self.design, face) for face in faces)
        pngs = render_pngs(pages, pixels, self.deck.credit)
        for name, png in zip(progress.tracked("Drawing images", names, 1), pngs, strict=True):
            files.write_whole(self.folder / name, png)


def export_png(deck: DeckSource, options: ImageOptions, bleed: float, shop: str | None) -> Exported:
    """Write each face as a PNG file, for a print shop."""
    size, pixels = options.card_size, None
    if shop:
        size, bleed, (across, down) = _shop_settings(shop, size, bleed)
        pixels = round(across * options.dpi / SHOP_DPI), round(down * options.dpi / SHOP_DPI)
    export = ImageExport(deck, options, "png", size, bleed, for_a_shop=bool(shop))
    box, cards, other_faces = export.design.bleed_box, export.deck.cards, export.other_faces()
    pixels = pixels or to_pixels(box.width, box.height, options.dpi)
    if pixels[0] * pixels[1] > limits.IMAGE_PIXELS:
        raise UsageError(f"These images would be too large. Choose a lower {option('dpi')}.")
    stems = list(_file_stems(cards))
    own_backs = {
        f"back-{stem}.png": export.faces.back(card)
        for stem, card in zip(stems, cards, strict=True)
        if export.faces.has_own_back(card)
    }
    other_faces |= own_backs
    other_faces |= {f"rules-{n}.png": face for n, face in enumerate(export.rule_faces, 1)}
    names = [*(f"front-{stem}.png" for stem in stems), *other_faces]
    export.prepare_outputs(names)
    export.write_faces(names, chain(export.fronts(cards), other_faces.values()), pixels)
    notices = list(export.design.notices)
    present = (
        path for kind in ("front", "back", "rules") for path in export.folder.glob(f"{kind}-*.png")
    )
    if stale := sorted({path.name for path in present} - set(names)):
        notices.append(f"The folder also holds {listed(stale, limit=4)}, of no card in this deck.")
    summary = f"{counted(len(names), 'image')} of {pixels[0]}x{pixels[1]} pixels"
    return Exported(export.folder, summary, notices, export.report)


def _shop_settings(name: str, card_size: str | None, bleed: float) -> tuple[str, float, Pixels]:
    shop = shop_named(name, "png")
    if bleed:
        raise UsageError(f"{option('shop')} sets the bleed itself. Leave out {option('bleed')}.")
    for size, pixels in shop.pixels.items():
        if card_size is None or card_size_option(card_size) == CARD_SIZES[size]:
            return size, shop.bleed_mm, pixels
    sizes = listed(list(shop.pixels), "or")
    raise UsageError(
        f"With that shop the card size is {sizes}. For another, use {option('bleed')} instead."
    )


def _file_stems(cards: Sequence[Card]) -> Iterator[str]:
    """Yield a safe part of a file name for each card, unique even where letter case is ignored."""
    taken: dict[str, int] = {}
    for card in cards:
        stem = "".join(
            char if char in "-." or unicodedata.category(char)[0] in "LMN" else "_"
            for char in card.id[:_LONGEST_ID].replace("..", "__")
        )
        count = taken[stem.casefold()] = taken.get(stem.casefold(), 0) + 1
        yield stem if count == 1 else f"{stem}~{count}"
