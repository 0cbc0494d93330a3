"""How a deck plays at one table size, in one version."""

from dataclasses import dataclass
from typing import Any

from spoilers_deck.deck import statistics
from spoilers_deck.deck.statistics import Estimate
from spoilers_deck.game.referee import cards_needed
from spoilers_deck.playtest.bots.plan import Setup
from spoilers_deck.playtest.bots.tally import Tally


@dataclass(frozen=True, kw_only=True)
class SetupResult:
    """Many games of one table size and version. Lists run by seat."""

    players: int
    mode: str
    captain: bool
    games: int
    mean_scores: tuple[float, ...]
    win_shares: tuple[float, ...]
    tie_rate: float
    # The 10th, 50th and 90th percentiles of all final scores.
    score_spread: tuple[int, ...]
    mean_margin: float
    # Of games with one leader after two rounds, the share that this leader does not win.
    comeback_rate: float
    # The share of players who reach the cap of extra points.
    cap_rate: float
    # What the first seat wins, were it to know more. Not measured for a single game.
    expert_win_share: float | None
    games_per_deck: int
    # The 95% interval of each figure above that has one, by its name.
    intervals: dict[str, Estimate]
    win_intervals: tuple[Estimate, ...]

    def to_json(self) -> dict[str, Any]:
        """Return the figures as `playtest` writes them in JSON."""
        figures = {name: value for name, value in vars(self).items() if name != "win_intervals"}
        intervals: dict[str, Any] = {name: list(each[1:]) for name, each in self.intervals.items()}
        intervals["win_shares"] = [list(each[1:]) for each in self.win_intervals]
        lists = {name: list(value) for name, value in figures.items() if isinstance(value, tuple)}
        return figures | lists | {"intervals": intervals}


def setup_result(setup: Setup, tally: Tally, expert: Estimate | None, cards: int) -> SetupResult:
    """Turn the totals of one setup's games into figures with intervals."""
    games, seats = tally.games, range(setup.players)
    wins = tuple(statistics.share(tally.wins(seat), games) for seat in seats)
    intervals = {
        "tie_rate": statistics.share(tally.ties, games),
        "mean_margin": statistics.mean(tally.margins),
        "comeback_rate": statistics.share(tally.lost_leads, tally.clear_leads),
        "cap_rate": statistics.share(tally.capped, games * setup.players),
        **({"expert_win_share": expert} if expert else {}),
    }
    return SetupResult(
        players=setup.players,
        mode=setup.version.mode,
        captain=setup.version.captain,
        games=games,
        mean_scores=tally.mean_scores(),
        win_shares=tuple(each.value for each in wins),
        tie_rate=intervals["tie_rate"].value,
        score_spread=tuple(statistics.percentile(tally.scores, part) for part in (0.1, 0.5, 0.9)),
        mean_margin=intervals["mean_margin"].value,
        comeback_rate=intervals["comeback_rate"].value,
        cap_rate=intervals["cap_rate"].value,
        expert_win_share=expert.value if expert else None,
        games_per_deck=cards // cards_needed(setup.players),
        intervals=intervals,
        win_intervals=wins,
    )
