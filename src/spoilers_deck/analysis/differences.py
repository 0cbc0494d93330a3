"""Tells which card of an old edition each card of a new one is."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from spoilers_deck.analysis.words import FILLER, folded, words_of
from spoilers_deck.model.deck import Card, Deck
from spoilers_deck.model.fingerprint import wording_of

# Two cards whose words are less alike than this, out of 100, are different cards.
_ALIKE = 65
_RARE_WORDS, _COMPARED_PER_WORD = 4, 10


class Edition(NamedTuple):
    deck: Deck
    # The positions of the cards whose id was typed. Any other id is only a position.
    with_own_id: frozenset[int]


def pair_cards(old: Edition, new: Edition) -> dict[int, int]:
    """Map the position of each new card to that of its old self, if it has one."""
    pairing = _Pairing(old.deck, new.deck)
    pairing.pair_by(lambda card: (card.id, wording_of(card)))
    pairing.pair_by(lambda card: (wording_of(card), card.back_image))
    pairing.pair_by(wording_of)
    pairing.pair_alike()
    # A card that was written anew is still the card with that id.
    pairing.old_left &= old.with_own_id
    pairing.new_left &= new.with_own_id
    pairing.pair_by(lambda card: card.id)
    return dict(sorted(pairing.pairs.items()))


class _Pairing:
    def __init__(self, old: Deck, new: Deck) -> None:
        self._old, self._new = old.cards, new.cards
        self.old_left, self.new_left = set(range(len(old.cards))), set(range(len(new.cards)))
        self.pairs: dict[int, int] = {}

    def pair_by(self, key: Callable[[Card], Hashable]) -> None:
        """Pair the remaining cards that have the same key, in order."""
        waiting = defaultdict(list)
        for old in sorted(self.old_left, reverse=True):
            waiting[key(self._old[old])].append(old)
        for new in sorted(self.new_left):
            if same := waiting.get(key(self._new[new])):
                self._pair(same.pop(), new)

    def pair_alike(self) -> None:
        """Pair the remaining cards that have much the same words, the most alike first."""
        scores = [
            (_likeness(self._old[old], self._new[new]), -new, -old)
            for old, new in set(self._worth_comparing())
        ]
        for score, new, old in sorted(scores, reverse=True):
            if score >= _ALIKE and -old in self.old_left and -new in self.new_left:
                self._pair(-old, -new)

    def _worth_comparing(self) -> Iterator[tuple[int, int]]:
        by_word = defaultdict(list)
        for old in sorted(self.old_left):
            for word in _words(self._old[old]):
                by_word[word].append(old)
        by_id = {self._old[old].id: old for old in self.old_left}
        for new in self.new_left:
            known = [word for word in _words(self._new[new]) if word in by_word]
            for word in sorted(known, key=lambda word: (len(by_word[word]), word))[:_RARE_WORDS]:
                yield from ((old, new) for old in by_word[word][:_COMPARED_PER_WORD])
            if self._new[new].id in by_id:
                yield by_id[self._new[new].id], new

    def _pair(self, old: int, new: int) -> None:
        self.pairs[new] = old
        self.old_left.remove(old)
        self.new_left.remove(new)


def _words(card: Card) -> set[str]:
    return set(words_of(card.printed_words().casefold())) - FILLER


def _likeness(old: Card, new: Card) -> float:
    """The same question is enough. So are the same answers, with a question a little alike."""
    from rapidfuzz import fuzz

    questions = [set(words_of(card.question.casefold())) - FILLER for card in (old, new)]
    shared = 200 * len(questions[0] & questions[1]) / max(sum(map(len, questions)), 1)
    spelling = fuzz.ratio(folded(old.question), folded(new.question))
    question = (shared + spelling) / 2
    old_answers = [folded(answer.text) for answer in old.answers]
    answers = 0.0
    for answer in new.answers:
        best = max(fuzz.ratio(folded(answer.text), text) for text in old_answers)
        answers += best / 3 if best >= 80 else 0
    score = (
        0.66 * question + 0.34 * answers if question > answers else 0.45 * question + 0.55 * answers
    )
    same_film = bool(old.movie) and old.movie == new.movie
    same_note = bool(old.note) and old.note == new.note
    return score + 8 * same_film + 15 * same_note + (old.id == new.id)
