"""Helpers for writing messages: quoting, counting, listing and suggesting."""

from collections.abc import Iterable, Sequence
from functools import lru_cache


def quoted(text: str, limit: int = 60) -> str:
    """Return a user's text in quotes, on one line, shortened to `limit` characters."""
    text = " ".join(text[: limit * 4].split())
    return f'"{text}"' if len(text) <= limit else f'"{text[: limit - 3]}..."'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(words: Sequence[str], last: str = "and", limit: int = 12) -> str:
    """Join words as in "a, b and c". Beyond `limit` words, say how many more there are."""
    if len(words) > limit:
        words = [*words[: limit - 1], f"{len(words) - limit + 1:,} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def closest_match(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """Return the known word that `word` is probably a misspelling of, if any."""
    return _closest_match(word[:80].lower(), tuple(known), cutoff)


# The same typo is often made on every card.
@lru_cache(maxsize=1024)
def _closest_match(word: str, known: tuple[str, ...], cutoff: float) -> str | None:
    from difflib import get_close_matches

    by_lower = {candidate.lower(): candidate for candidate in known}
    matches = get_close_matches(word, by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, known: Sequence[str]) -> str:
    match = closest_match(word, known)
    return f"Did you mean `{match}`?" if match else f"Choose from {listed(known, 'or', 30)}."
