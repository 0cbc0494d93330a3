"""The whole box as pages: the cards, the score pages, the rules and the tuck box."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import zip_longest

from spoilers_deck.deck.model import Card, Deck, movies_of
from spoilers_deck.game.referee import EXTRA_CAP, EXTRA_STEP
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
from spoilers_deck.support.arguments import option


@dataclass(frozen=True)
class Stack:
    """The movie cards that go in the box, which a reprint need not print."""

    cards: Sequence[Card]
    thickness_mm: float = USUAL_THICKNESS_MM


class Printout:
    """The pages of a deck. With backs, card sheets come in pairs, and so come first.

    `prepare` is applied to each face and full page before it is placed.
    """

    def __init__(
        self,
        deck: Deck,
        design: Design,
        sheet_options: SheetOptions,
        parts: Collection[str],
        *,
        stack: Stack | None = None,
        guides: bool = False,
        prepare: Callable[[Face], Face] = lambda face: face,
    ) -> None:
        self.deck, self.design, self.sheet_options = deck, design, sheet_options
        self.parts, self.notices = set(parts), list(design.notices)
        self.stack, self._guides, self._prepare = stack or Stack(deck.cards), guides, prepare
        self.faces, self.sheets = CardFaces(design, deck), None
        self._full_pages = cache(self._lay_out_full_pages)
        # How many pages of cards, fronts and backs together, `pages` has made.
        self.card_pages = 0
        if sheet_options.layout == "sheet" and self.parts & CARD_PARTS:
            self.sheets = CardSheets(design, sheet_options, deck.credit)
            self._add_notices(self.sheets)
        elif deck.credit and "cards" in self.parts and not self.parts & {"rules", "rule-cards"}:
            self.notices.append(
                f"Single faces have no margin for the credit: add rule-cards to {option('only')}."
            )
        if sheet_options.layout == "single" and self.parts & CARD_PARTS and self.parts - CARD_PARTS:
            self.notices.append(
                "Full-size pages follow the single cards, and a print shop may refuse that mix. "
                f"Leave them out with {option('only', 'cards,extra')}."
            )
        if "rule-cards" in self.parts and (
            unnamed := sum(not card.movie for card in self.stack.cards)
        ):
            self.notices.append(
                f"The spoiler warning lists each `movie`, and {unnamed:,} of the cards have none."
            )

    def _add_notices(self, sheets: CardSheets) -> None:
        if sheets.margins.credit_deferred:
            self._defer_the_credit("the margin")
        if sheets.margins.cramped:
            self.notices.append(
                "The cards fill the sheet, so the ruler and credit lie near the paper's edge."
            )
        if sheets.grid.is_landscape and any(self.sheet_options.offset_mm):
            self.notices.append(
                "These sheets are landscape. Read their offset from a page that `calibrate` made "
                f"with the same {option('card_size')} and {option('bleed')}."
            )

    def _defer_the_credit(self, place: str) -> None:
        self.parts.add("rules")
        self.notices.append(f"The credit is too long for {place}: it is on the rules page.")

    def lay_out_all_but_the_cards(self, players: int) -> None:
        """Raise DoesNotFitError if any text that is not a card's own has no room."""
        if "cards" in self.parts:
            self.faces.lay_out_shared("front", self.deck.cards)
            if self.sheet_options.backs != "none":
                self.faces.back()
                self.faces.lay_out_shared("back", self.deck.cards)
        list(self._other_cards())
        self._full_pages(players)

    def pages(self, cards: Sequence[Card], players: int) -> Iterator[Page]:
        """Yield the pages of each chosen part, in printing order."""
        options, self.card_pages = self.sheet_options, 0
        piles = (self._movie_cards(cards), *self._other_cards())
        card_pages = (page for pile in piles for page in self._pages_of(pile))
        for page in in_page_order(card_pages, options.page_order):
            self.card_pages += 1
            yield page
        for page in self._full_pages(players):
            yield page._replace(shapes=self._prepare(page.shapes))

    @cached_property
    def rule_faces(self) -> Sequence[Face]:
        """The faces of the rule cards. Few runs need them, so their code loads only now."""
        from spoilers_deck.layout.box.panel import Panel
        from spoilers_deck.layout.box.rule_cards import rule_faces

        panel = Panel(self.design, self.deck)
        return rule_faces(panel, self.deck.credit, movies_of(self.stack.cards))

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
            return self._prepare(with_guides(self.design, face) if self._guides else face)

        cards = (Sides(finished(front), back and finished(back)) for front, back in cards)
        if self.sheets:
            yield from self.sheets.pages(cards)
            return
        for front, back in cards:
            yield single_page(self.design, front)
            if back:
                yield single_page(self.design, back)

    def _lay_out_full_pages(self, players: int) -> list[Page]:
        deck, design, options = self.deck, self.design, self.sheet_options
        box = self._tuck_box() if "tuckbox" in self.parts else []
        layouts = []
        if "scores" in self.parts:
            layouts += [
                partial(page, design, deck=deck, players=players)
                for page in (score_pages.score_page, score_pages.log_page)
            ]
        if "rules" in self.parts:
            layouts.append(partial(rules_page, design, deck=deck))
        pages = [on_paper(each, options.paper, options.margin_mm) for each in layouts]
        # A two-sided printer would put the box on the back of the rules.
        if box and len(pages) % 2 and self.sheets and options.is_for_a_duplex_printer:
            pages.append(pages[-1]._replace(shapes=()))
        return pages + box

    def _tuck_box(self) -> list[Page]:
        from spoilers_deck.layout.box.net import Net
        from spoilers_deck.layout.box.panel import Panel
        from spoilers_deck.layout.box.tuck_box import Contents, TuckBox

        deck, cards = self.deck, len(self.stack.cards)
        # There is always room for one-sided rule cards, since they may be printed another day.
        stack = (cards + EXTRA_CARDS + len(self.rule_faces)) * self.stack.thickness_mm * MM
        contents = Contents(deck.title, deck.credit, cards, EXTRA_CARDS, "rule-cards" in self.parts)
        net = Net.around(self.design.card, stack)
        box = TuckBox(Panel(self.design, deck), net, self.faces.back(), contents)
        if self.sheet_options.backs == "fold" and self.stack.thickness_mm == USUAL_THICKNESS_MM:
            self.notices.append(
                f"The tuck box is for cards of {USUAL_THICKNESS_MM} mm, and a folded card is two "
                f"sheets thick. Measure a stack, and give {option('card_thickness')}."
            )
        if box.is_credit_deferred:
            self._defer_the_credit("the tuck box")
        return box.pages(self.sheet_options)
