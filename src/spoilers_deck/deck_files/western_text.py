"""Whether text read as Windows-1252 looks like a Western European language."""

import re
from itertools import islice

_ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸ"
_LETTER = f"[A-Za-z{_ACCENTED}]"
_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]{0,40}[^\x00-\x7f][^\x00-@\[-`{-\x7f]{0,40}")
_ALPHABETS = (
    set("àâæçéèêëîïôœùûüÿ"),  # French, Dutch
    set("áéíóúüñ"),  # Spanish, Irish
    set("áâãàçéêíóôõúü"),  # Portuguese
    set("àèéìíîòóùúïüç"),  # Italian, Catalan
    set("äöüßé"),  # German
    set("åäöéšž"),  # Swedish, Finnish
    set("æøåéóòô"),  # Danish, Norwegian
    set("áðéíóúýþæöø"),  # Icelandic, Faroese
)
# Spellings that arise when another alphabet is read as this one.
_UNLIKELY = re.compile(
    rf"""
    [{_ACCENTED}]{{4}} | ^[{_ACCENTED}]{{3}}$         # Cyrillic, Greek, Hebrew, Arabic
    | [a-zß-ÿ][À-ÞŒŠŽŸ]                               # a capital inside a word: Mac, DOS
    | {_LETTER}[‚ƒ„†‡ˆ‰˜¡¢£¤¥¦§¨©¬¯±µ¶¸¹³º¼½¾¿÷]{_LETTER}  # a sign inside a word: Polish
    | ^[a-z]{{3,}}[³¹¿] | ^[³£][a-z]{{2}}
    | [ƒˆ˜¤¦¨¬¯¸÷]
    | ì[a-z] | ù[a-z] | ^[èÈ][a-z]{{2}} | [øØ][iíeá] | õ(?!e)   # Czech, Hungarian
    | [ýÝ][a-z]*[ýþðçü] | [a-z]þ | [a-z]{{2}}ý\b | [üç][a-z]*[ýð]   # Turkish
    """,
    re.VERBOSE,
)
_WORDS_JUDGED = 5_000
_MAX_UNLIKELY = 0.12


def foreign_word(text: str) -> re.Match[str] | None:
    """Return the first word that suggests another encoding, if there are enough of them."""
    words = list(islice(_WORD.finditer(text), _WORDS_JUDGED))
    unlikely = [word for word in words if _is_unlikely(word[0])]
    if len(unlikely) > _MAX_UNLIKELY * len(words):
        return unlikely[0]
    return next((word for word in words if "\ufffd" in word[0]), None)


def _is_unlikely(word: str) -> bool:
    accented = set(re.findall(f"[{_ACCENTED}]", word.lower()))
    return bool(_UNLIKELY.search(word)) or not any(accented <= known for known in _ALPHABETS)
