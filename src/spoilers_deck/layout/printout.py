"""The whole box as pages: movie cards, extra-points cards, the score pages and the rules."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from spoilers_deck import progress
from spoilers_deck.arguments import option
from spoilers_deck.game.referee import EXTRA_CAP, EXTRA_STEP, PLAYER_COUNTS
from spoilers_deck.layout.design import Design
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.faces.guides import with_guides
from spoilers_deck.layout.pages import score_pages
from spoilers_deck.layout.pages.rules import rules_page
from spoilers_deck.layout.shapes import Page
from spoilers_deck.layout.sheets.card_sheets import SheetOptions, Sheets, Sides, single_page
from spoilers_deck.model.deck import Card, Deck
from spoilers_deck.model.sizes import PAPERS

PARTS = ("cards", "extra", "scores", "rules")
EXTRA_CARDS = max(PLAYER_COUNTS)


class Printout:
    """The pages of a deck. With backs, card sheets come in pairs, and so come first."""

    def __init__(
        self,
        deck: Deck,
        design: Design,
        sheet_options: SheetOptions,
        parts: Collection[str],
        *,
        guides: bool = False,
    ) -> None:
        self.deck, self.design, self.sheet_options = deck, design, sheet_options
        self.parts, self.notices = set(parts), list(design.notices)
        self._guides = guides
        self.faces, self.sheets = CardFaces(design, deck), None
        if sheet_options.layout == "sheet" and self.parts & {"cards", "extra"}:
            self.sheets = Sheets(design, sheet_options, deck.credit)
            self._add_notices(self.sheets)
        elif deck.credit and "cards" in self.parts and "rules" not in self.parts:
            self.notices.append("Single faces have no margin for the credit: add the rules page.")

    def _add_notices(self, sheets: Sheets) -> None:
        if sheets.margins.credit_deferred:
            self.parts.add("rules")
            self.notices.append("The credit is too long for the margin: it is on the rules page.")
        if sheets.margins.cramped:
            self.notices.append(
                "The cards fill the sheet, so the ruler and credit lie near the paper's edge."
            )
        if sheets.grid.is_landscape and any(self.sheet_options.offset_mm):
            self.notices.append(
                "These sheets are landscape. Read their offset from a page that `calibrate` made "
                f"with the same {option('card_size')} and {option('bleed')}."
            )

    def lay_out_all_but_the_cards(self, players: int) -> None:
        """Raise DoesNotFitError if any text that is not a card's own has no room."""
        if "cards" in self.parts:
            self.faces.lay_out_shared("front", self.deck.cards)
            if self.sheet_options.backs != "none":
                self.faces.back()
                self.faces.lay_out_shared("back", self.deck.cards)
        list(self.pages((), players))

    def pages(self, cards: Sequence[Card], players: int) -> Iterator[Page]:
        """Yield the pages of each chosen part, in printing order."""
        deck, design, faces = self.deck, self.design, self.faces
        paper, has_backs = PAPERS[self.sheet_options.paper], self.sheet_options.backs != "none"
        if "cards" in self.parts:
            yield from self._card_pages(
                Sides(faces.front(card), faces.back(card) if has_backs else None)
                for card in progress.tracked("Drawing cards", cards, every=50)
            )
        if "extra" in self.parts and has_backs:
            sides = Sides(faces.extra(EXTRA_STEP), faces.extra(EXTRA_CAP))
            yield from self._card_pages([sides] * EXTRA_CARDS)
        elif "extra" in self.parts:
            yield from self._card_pages([Sides(faces.one_sided_extra(), None)] * EXTRA_CARDS)
        if "scores" in self.parts:
            yield score_pages.score_page(design, paper, deck, players)
            yield score_pages.log_page(design, paper, deck, players)
        if "rules" in self.parts:
            yield rules_page(design, paper, deck)

    def _card_pages(self, cards: Iterable[Sides]) -> Iterator[Page]:
        if self._guides:
            cards = (
                Sides(with_guides(self.design, front), back and with_guides(self.design, back))
                for front, back in cards
            )
        if self.sheets:
            yield from self.sheets.pages(cards)
            return
        for front, back in cards:
            yield single_page(self.design, front)
            if back:
                yield single_page(self.design, back)
