"""Games in which the first seat differs from the others in one way, to see what that is worth."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from spoilers_deck.deck import statistics, tells
from spoilers_deck.deck.statistics import Estimate
from spoilers_deck.game.referee import ANSWERS, LETTERS, Version
from spoilers_deck.playtest.bots.outcomes import CardKinds
from spoilers_deck.playtest.bots.plan import Plan, Setup
from spoilers_deck.playtest.bots.runner import play_games
from spoilers_deck.playtest.bots.strategies import HUNTERS, SPOILERS, HunterBot, Seat
from spoilers_deck.playtest.findings import Finding
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.support import progress

EXPERTISE = 0.2
# However long the main run is, these stay this short.
_MAX_GAMES = 2000
_MAX_STRATEGY_GAMES = 400
_USUAL_TABLE = 4


class _FirstSeat(NamedTuple):
    points: Estimate
    # Its points less the mean of the others'.
    lead: Estimate
    wins: Estimate


@dataclass(frozen=True, kw_only=True)
class Strategies:
    """`leads[pricing][guessing]` is one player's lead over others who price at random."""

    players: int
    mode: str
    captain: bool
    games: int
    leads: dict[str, dict[str, Estimate]]

    def to_json(self) -> dict[str, Any]:
        """Return the table as `playtest` writes it in JSON."""
        leads = {
            pricing: {guessing: lead._asdict() for guessing, lead in row.items()}
            for pricing, row in self.leads.items()
        }
        return vars(self) | {"leads": leads}


class Experiments:
    def __init__(self, pile: Pile, kinds: CardKinds, plan: Plan) -> None:
        self._pile, self._kinds, self._plan = pile, kinds, plan
        tables = {setup.players for setup in plan.setups}
        self._players = min(tables, key=lambda players: abs(players - _USUAL_TABLE))

    def expert_wins(self, setup: Setup) -> Estimate:
        first, *others = self._plan.seats(setup.players)
        seats = [first._replace(expertise=EXPERTISE), *others]
        return self._play(setup, seats, min(self._plan.games, _MAX_GAMES), "expert").wins

    def strategies(self) -> Iterator[Strategies]:
        """Yield, for each version, what each way of pricing gains against each way of guessing."""
        games = min(self._plan.games, _MAX_STRATEGY_GAMES)
        setups = [setup for setup in self._plan.setups if setup.players == self._players]
        for setup in progress.tracked("Comparing strategies", setups, every=1):
            leads = {
                pricing: {
                    guessing: self._lead(setup, pricing, guessing, games) for guessing in HUNTERS
                }
                for pricing in SPOILERS
            }
            mode, captain = setup.version.mode, setup.version.captain
            yield Strategies(
                players=setup.players, mode=mode, captain=captain, games=games, leads=leads
            )

    def _lead(self, setup: Setup, pricing: str, guessing: str, games: int) -> Estimate:
        if pricing == "random":
            return Estimate(0, 0, 0)  # All the seats are alike, so any lead would be noise.
        other = Seat(hunter=HUNTERS[guessing])
        seats = [other._replace(spoiler=SPOILERS[pricing]), *[other] * (setup.players - 1)]
        return self._play(setup, seats, games, f"{pricing}/{guessing}").lead

    def tell_findings(self) -> Iterator[Finding]:
        """Yield the tells that `validate` finds, with what each is worth in games."""
        for deck in self._pile.decks:
            where = f" in {deck.title}" if len(self._pile.decks) > 1 else ""
            for kind, find in (("position", tells.position_tell), ("length", tells.length_tell)):
                if tell := find(deck.cards):
                    yield self._tell(f"{kind}-tell", tell, where)

    def _tell(self, name: str, tell: tells.Tell, where: str) -> Finding:
        # In a group, all share one answer, so only in Full Throttle can one Hunter profit alone.
        setup, (habit, bot) = Setup(self._players, Version.FULL_THROTTLE), _exploit(tell)
        others = [Seat()] * (setup.players - 1)
        honest = self._play(setup, [Seat(), *others], _MAX_GAMES, "honest")
        exploiter = self._play(setup, [Seat(hunter=bot), *others], _MAX_GAMES, habit)
        gain, fair = statistics.difference(exploiter.points, honest.points), 1 / setup.players
        worth = "gains no more than luck would explain"
        if gain.differs_from(0):
            worth = (
                f"gains {gain.value:.1f} ±{gain.margin:.1f} points a game, and wins "
                f"{exploiter.wins.value:.0%} ±{exploiter.wins.margin * 100:.0f} of games "
                f"instead of {fair:.0%}"
            )
        return Finding(
            id=name,
            headline=f"Hunters can do well{where} by {habit}.",
            evidence=f"{tell.statement} In Full Throttle for {setup.players}, one who does so when "
            f"in doubt {worth}.",
            fix=tell.fix,
            cards=self._pile.names_of(tell.hits) if tell.is_excess else (),
            figures={
                "points_gain": gain._asdict(),
                "win_share": exploiter.wins._asdict(),
                "fair_win_share": fair,
            },
        )

    def _play(self, setup: Setup, seats: Sequence[Seat], games: int, purpose: str) -> _FirstSeat:
        points, leads, wins = Counter[int](), Counter[int](), 0.0
        rng = self._plan.rng(setup, purpose)
        played = play_games(self._kinds, setup.version, seats, games, rng, talks=self._plan.talks)
        for scores, *_ in played:
            own = scores[0]
            points[own] += 1
            leads[own * len(scores) - sum(scores)] += 1
            if own == max(scores):
                wins += 1 / scores.count(own)
        lead = statistics.mean(leads, scale=1 / (setup.players - 1))
        return _FirstSeat(statistics.mean(points), lead, statistics.share(wins, games))


def _exploit(tell: tells.Tell) -> tuple[str, HunterBot]:
    if tell.what == "longest":
        return "picking the longest answer", HUNTERS["longest"]
    if tell.what == "shortest":
        return "picking the shortest answer", lambda clues: clues.shortest
    picks = tuple(answer for answer in ANSWERS if (LETTERS[answer] == tell.what) == tell.is_excess)
    return f"{'picking' if tell.is_excess else 'avoiding'} {tell.what}", lambda clues: picks
