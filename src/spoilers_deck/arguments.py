"""Arguments that several jobs take alike."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from random import Random

from spoilers_deck.diagnostics import UsageError
from spoilers_deck.game.referee import TABLE_SIZES
from spoilers_deck.messages import did_you_mean, quoted

_MAX_BLEED_MM = 20


def seed_or_random(seed: int | None) -> int:
    """One short enough to type again."""
    return Random().randrange(1_000_000) if seed is None else seed


def check_table_size(players: int) -> None:
    if players not in TABLE_SIZES:
        raise UsageError(f"The game is for 3 to 6 players, not {players}.")


def checked_bleed(bleed: float) -> float:
    if not 0 <= bleed <= _MAX_BLEED_MM:
        raise UsageError(f"A bleed is 0 to {_MAX_BLEED_MM} millimetres, not {bleed:g}; 3 is usual.")
    return bleed


def check_choice(what: str, value: str, known: Sequence[str]) -> str:
    """`value` as one of an option's choices, in any case."""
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
    token = _option_namer.set(namer)
    try:
        yield
    finally:
        _option_namer.reset(token)
