"""Keeps or drops cards by the words on them."""

import re
from collections.abc import Iterable, Sequence

from spoilers_deck.deck.model import SEARCHED_FIELDS, Card, Deck, texts_in
from spoilers_deck.deck.words import UNSPACED, UNSPACED_LETTERS, folded
from spoilers_deck.support.arguments import as_list, option
from spoilers_deck.support.diagnostics import UsageError
from spoilers_deck.support.messages import listed, quoted

Phrases = str | Sequence[str] | None

_APOSTROPHE = re.compile("['’]")


class WordFilter:
    """Whole words count, whatever their case and accents. With no phrases, every card passes."""

    def __init__(self, match: Phrases = None, without: Phrases = None) -> None:
        self._match, self._without = _pattern("match", match), _pattern("without", without)

    def __bool__(self) -> bool:
        return bool(self._match or self._without)

    def keeps(self, card: Card) -> bool:
        """Return whether the card has any wanted phrase, and no unwanted one."""
        if not self:
            return True
        words = _words_on(card)
        if self._without and self._without.search(words):
            return False
        return not self._match or bool(self._match.search(words))

    def drops(self, card: Card) -> bool:
        """Return whether the card has an unwanted phrase."""
        return bool(self._without and self._without.search(_words_on(card)))

    def positions(self, deck: Deck, among: Iterable[int] | None = None) -> list[int]:
        """Return the positions of the cards that pass. If none does, raise UsageError."""
        among = range(len(deck.cards)) if among is None else among
        kept = [position for position in among if self.keeps(deck.cards[position])]
        if self and deck.cards and not kept:
            given = {"match": self._match, "without": self._without}
            names = listed([option(name) for name, pattern in given.items() if pattern])
            raise UsageError(f"No card is left after {names}. Only whole words match.")
        return kept

    def applied_to(self, deck: Deck) -> Deck:
        cards = tuple(deck.cards[position] for position in self.positions(deck))
        return deck.model_copy(update={"cards": cards})


def _pattern(name: str, phrases: Phrases) -> re.Pattern[str] | None:
    alternatives = []
    for phrase in map(str, as_list(phrases)):
        if not (words := folded(phrase)):
            raise UsageError(f"{option(name)} needs a word, and {quoted(phrase)} has none.")
        # Chinese, Japanese and Thai do not mark where a word ends.
        edge_before = "" if UNSPACED.match(words[0]) else rf"(?<![^ \n{UNSPACED_LETTERS}])"
        edge_after = "" if UNSPACED.match(words[-1]) else rf"(?![^ \n{UNSPACED_LETTERS}])"
        alternatives.append(edge_before + re.escape(words) + edge_after)
    return re.compile("|".join(alternatives)) if alternatives else None


def _words_on(card: Card) -> str:
    """Return a line for each field, so that a phrase cannot run from one into the next."""
    texts = texts_in(card, SEARCHED_FIELDS)
    # "Hitchcock's" is found as "Hitchcock" too, and "Ant-Man" as "Antman".
    texts += [_APOSTROPHE.sub(" ", text) for text in texts if _APOSTROPHE.search(text)]
    texts += [text.replace("-", "") for text in texts if "-" in text]
    return "\n".join(map(folded, texts))
