r"""How a deck with `typography` spells italics: `_The Shining_`, and `\_` for an underscore."""

import re
from collections.abc import Callable, Iterable

from spoilers_deck.model.deck import Card
from spoilers_deck.model.marker import Answer

_ITALICS = re.compile(r"(?<![\w\\])_(?=[^\s_])(.+?)(?<=[^\s\\_])_(?!\w)", re.DOTALL)
_NEEDS_ESCAPE = re.compile(r"(?<!\w)_(?!_)|(?<!_)_(?!\w)|(?<=\\)_")

# Some text, and whether it is in italics.
Span = tuple[str, bool]


def read_italics(typed: str) -> list[Span]:
    """Split typed text into upright and italic spans."""
    parts = _ITALICS.split(typed) if "_" in typed else [typed]
    return [(part.replace("\\_", "_"), n % 2 == 1) for n, part in enumerate(parts) if part]


def write_italics(spans: Iterable[Span]) -> str:
    """Spell spans as a deck does. Italics that start or end inside a word cannot be kept."""
    spans = list(spans)
    whole, typed, at = "".join(text for text, _ in spans), "", 0
    for text, is_italic in spans:
        words = text.strip()
        start = at + text.index(words)
        neighbours = whole[max(start - 1, 0) : start] + whole[start + len(words) :][:1]
        if is_italic and words and not re.search(r"\w", neighbours):
            typed += text.replace(words, f"_{escape(words)}_", 1)
        else:
            typed += escape(text)
        at += len(text)
    return typed if without_italics(typed) == whole else escape(whole)


def escape(text: str) -> str:
    """Return plain text spelt so that none of its underscores is taken for italics."""
    return _NEEDS_ESCAPE.sub(r"\\_", text) if "_" in text else text


def without_italics(typed: str) -> str:
    return "".join(text for text, _ in read_italics(typed))


def has_italics(card: Card) -> bool:
    texts = (card.question, *(answer.text for answer in card.answers), card.note or "")
    return any("_" in text and _ITALICS.search(text) for text in texts)


def respelt(card: Card, spell: Callable[[str], str]) -> Card:
    """Return the card with `spell` applied to each text that typography covers."""
    if "_" not in card.printed_words():
        return card
    return card.model_copy(
        update={
            "question": spell(card.question),
            "answers": tuple(Answer(spell(each.text), each.right) for each in card.answers),
            "note": card.note and spell(card.note),
        }
    )
