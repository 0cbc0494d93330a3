"""Tells which card of an old edition each card of a new one is."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from rapidfuzz import fuzz

from spoilers_deck.deck.fingerprint import wording_of
from spoilers_deck.deck.model import Card, Deck
from spoilers_deck.deck.words import FILLER, folded, words_of

# Two cards whose words are less alike than this, out of 100, are different cards.
_ALIKE = 65
_SAME_ANSWER = 80
_RARE_WORDS, _CARDS_PER_WORD, _COMPARED = 8, 20, 4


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
        olds = {at: _Wording.of(self._old[at]) for at in sorted(self.old_left)}
        news = {at: _Wording.of(self._new[at]) for at in sorted(self.new_left)}
        scores = {
            (old, new): _likeness(olds[old], news[new]) for old, new in _worth_comparing(olds, news)
        }
        for old, new in sorted(scores, key=scores.__getitem__, reverse=True):
            if scores[old, new] >= _ALIKE and old in self.old_left and new in self.new_left:
                self._pair(old, new)

    def _pair(self, old: int, new: int) -> None:
        self.pairs[new] = old
        self.old_left.remove(old)
        self.new_left.remove(new)


class _Wording(NamedTuple):
    card: Card
    question: str
    answers: list[str]
    # The important words of the question, and of the whole card.
    asked: set[str]
    words: set[str]

    @classmethod
    def of(cls, card: Card) -> "_Wording":
        question, answers = folded(card.question), [folded(each.text) for each in card.answers]
        asked = set(words_of(question)) - FILLER
        return cls(
            card, question, answers, asked, asked | set(words_of(" ".join(answers))) - FILLER
        )


def _worth_comparing(
    olds: dict[int, _Wording], news: dict[int, _Wording]
) -> Iterator[tuple[int, int]]:
    """Yield each new card with the few old ones that share its rarest words, or its id."""
    by_word = defaultdict(list)
    for old, wording in olds.items():
        for word in wording.words:
            by_word[word].append(old)
    by_id = {wording.card.id: old for old, wording in olds.items()}
    for new, wording in news.items():
        known = sorted((len(by_word[word]), word) for word in wording.words if word in by_word)
        votes = Counter(
            old for _, word in known[:_RARE_WORDS] for old in by_word[word][:_CARDS_PER_WORD]
        )
        yield from ((old, new) for old, _ in votes.most_common(_COMPARED))
        if wording.card.id in by_id:
            yield by_id[wording.card.id], new


def _likeness(old: _Wording, new: _Wording) -> float:
    """The same question is enough. So are the same answers, with a question a little alike."""
    shared = 200 * len(old.asked & new.asked) / max(len(old.asked) + len(new.asked), 1)
    question = (shared + fuzz.ratio(old.question, new.question)) / 2
    closest = (max(fuzz.ratio(one, other) for other in old.answers) for one in new.answers)
    answers = sum(score for score in closest if score >= _SAME_ANSWER) / len(new.answers)
    score = max(0.66 * question + 0.34 * answers, 0.45 * question + 0.55 * answers)
    was, now = old.card, new.card
    # Many cards ask "Who dies first?", each of another film and with another answer.
    if fuzz.ratio(old.answers[was.right], new.answers[now.right]) < _SAME_ANSWER:
        if was.movie and now.movie and fuzz.ratio(was.movie, now.movie) < _SAME_ANSWER:
            score -= 30
        elif old.asked - new.asked and new.asked - old.asked:
            score -= 15
    same_film = bool(was.movie) and was.movie == now.movie
    same_note = bool(was.note) and was.note == now.note
    return score + 8 * same_film + 15 * same_note + (was.id == now.id)
