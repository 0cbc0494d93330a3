"""Splits text into words that can be compared."""

import re
import unicodedata

from spoilers_deck.analysis.entities import decode_entities

FILLER = frozenset(
    """
    a an the of in on at to for from by with as and or is was were are be been do does did has had
    have it its this that these those his her their he she they which what who whom whose following
    movie movies film films name named called title titled actor actress character role one s
    el la los las un una de del en y que quien cual es al le les des du et est quel quelle qui dans
    der die das den dem ein eine und ist wer welche welcher im von
    """.split()  # noqa: SIM905 - as a list it would fill a page
)
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]+")
_WORD = re.compile(r"[^\W_]+(?:[\u0900-\u0dff\u0e00-\u0eff]+[^\W_]*)*")
_ACCENT_OR_APOSTROPHE = re.compile("[\u0300-\u036f'’]")


def words_of(text: str) -> list[str]:
    """Return the words without accents or apostrophes. Unspaced scripts give pairs of letters."""
    if not text.isascii() or "&" in text:
        text = unicodedata.normalize("NFKD", decode_entities(text))
        text = UNSPACED.sub(lambda run: f" {' '.join(_pairs(run[0]))} ", text)
    return _WORD.findall(_ACCENT_OR_APOSTROPHE.sub("", text))


def _pairs(run: str) -> list[str]:
    return [run[at : at + 2] for at in range(max(len(run) - 1, 1))]
