"""The whole box as pages: the cards, the score pages, the rules and the tuck box."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from spoilers_deck.deck.model import Card, Deck, movies_of
from spoilers_deck.deck.sizes import Size
from spoilers_deck.game.referee import EXTRA_CAP, EXTRA_STEP, PLAYER_COUNTS
from spoilers_deck.layout.design import Design
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.faces.guides import with_guides
from spoilers_deck.layout.game_parts import CARD_PARTS, EXTRA_CARDS, USUAL_THICKNESS_MM
from spoilers_deck.layout.pages import score_pages
from spoilers_deck.layout.pages.page_builder import on_paper
from spoilers_deck.layout.pages.rules import rules_page
from spoilers_deck.layout.shapes import MM, Page
from spoilers_deck.layout.sheets.card_sheets import (
    CardSheets,
    Face,
    Sides,
    in_page_order,
    single_page,
)
from spoilers_deck.layout.sheets.sheet_options import SheetOptions
from spoilers_deck.support import progress

if TYPE_CHECKING:
    from spoilers_deck.layout.box.tuck_box import TuckBox


@dataclass(frozen=True)
class Printout:
    """The pages of a deck. With backs, card sheets come in pairs, and so come first."""

    faces: CardFaces
    sheet_options: SheetOptions
    parts: Collection[str]
    # The movie cards that go in the box, which a reprint need not print.
    boxed_cards: Sequence[Card]
    card_thickness_mm: float = USUAL_THICKNESS_MM
    players: int = max(PLAYER_COUNTS)
    guides: bool = False
    # Applied to each face and full page before it is placed.
    prepare: Callable[[Face], Face] = lambda face: face

    @property
    def deck(self) -> Deck:
        return self.faces.deck

    @property
    def design(self) -> Design:
        return self.faces.design

    @cached_property
    def sheets(self) -> CardSheets | None:
        """The sheets for the cards, or None if no card goes on a sheet."""
        if self.sheet_options.layout == "single" or CARD_PARTS.isdisjoint(self.parts):
            return None
        return CardSheets(self.design, self.sheet_options, self.deck.credit)

    @property
    def credit_outgrows_margin(self) -> bool:
        """Whether the credit is too long for a sheet, which then points to the rules page."""
        return self.sheets is not None and self.sheets.margins.credit_deferred

    @property
    def credit_outgrows_box(self) -> bool:
        return "tuckbox" in self.parts and self._tuck_box.is_credit_deferred

    def lay_out_all_but_the_cards(self) -> None:
        """Raise DoesNotFitError if any text that is not a card's own has no room."""
        if "cards" in self.parts:
            self.faces.lay_out_shared("front", self.boxed_cards)
            if self.sheet_options.backs != "none":
                self.faces.back()
                self.faces.lay_out_shared("back", self.boxed_cards)
        list(self._other_cards())
        list(self.full_pages)

    def pages(self, cards: Sequence[Card]) -> Iterator[Page]:
        """Yield the pages of each chosen part, in printing order."""
        piles = (self._movie_cards(cards), *self._other_cards())
        card_pages = (page for pile in piles for page in self._pages_of(pile))
        yield from in_page_order(card_pages, self.sheet_options.page_order)
        for page in self.full_pages:
            yield page._replace(shapes=self.prepare(page.shapes))

    @cached_property
    def rule_faces(self) -> Sequence[Face]:
        """The faces of the rule cards. Few runs need them, so their code loads only now."""
        from spoilers_deck.layout.box.panel import Panel
        from spoilers_deck.layout.box.rule_cards import rule_faces

        panel = Panel(self.design, self.deck)
        return rule_faces(panel, self.deck.credit, movies_of(self.boxed_cards))

    def _movie_cards(self, cards: Sequence[Card]) -> Iterator[Sides]:
        has_backs = self.sheet_options.backs != "none"
        for card in progress.tracked("Drawing cards", cards, every=50):
            yield Sides(self.faces.front(card), self.faces.back(card) if has_backs else None)

    def _other_cards(self) -> Iterator[list[Sides]]:
        """Yield the extra-points cards and the rule cards, which each start a sheet."""
        faces, has_backs = self.faces, self.sheet_options.backs != "none"
        if "extra" in self.parts and has_backs:
            yield [Sides(faces.extra(EXTRA_STEP), faces.extra(EXTRA_CAP))] * EXTRA_CARDS
        elif "extra" in self.parts:
            yield [Sides(faces.one_sided_extra(), None)] * EXTRA_CARDS
        if "rule-cards" in self.parts and has_backs:
            pairs = zip_longest(self.rule_faces[0::2], self.rule_faces[1::2])
            yield [Sides(front, back or faces.back()) for front, back in pairs]
        elif "rule-cards" in self.parts:
            yield [Sides(face, None) for face in self.rule_faces]

    def _pages_of(self, cards: Iterable[Sides]) -> Iterator[Page]:
        def finished(face: Face) -> Face:
            return self.prepare(with_guides(self.design, face) if self.guides else face)

        cards = (Sides(finished(front), back and finished(back)) for front, back in cards)
        if self.sheets:
            yield from self.sheets.pages(cards)
            return
        for front, back in cards:
            yield single_page(self.design, front)
            if back:
                yield single_page(self.design, back)

    @cached_property
    def full_pages(self) -> list[Page]:
        """The pages that follow the cards."""
        design, options = self.design, self.sheet_options
        box = self._tuck_box.pages(options) if "tuckbox" in self.parts else []
        without_cards = self.deck.model_copy(update={"cards": ()})
        pages = []
        if "scores" in self.parts:
            pages += _score_pages(
                design, without_cards, self.players, options.paper, options.margin_mm
            )
        if "rules" in self.parts or self.credit_outgrows_margin or self.credit_outgrows_box:
            pages.append(_rules_page(design, without_cards, options.paper, options.margin_mm))
        # A two-sided printer would put the box on the back of the rules.
        if box and len(pages) % 2 and self.sheets and options.is_for_a_duplex_printer:
            pages.append(pages[-1]._replace(shapes=()))
        return pages + box

    @cached_property
    def _tuck_box(self) -> "TuckBox":
        from spoilers_deck.layout.box.net import Net
        from spoilers_deck.layout.box.panel import Panel
        from spoilers_deck.layout.box.tuck_box import Contents, TuckBox

        deck, cards = self.deck, len(self.boxed_cards)
        # There is always room for one-sided rule cards, since they may be printed another day.
        stack = (cards + EXTRA_CARDS + len(self.rule_faces)) * self.card_thickness_mm * MM
        contents = Contents(deck.title, deck.credit, cards, EXTRA_CARDS, "rule-cards" in self.parts)
        net = Net.around(self.design.card, stack)
        return TuckBox(Panel(self.design, deck), net, self.faces.back(), contents)


# These take most of a small deck's time, and seldom change from one save to the next.
# Few are kept, because each holds on to its fonts.
@lru_cache(maxsize=4)
def _score_pages(
    design: Design, deck: Deck, players: int, paper: Size, margin: float
) -> list[Page]:
    return [
        on_paper(partial(page, design, deck=deck, players=players), paper, margin)
        for page in (score_pages.score_page, score_pages.log_page)
    ]


@lru_cache(maxsize=4)
def _rules_page(design: Design, deck: Deck, paper: Size, margin: float) -> Page:
    return on_paper(partial(rules_page, design, deck=deck), paper, margin)
