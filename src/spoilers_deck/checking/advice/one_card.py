"""Advice that needs only the card itself. Each function returns a field, a message and a fix."""

import math
import re
from collections.abc import Callable, Iterator
from itertools import combinations

from spoilers_deck.checking.advice.spellings import are_one_name, is_about_spelling
from spoilers_deck.checking.advice.spoken_card import (
    Advice,
    SpokenCard,
    Words,
    has_phrase,
    spoken_words,
)
from spoilers_deck.deck.words import FILLER, UNSPACED
from spoilers_deck.support.messages import listed, quoted

_Found = tuple[tuple[str | int, ...], str, str] | None

_SECONDS = 20
# What is read aloud in that time: words, and letters of the scripts that have no spaces.
_WORDS = 50
_WORDS_BY_LANGUAGE = dict.fromkeys(("es", "fr", "it", "pt"), 58)
_HAN_LETTERS, _KANA_LETTERS, _THAI_LETTERS = 85, 150, 250
_HAS_A_LETTER = re.compile(r"[^\W_]")
_QUOTED_QUESTION = re.compile(r"[\"“«_][^\"”»_]*\?[^\"”»_]*[\"”»_]")
_SENTENCE_END = re.compile(r"[?？؟。\n]|(?<=\w{3})[.!] ")
# In a longer question, a word of the answer is as likely to be there by chance.
_SHORT_QUESTION = 35
_SHARED_BY_A_REPEAT = 0.7
_BEFORE_A_NUMBER = ("episode", "part", "chapter", "volume", "season", "of")
# Each pattern's group is what follows the apostrophe. A spelling that is also a word of its own,
# such as "ill", "its" or "wont", needs the words around it.
_PATTERNS = (
    r"(?i:(?:ai|are|could|did|does|had|has|have|is|must|need|should|was|were|would)n(t))",
    r"(?i:don(t)|(?<!his )(?<!her )(?<!its )(?<!their )(?:can|won)(t)(?! (?:to|of)\b))",
    r"(?i:(?:you|they|who|could|should|would|must)(ve)|(?:you|they)(re|ll|d)|we(ve)|(?:it|that)(ll))",
    r"(?i:(?:that|what|there|here|who|where|she|he|everybody|nobody|someone)(s))",
    r"I(m|ve)(?! [A-Z][a-z]+-[a-z])",
    r"I(ll|d)(?= (?:be|have|get|go|do|make|take|tell|give|never|see|like|rather|say|kill|show)\b)",
    r"[Ii]t(s)(?= (?:a|an|the|not|all|been|like|my|your|so|too|me|no|gonna)\b(?!-))",
    r"Let(s)(?= [a-z])",
    r"(?i:o(clock))",
)
_LOST = re.compile(rf"(?<![^\W_])(?<!\w['’-])(?:{'|'.join(_PATTERNS)})(?![^\W_]|['’])")
# "What is Rockys last name?"
_POSSESSIVE = re.compile(
    r"\b(?!Wars|James|Charles|Jones|Does|Yes)(?:[A-Z][a-z]+[^\Waisu]|character|movie|film|friend)(s)"
    r"(?= (?:(?:first |last |real |middle |full |maiden )?name|nickname|character|best friend"
    r"|wife|husband|girlfriend|boyfriend|father|mother|daughter|son|mom|dad|favou?rite"
    r"|occupation|(?:\d{4} (?:\w+ )?(?:movie|film)|novel))\b)"
)
# "Which Simpsons character" has lost nothing.
_DETERMINER = re.compile(r"\b(?i:which|what|this|the|an?|famous) (?:[A-Z]\w+ )?$")


def advice_on(spoken: SpokenCard, position: int) -> Iterator[Advice]:
    for rule, find in _FINDERS.items():
        if rule not in spoken.card.ignore and (found := find(spoken)):
            yield Advice(rule, position, *found)


def _answer_in_question(spoken: SpokenCard) -> _Found:
    asked, telling = set(spoken.question), spoken.telling_words
    if not telling or not telling <= asked or spoken.is_negative:
        return None
    is_a_name = len(telling) > 1 and spoken.right_text.istitle()
    is_long = len(spoken.question) > _SHORT_QUESTION
    # A line to complete may well repeat one of its words.
    if (is_long and not is_a_name) or "___" in spoken.card.question:
        return None
    if not has_phrase(spoken.question, _core(spoken.right, telling)):
        return None
    if _numbers_something_else(spoken):
        return None
    # A question that names a wrong answer too leaves the players a choice.
    if any(
        (own := set(wrong) - FILLER - set(spoken.right)) and own <= asked for wrong in spoken.wrong
    ):
        return None
    message = f"The question gives away its right answer, {quoted(spoken.right_text)}."
    return ("question",), message, "Take that out of the question, or ask something else."


