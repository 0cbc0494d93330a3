"""Plays games between bots.

The referee scores each way that a turn can go once. After that, playing a turn is one draw from
those outcomes by their odds, which keeps a long run fast without a second copy of the rules.
"""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, permutations, product
from random import Random
from typing import NamedTuple

from spoilers_deck.game import referee
from spoilers_deck.game.referee import ANSWERS, PRICES, ROUNDS, Turn, Version
from spoilers_deck.model.deck import Card
from spoilers_deck.playtest.bots.strategies import Heard, Seat
from spoilers_deck.playtest.difficulty import KNOWLEDGE_BY_DIFFICULTY


class CardKinds:
    """Cards as the runner needs them. Those that play alike are one kind."""

    def __init__(self, cards: Sequence[Card], knowledge: float | None) -> None:
        numbers: dict[_Kind, int] = {}
        self.kind_of = [numbers.setdefault(_kind(card, knowledge), len(numbers)) for card in cards]
        self.kinds = list(numbers)


class _Kind(NamedTuple):
    right: int
    known: float
    longest: tuple[int, ...]
    shortest: tuple[int, ...]


class _Answering(NamedTuple):
    picks: tuple[int, ...]
    group: int | None
    # Its place among all combinations of picks, and its chance once those are made.
    combination: int
    share: float


class _Pricing(NamedTuple):
    """One way to price a card, with the odds and the points of each way to answer it."""

    odds: Sequence[float]
    points: Sequence[int]
    extra_after: int
    prices: tuple[int, ...]
    right: int


class Played(NamedTuple):
    """Scores are one byte a seat, with extra points."""

    scores: bytes
    before_last_round: bytes
    extra: list[int]
    moves: list[tuple[int, _Pricing, int]]


def play_games(
    kinds: CardKinds, version: Version, seats: Sequence[Seat], games: int, rng: Random
) -> Iterator[Played]:
    players, draw, kind_of = len(seats), rng.random, kinds.kind_of
    table = _Table(kinds, version, seats)
    # By Spoiler, extra points held, and kind of card.
    pricings = [
        [_Lazy(partial(table.pricings, seat, held)) for held in range(referee.EXTRA_CAP + 1)]
        for seat in range(players)
    ]
    pack = list(range(len(kind_of)))
    for _ in range(games):
        # Every seat's points in one number, a byte each, so that a turn is one addition.
        points = dealt = 0
        extra, moves = [0] * players, []
        for _ in range(ROUNDS):
            before = points, extra.copy()
            for seat in range(players):
                drawn = dealt + int(draw() * (len(pack) - dealt))
                card = pack[drawn]
                pack[drawn], pack[dealt] = pack[dealt], card
                dealt += 1
                options = pricings[seat][extra[seat]][kind_of[card]]
                pricing = options[int(draw() * len(options))]
                answering = bisect(pricing.odds, draw())
                points += pricing.points[answering]
                extra[seat] = pricing.extra_after
                moves.append((card, pricing, answering))
        yield Played(_scores(points, extra), _scores(*before), extra, moves)


def turns_of(played: Played, version: Version) -> Iterator[Turn]:
    """The game as the referee would be told it. A card is its place in the stock."""
    answerings = _answerings(version, len(played.scores) - 1)
    for card, pricing, index in played.moves:
        picks, group, *_ = answerings[index]
        yield Turn(card, pricing.right, pricing.prices, picks, group)


def _scores(points: int, extra: list[int]) -> bytes:
    return (points + int.from_bytes(extra, "little")).to_bytes(len(extra), "little")


def _kind(card: Card, knowledge: float | None) -> _Kind:
    lengths = [len(answer.text) for answer in card.answers]
    known = KNOWLEDGE_BY_DIFFICULTY[card.difficulty] if knowledge is None else knowledge
    shortest = referee.leaders([-length for length in lengths])
    return _Kind(card.right, known, referee.leaders(lengths), shortest)


class _Lazy(dict[int, list[_Pricing]]):
    """Works each value out when it is first needed."""

    def __init__(self, work_out: Callable[[int], list[_Pricing]]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> list[_Pricing]:
        self[key] = self._work_out(key)
        return self[key]


class _Table:
    def __init__(self, kinds: CardKinds, version: Version, seats: Sequence[Seat]) -> None:
        self._kinds, self._version, self._seats = kinds.kinds, version, seats
        self._priced = cache(self._price)
        self._hunters = [
            tuple(seats[seat] for seat in referee.hunters(spoiler, len(seats)))
            for spoiler in range(len(seats))
        ]

    def pricings(self, spoiler: int, held: int, kind_number: int) -> list[_Pricing]:
        kind = self._kinds[kind_number]
        stakes, players = self._seats[spoiler].spoiler(held), len(self._seats)
        return [
            _Pricing(
                self._priced(kind, prices, self._hunters[spoiler]),
                _points(self._version, players, spoiler, kind.right, stake),
                referee.extra_after(held, stake),
                prices,
                kind.right,
            )
            for prices in permutations(PRICES)
            if (stake := prices[kind.right]) in stakes
        ]

    def _price(
        self, kind: _Kind, prices: tuple[int, ...], hunters: tuple[Seat, ...]
    ) -> Sequence[float]:
        heard = Heard(prices, kind.longest, kind.shortest)
        guesses = tuple(
            (min(kind.known + seat.expertise, 1), seat.hunter(heard)) for seat in hunters
        )
        return _odds(self._version, kind.right, guesses)


@cache
def _answerings(version: Version, hunters: int) -> list[_Answering]:
    """Every way to answer. A draw that bots settle by lot is one way for each tied answer."""
    ways = []
    for combination, picks in enumerate(product(ANSWERS, repeat=hunters)):
        tied = () if version is Version.FULL_THROTTLE else referee.group_choices(version, picks)
        if len(tied) > 1:
            ways += [_Answering(picks, group, combination, 1 / len(tied)) for group in tied]
        else:
            ways.append(_Answering(picks, None, combination, 1))
    return ways


@lru_cache(maxsize=2048)
def _odds(
    version: Version, right: int, guesses: tuple[tuple[float, tuple[int, ...]], ...]
) -> list[float]:
    """Running totals of chance. A Hunter who knows the card is right, and any other guesses."""
    chances = [1.0]
    for known, guess in guesses:
        own = [(1 - known) / len(guess) if answer in guess else 0 for answer in ANSWERS]
        own[right] += known
        chances = [so_far * chance for so_far in chances for chance in own]
    ways = _answerings(version, len(guesses))
    totals = list(accumulate([chances[way.combination] * way.share for way in ways]))
    return [total / totals[-1] for total in totals]


@cache
def _points(version: Version, players: int, spoiler: int, right: int, stake: int) -> list[int]:
    """What each way to answer scores, a byte a seat."""
    return [
        int.from_bytes(won[-spoiler:] + won[:-spoiler], "little")
        for won in _points_from_spoiler(version, players, right, stake)
    ]


@cache
def _points_from_spoiler(
    version: Version, players: int, right: int, stake: int
) -> list[tuple[int, ...]]:
    prices = (stake,) * len(ANSWERS)
    return [
        referee.turn_points(version, players, Turn(None, right, prices, way.picks, way.group))
        for way in _answerings(version, players - 1)
    ]
