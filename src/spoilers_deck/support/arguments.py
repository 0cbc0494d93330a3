"""Checks the arguments of jobs, and names them in messages."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from random import Random
from typing import Any

from spoilers_deck.game.referee import PLAYER_COUNTS
from spoilers_deck.support.diagnostics import UsageError
from spoilers_deck.support.messages import did_you_mean, quoted

_MAX_BLEED_MM = 20


def seed_or_random(seed: int | None) -> int:
    """Return the seed, or a random one that is short enough to type again."""
    return Random().randrange(1_000_000) if seed is None else seed


def checked_player_count(players: object) -> int:
    size = as_whole_number("players", players)
    if size not in PLAYER_COUNTS:
        raise UsageError(f"The game is for 3 to 6 players, not {size}.")
    return size


def checked_bleed(value: object) -> float:
    """Return a bleed in millimetres, or refuse one that no printer could need."""
    bleed = as_number("bleed", value)
    if not 0 <= bleed <= _MAX_BLEED_MM:
        raise UsageError(f"A bleed is 0 to {_MAX_BLEED_MM} millimetres, not {bleed:g}; 3 is usual.")
    return bleed


def check_choice(what: str, value: str, known: Sequence[str]) -> str:
    """Return the choice that `value` names, in any letter case, or refuse it."""
    choice = str(value).strip().lower()
    if choice not in known:
        raise UsageError(f"{quoted(str(value))} is not {what}. {did_you_mean(choice, known)}")
    return choice


def _as_keyword(name: str, value: str | None) -> str:
    return f"`{name}`" if value is None else f"`{name}={value}`"


OptionNamer = Callable[[str, str | None], str]
_option_namer: ContextVar[OptionNamer] = ContextVar("option_namer", default=_as_keyword)


def option(name: str, value: str | None = None) -> str:
    """Return an option as the caller would write it, for use in a message.

    `name` is the job's keyword argument. The command line turns it into its own flag.
    """
    return _option_namer.get()(name, value)


@contextmanager
def naming_options(namer: OptionNamer) -> Iterator[None]:
    """Let `namer` spell the options in all messages made inside this block."""
    token = _option_namer.set(namer)
    try:
        yield
    finally:
        _option_namer.reset(token)


def as_number(name: str, value: Any) -> float:
    """Return an argument as a number, or refuse it by name."""
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        raise UsageError(f"{option(name)} should be a number, not {_shown(value)}.") from None


def as_whole_number(name: str, value: Any) -> int:
    number = as_number(name, value)
    if not number.is_integer():
        raise UsageError(f"{option(name)} should be a whole number, not {_shown(value)}.")
    return int(number)


def as_path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise UsageError(f"{option(name)} should be a path, not {_shown(value)}.")
    return Path(value)


def as_list(value: object) -> list[Any]:
    """Return an argument that may be one item, several items or None as a list."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return list(value)
    return [] if value is None else [value]


def as_words(value: object) -> list[str]:
    """Return a list of words, which may also be given as one text with commas."""
    return value.split(",") if isinstance(value, str) else list(map(str, as_list(value)))


def _shown(value: object) -> str:
    return repr(value)[:60]


def nonblank_words(value: object) -> list[str]:
    """Return the words of a list. An empty list gives one empty word, which is then refused."""
    return [word.strip() for word in as_words(value) if word.strip()] or [""]
