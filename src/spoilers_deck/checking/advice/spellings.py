"""Tells whether two answers are one name spelt two ways."""

import re

from spoilers_deck.checking.advice.spoken_card import Words

_ABOUT_SPELLING = re.compile(
    r"\bspel|\bwritten\b|\bstyli[sz]|\b(?:correct|exact|proper) (?:\w+ )?(?:title|name)"
    r"|se escribe|s['’]écrit|orthograph|schreibt",
    re.IGNORECASE,
)
_SIGN = re.compile(r"[$£€¥%+#/<>=°]|(?<!\w)[-−](?=\d)")
_SAME_SOUND = (
    ("ph|(?<=e)v(?=e)", "f"),
    ("^mc", "mac"),
    ("ck|ch(?=r|ol)|c(?![eihy])", "k"),
    ("^geo(?=f)|^ge", "je"),
    ("^gi", "ji"),
    ("ew", "u"),
    ("^s(ea|haw|hau)n$", "shon"),
    ("z", "s"),
    ("(?<=[aeiou])h(?![aeiou])|(?<=t)h", ""),
    ("ie$|ey$|y", "i"),
    ("nne$", "n"),
    (r"(.)\1+", r"\1"),
)
_ROMAN_NUMBER = re.compile("[ivx]+")
# In a shorter word, another vowel makes another name: Tim and Tom.
_LONG_WORD = 6


def is_about_spelling(question: str) -> bool:
    return bool(_ABOUT_SPELLING.search(question))


def are_one_name(texts: tuple[str, str], words: tuple[Words, Words]) -> bool:
    """Return whether two answers differ only in spaces, accents, or letters that sound alike."""
    one, other = words
    if not (one and other):
        return False
    if one == other:
        return _SIGN.findall(texts[0]) == _SIGN.findall(texts[1])
    if len(one) != len(other):
        return (joined := "".join(one)) == "".join(other) and joined.isalpha()
    is_a_name = all(not text.islower() for text in texts)
    return is_a_name and all(map(_sound_alike, one, other))


def _sound_alike(one: str, other: str) -> bool:
    if one == other:
        return True
    if abs(len(one) - len(other)) > 2 or (one[0] != other[0] and one[0] not in "ckfpszgj"):
        return False
    if not (one + other).isalpha() or any(map(_ROMAN_NUMBER.fullmatch, (one, other))):
        return False
    if min(len(one), len(other)) < 3:
        return False
    is_short = min(len(one), len(other)) < _LONG_WORD
    one, other = _sound(one), _sound(other)
    # Another ending makes another name: Robert and Roberta, Alien and Aliens.
    if one == other or is_short or one[-1] != other[-1]:
        return one == other
    from rapidfuzz.distance import OSA

    consonants = (re.sub("[aeiou]", "", each) for each in (one, other))
    return len(set(consonants)) == 1 and OSA.distance(one, other, score_cutoff=1) <= 1


def _sound(word: str) -> str:
    for pattern, replacement in _SAME_SOUND:
        word = re.sub(pattern, replacement, word)
    return word