def _numbers_something_else(spoken: SpokenCard) -> bool:
    """Return whether the answer is a number that is there as in "Rocky 3" or "out of 11"."""
    number = spoken.right[0]
    is_a_sequel = len(number) == 1 and re.search(rf"\b[A-Z]\w+ {number}\b", spoken.card.question)
    return number.isdigit() and (
        bool(is_a_sequel)
        or any(has_phrase(spoken.question, (word, number)) for word in _BEFORE_A_NUMBER)
    )


def _core(words: Words, telling: frozenset[str]) -> Words:
    """Return the words from the first telling one to the last."""
    places = [at for at, word in enumerate(words) if word in telling]
    return words[places[0] : places[-1] + 1]


def _near_answers(spoken: SpokenCard) -> _Found:
    answers = spoken.card.answers
    for first, second in combinations(range(len(answers)), 2):
        texts = answers[first].text, answers[second].text
        words = spoken.answers[first], spoken.answers[second]
        if are_one_name(texts, words) and not is_about_spelling(spoken.card.question):
            message = f"{quoted(texts[0])} and {quoted(texts[1])} are one name spelt two ways."
            wrong = first if answers[second].right else second
            return ("answers", wrong), message, "Read aloud, they sound alike. Replace this one."
    return None


def _long_to_read(spoken: SpokenCard) -> _Found:
    text = " ".join([spoken.card.question, *(answer.text for answer in spoken.card.answers)])
    if len(text) < _HAN_LETTERS:
        return None
    words = sum(1 for word in UNSPACED.sub(" ", text).split() if _HAS_A_LETTER.search(word))
    share = words / _WORDS_BY_LANGUAGE.get(spoken.language, _WORDS)
    for letter in "".join(UNSPACED.findall(text)):
        is_thai, is_kana = letter < "\u3040", letter < "\u3400"
        share += 1 / (_THAI_LETTERS if is_thai else _KANA_LETTERS if is_kana else _HAN_LETTERS)
    if share <= 1:
        return None
    message = (
        f"The question and answers take about {math.ceil(share * _SECONDS)} seconds to read aloud."
    )
    cut = max(round(100 * (1 - 1 / share)), 1)
    return ("question",), message, f"Cut them by {cut}% or more, to {_SECONDS} seconds."


def _repeats_itself(spoken: SpokenCard) -> _Found:
    words, question = spoken.question, spoken.card.question
    # What ends in an exclamation is a quoted line.
    if len(words) - len(set(words)) < 2 or question.rstrip('"”_').endswith("!"):
        return None
    unquoted = _QUOTED_QUESTION.sub("", question)
    sentences = [set(spoken_words(each)) - FILLER for each in _SENTENCE_END.split(unquoted)]
    *earlier, last = [each for each in sentences if each] or [set()]
    half = len(words) // 2
    is_doubled = half > 2 and words[:half] == words[-half:]
    if is_doubled or any(
        len(each & last) >= max(_SHARED_BY_A_REPEAT * max(len(each), len(last)), 2)
        for each in earlier
    ):
        return ("question",), "The question is asked twice.", "Keep the better wording of the two."
    return None


def _lost_apostrophe(spoken: SpokenCard) -> _Found:
    if spoken.language != "en":
        return None
    texts = [(field, text) for field, text in spoken.card.printed_texts() if field != ("id",)]
    found = [(field, *pair) for field, text in texts for pair in lost_apostrophes(text)]
    if not found:
        return None
    fixes = {typed: meant for _, typed, meant in found}
    typed, meant = (listed([*map(quoted, words)]) for words in (fixes, fixes.values()))
    has = "has lost its apostrophe" if len(fixes) == 1 else "have lost their apostrophes"
    return found[0][0], f"{typed} {has}.", f"Write {meant}."


_FINDERS: dict[str, Callable[[SpokenCard], _Found]] = {
    "answer-in-question": _answer_in_question,
    "near-answers": _near_answers,
    "long-to-read": _long_to_read,
    "repeats-itself": _repeats_itself,
    "lost-apostrophe": _lost_apostrophe,
}


def lost_apostrophes(text: str) -> Iterator[tuple[str, str]]:
    """Yield each such word as it is typed, and as it was meant."""
    possessives = (
        word
        for word in _POSSESSIVE.finditer(text)
        if word[0].islower() or not _DETERMINER.search(text, 0, word.start())
    )
    for word in (*_LOST.finditer(text), *possessives):
        at = word.start(word.lastindex or 0)
        yield word[0], f"{text[word.start() : at]}'{text[at : word.end()]}"
