"""The bots. Each returns the choices that it likes equally, and the runner picks one at random."""

from collections.abc import Callable
from typing import NamedTuple

from spoilers_deck.game.referee import ANSWERS, EXTRA_CAP, EXTRA_STAKE, PRICES

# How a group reaches its one answer.
GROUPS = ("vote", "talk")


class Clues(NamedTuple):
    """All that a Hunter has to guess by. The asterisk is not in it."""

    prices: tuple[int, ...]
    longest: tuple[int, ...]
    shortest: tuple[int, ...]


# From the extra points held, to stakes. The wrong answers share the other prices at random.
SpoilerBot = Callable[[int], tuple[int, ...]]
HunterBot = Callable[[Clues], tuple[int, ...]]

SPOILERS: dict[str, SpoilerBot] = {
    "random": lambda held: PRICES,
    "greedy": lambda held: (3,),
    "stingy": lambda held: (1,),
    "bluffer": lambda held: (EXTRA_STAKE,) if held < EXTRA_CAP else PRICES,
}
HUNTERS: dict[str, HunterBot] = {
    "random": lambda clues: ANSWERS,
    "greedy": lambda clues: (clues.prices.index(3),),
    "cautious": lambda clues: (clues.prices.index(1),),
    "longest": lambda clues: clues.longest,
    "first": lambda clues: (0,),
}


class Seat(NamedTuple):
    spoiler: SpoilerBot = SPOILERS["random"]
    hunter: HunterBot = HUNTERS["random"]
    # Added to the chance of knowing each card.
    expertise: float = 0
