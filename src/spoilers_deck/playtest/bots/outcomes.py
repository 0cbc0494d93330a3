"""Tables of every way that a turn can go, with the odds and the points of each.

A turn has few possible outcomes: five Hunters can pick in only 243 ways. So the referee scores
each outcome once, here. The runner then plays a turn by drawing one outcome by its odds, which is
fast and needs no second copy of the rules.

For example, two Hunters who each know a card half of the time, and otherwise guess, are each right
two times in three. The outcome "both are right" then has odds of 4/9, and in Full Throttle it
scores the stake for each of them and nothing for the Spoiler.

Points are *packed*: one integer holds a byte for each seat, the first seat's lowest. Adding two
packed numbers adds up every seat's points at once. No score reaches 256, so no byte overflows.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, permutations, product
from typing import NamedTuple

from spoilers_deck.deck.model import Card
from spoilers_deck.deck.tells import answer_length
from spoilers_deck.game import referee
from spoilers_deck.game.referee import ANSWERS, PRICES, Turn, Version
from spoilers_deck.playtest.bots.strategies import Clues, Seat
from spoilers_deck.playtest.difficulty import KNOWLEDGE_BY_DIFFICULTY


class CardKind(NamedTuple):
    """All that matters about a card to a bot. Cards of one kind share their tables."""

    right: int
    chance_known: float
    longest: tuple[int, ...]
    shortest: tuple[int, ...]


class CardKinds:
    """The different kinds in a pile of cards. `kind_of` has each card's place in `kinds`."""

    def __init__(self, cards: Sequence[Card], knowledge: float | None) -> None:
        numbers: dict[CardKind, int] = {}
        self.kind_of = [numbers.setdefault(_kind(card, knowledge), len(numbers)) for card in cards]
        self.kinds = list(numbers)


class Outcome(NamedTuple):
    """One way for the Hunters to answer. `group` is set only where the votes are a draw."""

    picks: tuple[int, ...]
    group: int | None
    # The place of `picks` among all combinations of picks.
    combination: int
    # Its chance once those picks are made: less than 1 where a draw is settled at random.
    share: float


class PricedCard(NamedTuple):
    """A card with its prices set. The two lists have an entry for each of `all_outcomes`."""

    # Running totals from 0 to 1, so that a random number picks an outcome by bisection.
    odds: Sequence[float]
    packed_points: Sequence[int]
    # The Spoiler's extra points after the turn.
    extra_after: int
    prices: tuple[int, ...]
    right: int


class OutcomeTables:
    """Works out the tables for one version of the game and one group of bots."""

    def __init__(
        self, kinds: CardKinds, version: Version, seats: Sequence[Seat], *, talks: bool
    ) -> None:
        self._talks = talks and version is not Version.FULL_THROTTLE
        self._kinds, self._version, self._seats = kinds.kinds, version, seats
        self._cached_odds = cache(self._odds)
        self._hunters = [
            tuple(seats[seat] for seat in referee.hunters(spoiler, len(seats)))
            for spoiler in range(len(seats))
        ]

    def pricings(self, spoiler: int, extra_held: int, kind_number: int) -> list[PricedCard]:
        """Return each way in which the Spoiler's bot may price a card of this kind."""
        kind = self._kinds[kind_number]
        stakes, players = self._seats[spoiler].spoiler(extra_held), len(self._seats)
        return [
            PricedCard(
                self._cached_odds(kind, prices, self._hunters[spoiler]),
                _packed_points(self._version, players, spoiler, kind.right, stake),
                referee.extra_after(extra_held, stake),
                prices,
                kind.right,
            )
            for prices in permutations(PRICES)
            if (stake := prices[kind.right]) in stakes
        ]

    def _odds(
        self, kind: CardKind, prices: tuple[int, ...], hunters: tuple[Seat, ...]
    ) -> Sequence[float]:
        clues = Clues(prices, kind.longest, kind.shortest)
        guesses = tuple(
            (min(kind.chance_known + seat.expertise, 1), seat.hunter(clues)) for seat in hunters
        )
        return _running_odds(self._version, kind.right, guesses, self._talks)


def _kind(card: Card, knowledge: float | None) -> CardKind:
    lengths = [answer_length(answer) for answer in card.answers]
    known = KNOWLEDGE_BY_DIFFICULTY[card.difficulty] if knowledge is None else knowledge
    shortest = referee.leaders([-length for length in lengths])
    return CardKind(card.right, known, referee.leaders(lengths), shortest)


@cache
def all_outcomes(version: Version, hunters: int) -> list[Outcome]:
    """Return every way to answer. A draw gives one outcome for each of the tied answers."""
    outcomes = []
    for combination, picks in enumerate(product(ANSWERS, repeat=hunters)):
        tied = () if version is Version.FULL_THROTTLE else referee.group_choices(version, picks)
        if len(tied) > 1:
            outcomes += [Outcome(picks, group, combination, 1 / len(tied)) for group in tied]
        else:
            outcomes.append(Outcome(picks, None, combination, 1))
    return outcomes


@lru_cache(maxsize=2048)
def _running_odds(
    version: Version, right: int, guesses: tuple[tuple[float, tuple[int, ...]], ...], talks: bool
) -> list[float]:
    """Return the running total of the outcomes' chances.

    `guesses` has, for each Hunter, the chance of knowing the card and the answers that they would
    otherwise guess among. In a group that `talks`, all are right if any knows.
    """
    chances = [1.0]
    for known, guess in guesses:
        own = [(1 - known) / len(guess) if answer in guess else 0 for answer in ANSWERS]
        own[right] += 0 if talks else known
        chances = [so_far * chance for so_far in chances for chance in own]
    if talks:
        combinations = list(product(ANSWERS, repeat=len(guesses)))
        chances[combinations.index((right,) * len(guesses))] += 1 - sum(chances)
    outcomes = all_outcomes(version, len(guesses))
    totals = list(
        accumulate([chances[outcome.combination] * outcome.share for outcome in outcomes])
    )
    return [total / totals[-1] for total in totals]


@cache
def _packed_points(
    version: Version, players: int, spoiler: int, right: int, stake: int
) -> list[int]:
    """Return what each outcome scores, packed by seat."""
    return [
        int.from_bytes(won[-spoiler:] + won[:-spoiler], "little")
        for won in _points_from_spoiler(version, players, right, stake)
    ]


@cache
def _points_from_spoiler(
    version: Version, players: int, right: int, stake: int
) -> list[tuple[int, ...]]:
    """Ask the referee what each outcome scores, for the Spoiler and then each Hunter."""
    prices = (stake,) * len(ANSWERS)
    return [
        referee.turn_points(
            version, players, Turn(None, right, prices, outcome.picks, outcome.group)
        )
        for outcome in all_outcomes(version, players - 1)
    ]
