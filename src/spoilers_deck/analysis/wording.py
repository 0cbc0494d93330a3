"""Finds answers that depend on the others, or whose order must be kept."""

import re
from collections.abc import Sequence

from spoilers_deck.model.marker import Answer

_CATCH_ALL = re.compile(
    r"""
    (?:all|none?|both|neither|any|either|each)(?:\ (?:one|two|three|four))?
        \ (?:of\ )?(?:these|those|(?:the\ )?(?:above|below|others)|the\ (?=answers|options|choices))
        (?:\ ?(?:answers|options|choices|films|movies|actors|people))?(?:\ (?:are|is)\ \w+)?
    | (?:all|none|both|neither)\ (?:answers|options|choices)(?:\ (?:are|is)\ \w+)?
    | both | neither | neither\ one | (?:both|neither)\ of\ the\ two
    | the\ (?:first|last|other)\ two
    | (?:both\ |either\ |neither\ |answers\ )[a-d](?:,\ [a-d])?\ (?:and|&|n?or)\ [a-d]
    | [a-b](?:,\ b)?\ (?:and|&|or)\ [b-d]
    | (?:todas|todos|ninguna|ninguno)\ (?:de\ )?(?:las|los|estas|estos)
        (?:\ respuestas)?(?:\ anteriores)?
    | (?:toutes|aucune)\ (?:de\ )?(?:ces|les|des)\ réponses | les\ deux | ambos | ambas
    | (?:alle|keine)\ (?:der\ |dieser\ )?(?:antworten|genannten|davon)
    """,
    re.VERBOSE,
)
# These are plain answers to "How many?" or "Which of his ships?".
_CATCH_ALL_AFTER_THESE = re.compile(r"(?:all|none|both|neither)(?: three| four)?(?: of them)?")
_ASKS_OF_THE_OPTIONS = re.compile(r"\b(?:these|the following)\b", re.IGNORECASE)
_REFERENCE = re.compile(
    r"\bthe (?:above|former|latter)$|\b(?:same as|see|as in|not|only) (?:answer |option )?[a-c]\b$"
)
_AROUND_A_NUMBER = re.compile(
    r"\b(?:about|over|under|more|less|fewer|than|to|or|the|in|only|at|least|most)\b|s\b|\W"
)
_NUMBER_WORDS = {
    word: value
    for words in (
        "zero one two three four five six seven eight nine ten eleven twelve",
        "none first second third fourth fifth sixth seventh eighth ninth tenth",
        "never once twice thrice",
    )
    for value, word in enumerate(words.split())
}
_NUMBER = re.compile(rf"\d+(?:,\d{{3}}(?!\d))*(?:[.,:]\d+)?|\b(?:{'|'.join(_NUMBER_WORDS)})\b")


def is_catch_all(answer: str, question: str) -> bool:
    """Return whether an answer refers to the other answers, as "All of these" does."""
    if len(answer) > 60:
        return False
    words = " ".join(answer.casefold().split()).strip(".!")
    if _CATCH_ALL.fullmatch(words):
        return True
    return bool(_CATCH_ALL_AFTER_THESE.fullmatch(words) and _ASKS_OF_THE_OPTIONS.search(question))


def refer_to_each_other(answers: Sequence[str], question: str) -> bool:
    """Return whether any answer would lose its meaning in another order."""
    return any(
        is_catch_all(answer, question)
        or _CATCH_ALL_AFTER_THESE.fullmatch(answer.casefold().strip(".!"))
        or _REFERENCE.search(answer.casefold())
        for answer in answers
    )


def order_matters(answers: Sequence[Answer], question: str) -> bool:
    texts = [answer.text for answer in answers]
    return refer_to_each_other(texts, question) or _in_numeric_order(texts)


def _in_numeric_order(texts: Sequence[str]) -> bool:
    """Return whether the answers are rising or falling amounts: 2 days, 3 days, 5 days."""
    texts = [text.casefold() for text in texts]
    if not all(map(_NUMBER.search, texts)):
        return False
    values = [tuple(map(_value, _NUMBER.findall(text))) for text in texts]
    units = {_AROUND_A_NUMBER.sub("", _NUMBER.sub("", text)) for text in texts}
    are_amounts = len(units - {""}) <= 1 or all(_NUMBER.match(text.lstrip("$£€")) for text in texts)
    return are_amounts and sorted(set(values)) in (values, values[::-1])


def _value(number: str) -> float:
    if number in _NUMBER_WORDS:
        return _NUMBER_WORDS[number]
    return float(re.sub("[,:]", ".", re.sub(r",(?=\d{3}(?!\d))", "", number)))
