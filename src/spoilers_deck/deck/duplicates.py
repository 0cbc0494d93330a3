"""Finds questions that are the same or nearly so, without comparing every pair.

Two questions are alike when they have the same right answer, and the important words of one are
among the other's. Comparing letters would not work: "Who directed Jaws?" and "Who directed Hook?"
are close in letters, but are different questions.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from spoilers_deck.deck.model import Card
from spoilers_deck.deck.words import FILLER, words_of
from spoilers_deck.support import progress

# A question with one of these more, or less, asks something else.
_DECISIVE = re.compile(
    r"not|never|no|except|first|second|third|last|sequel|remake|part|[ivx]+|(?!(19|20)\d\d$)\d+"
)
_SAME_WORD = {"portrayed": "play", "portrays": "play", "portray": "play", "starred": "play"}
_SHARED = 0.6
_LONG_QUESTION = 12
_COMPARED_WITH_ALL = 10
_RARE_WORDS = 3
_COMPARED_PER_WORD = 5


class _Question(NamedTuple):
    words: frozenset[str]
    # Capitalised inside the sentence: titles and people, where one letter matters.
    names: frozenset[str]


def find_repeats(cards: Sequence[Card]) -> dict[int, int]:
    """Map the position of each card that repeats an earlier one to that card's position."""
    by_answer: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, card in enumerate(cards):
        right = [answer.text for answer in card.answers if answer.right]
        if card.question and len(right) == 1:
            words = [
                word for word in words_of(right[0].casefold()) if word not in ("the", "a", "an")
            ]
            # "Who is this?" is another question with another picture.
            clue = PurePath(card.back_image).name if card.back_image else ""
            by_answer["".join(words) or right[0], clue].append(index)
    duplicates: dict[int, int] = {}
    groups = [group for group in by_answer.values() if len(group) > 1]
    for group in progress.tracked("Comparing questions", groups):
        questions = {index: _question(cards[index].question) for index in group}
        duplicates.update(_repeats_among(questions))
    return duplicates


def _repeats_among(questions: dict[int, _Question]) -> Iterator[tuple[int, int]]:
    frequency = Counter(word for question in questions.values() for word in question.words)
    first_with: dict[frozenset[str], int] = {}
    by_word: dict[str, list[int]] = defaultdict(list)
    for done, (index, question) in enumerate(questions.items()):
        if done % 1000 == 999:
            progress.advance("Comparing questions", done, len(questions))
        first = first_with.setdefault(question.words, index)
        if first != index:
            yield index, first
            continue
        keys, most = [""], _COMPARED_WITH_ALL  # A few questions are all filed under one key.
        if len(questions) > _COMPARED_WITH_ALL:
            shared = [word for word in question.words if frequency[word] > 1]
            keys = sorted(shared, key=lambda word: (frequency[word], word))[:_RARE_WORDS]
            most = _COMPARED_PER_WORD
        for earlier in sorted({other for key in keys for other in by_word[key][-most:]}):
            if _alike(question, questions[earlier]):
                yield index, earlier
                break
        for key in keys:
            by_word[key].append(index)


def _question(text: str) -> _Question:
    words, names = set[str](), set[str]()
    for place, raw in enumerate(words_of(text)):
        word = raw.casefold()
        is_name = place > 0 and raw[0].isupper()
        is_an_initial = len(word) == 1 and word != "a"
        if is_name and (word not in FILLER or is_an_initial):
            names.add(word)
        elif word not in FILLER:
            words.add(_stem(word))
    return _Question(frozenset(words | names or {text.casefold()}), frozenset(names))


def _stem(word: str) -> str:
    if word in _SAME_WORD:
        return _SAME_WORD[word]
    return word.removesuffix("ed").removesuffix("s") if len(word) > 4 else word


def _alike(one: _Question, other: _Question) -> bool:
    only_one, only_other = set(one.words - other.words), set(other.words - one.words)
    longest = max(len(one.words), len(other.words))
    if max(len(only_one), len(only_other)) > (1 - _SHARED) * longest + 2:
        return False
    names = one.names | other.names
    for word in sorted(only_one):
        for other_word in sorted(only_other):
            if _is_respelling(word, other_word, word in names and other_word in names):
                only_one.discard(word)
                only_other.discard(other_word)
                break
    differing = only_one | only_other
    if any(map(_DECISIVE.fullmatch, differing)) or (only_one and only_other):
        return False
    # A year or a description added to a question leaves it the same. A name may make a sequel.
    added = [word for word in differing if not word.isdigit()]
    if longest < _LONG_QUESTION and not names.isdisjoint(added):
        return False
    return len(added) <= (1 - _SHARED) * longest


def _is_respelling(word: str, other_word: str, are_names: bool) -> bool:
    if not are_names and _stem(word) == _stem(other_word):
        return True
    is_sequel = are_names and (word.startswith(other_word) or other_word.startswith(word))
    if is_sequel or max(len(word), len(other_word)) < 6 or not (word + other_word).isalpha():
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(word, other_word, score_cutoff=1) <= 1
