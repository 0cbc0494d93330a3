"""Tells which film a card is about, from its `movie` or else from its question."""

import re

from spoilers_deck.checking.advice.spoken_card import Heard, Words, heard_words, without_article
from spoilers_deck.deck.typography import ITALICS

_WORD = r"[A-Z0-9][\w'’&:!-]*"
_TITLE = rf"{_WORD}(?: (?:(?:of|the|and|in|on|a|to|for|at|with|from|vs\.?) )*{_WORD})*"
_QUOTED = r"[\"“«]([^\"”»]{2,60})[\"”»]"
_YEAR_AFTER = re.compile(r" \(\d{4}\)$")
_NAMED = re.compile(
    rf"\b(?:[Mm]ovie|[Ff]ilm|comedy|drama|thriller|musical|classic),? (?:{_QUOTED}|({_TITLE}))"
    rf"|^In (?!\d{{4}}\b)(?:{_QUOTED}|({_TITLE}))"
    rf"|\bin (?:{_QUOTED}|(?!\d{{4}}\b)({_TITLE})(?=\?$))"
)
_ASKS_FOR_A_FILM = re.compile(
    r"\b(?:which|what|this|name the)(?: (?!(?:is|was|the|in|did|does|from)\b)\S+){0,4} "
    r"(?:movie|film)s?\b(?! (?:director|star|character|act|studio|producer|critic|villain))"
    r"|\b(?:qué|cuál|quel|welche[mnr]?|quale|que|qual) (?:película|film|filme)\b",
    re.IGNORECASE,
)


def film_of(heard: Heard) -> Words:
    """Return the title of the card's film, or nothing if it is not clear."""
    card = heard.card
    if card.movie:
        return without_article(heard_words(_YEAR_AFTER.sub("", card.movie)))
    named = ITALICS.search(card.question) or _NAMED.search(card.question)
    if named:
        return without_article(heard_words(named[named.lastindex or 0]))
    return ()


def asks_for_a_film(heard: Heard) -> bool:
    return bool(_ASKS_FOR_A_FILM.search(heard.card.question)) or (
        film_of(heard) == without_article(heard.right)
    )
