"""Plays a plan's setups, and gathers what they show."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from spoilers_deck.game.referee import FULL_BOX
from spoilers_deck.playtest.bots.experiments import Experiments, Strategies
from spoilers_deck.playtest.bots.outcomes import CardKinds
from spoilers_deck.playtest.bots.plan import Plan, Setup
from spoilers_deck.playtest.bots.runner import Played, play_games, turns_of
from spoilers_deck.playtest.bots.setups import SetupResult, Tally, setup_result
from spoilers_deck.playtest.findings import Finding, writing_findings
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.playtest.scorekeeper import BOT_NAMES, GameResult, Scorekeeper
from spoilers_deck.support import progress
from spoilers_deck.support.arguments import option
from spoilers_deck.support.diagnostics import Report
from spoilers_deck.support.messages import counted
from spoilers_deck.support.rule_names import ADVICE

OnGame = Callable[[Setup, int, GameResult], None]

# With fewer games than this, comparing strategies would show only noise.
_MIN_GAMES_TO_COMPARE = 50


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """The results of games between bots. `game` is set when exactly one was played."""

    title: str
    cards: int
    seed: int
    assumptions: str
    # Whether the seats have different bots. If not, any difference between seats is noise.
    seats_differ: bool
    setups: tuple[SetupResult, ...]
    strategies: tuple[Strategies, ...]
    findings: tuple[Finding, ...]
    advice: tuple[str, ...]
    game: GameResult | None
    reports: tuple[Report, ...] = ()

    @property
    def has_a_tell(self) -> bool:
        return any(finding.id not in ADVICE for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        """Return the results as `playtest` writes them in JSON."""
        return {
            "seed": self.seed,
            "assumptions": self.assumptions,
            "setups": [setup.to_json() for setup in self.setups],
            "strategies": [table.to_json() for table in self.strategies],
            "findings": [finding.to_json() for finding in self.findings],
            "advice": list(self.advice),
            **({"game": self.game.to_json()} if self.game else {}),
        }


def run(pile: Pile, plan: Plan, on_game: OnGame | None = None) -> Simulation:
    """Play every setup of the plan. `on_game` is called with each game."""
    kinds = CardKinds(pile.cards, plan.knowledge)
    experiments, total = Experiments(pile, kinds, plan), plan.games * len(plan.setups)
    single: list[GameResult] = []

    def games(setup: Setup, done: int) -> Iterator[Played]:
        seats = plan.seats(setup.players)
        played = play_games(
            kinds, setup.version, seats, plan.games, plan.rng(setup), talks=plan.talks
        )
        for number, game in enumerate(played, 1):
            if number % 200 == 0:
                progress.advance("Playing", done + number, total)
            if on_game:
                on_game(setup, number, _game_result(pile, setup, game))
            if total == 1:
                single.append(_game_result(pile, setup, game))
            yield game

    setups = tuple(
        setup_result(
            setup,
            Tally(setup.players, games(setup, index * plan.games)),
            experiments.expert_wins(setup) if plan.games > 1 else None,
            len(pile.cards),
        )
        for index, setup in enumerate(plan.setups)
    )
    findings = (*writing_findings(pile), *experiments.tell_findings())
    return Simulation(
        title=pile.title,
        cards=len(pile.cards),
        seed=plan.seed,
        assumptions=plan.assumptions,
        seats_differ=len(set(plan.spoilers)) > 1 or len(set(plan.hunters)) > 1,
        setups=setups,
        strategies=tuple(experiments.strategies()) if plan.games >= _MIN_GAMES_TO_COMPARE else (),
        findings=findings,
        advice=tuple(_advice(pile, findings)),
        game=single[0] if single else None,
    )


def _game_result(pile: Pile, setup: Setup, played: Played) -> GameResult:
    scorekeeper = Scorekeeper(pile, setup.version, BOT_NAMES[: setup.players])
    for turn in turns_of(played, setup.version):
        scorekeeper.play(turn)
    return scorekeeper.result(None, simulated=True)


def _advice(pile: Pile, findings: Sequence[Finding]) -> Iterator[str]:
    if findings:
        yield "Fix what was found, and playtest again."
    if len(pile.decks) == 1 and len(pile.cards) > 2 * FULL_BOX:
        yield f"This is more than a box holds: `build` picks a balanced {FULL_BOX} from it."
    if unrated := sum(card.difficulty is None for card in pile.cards):
        yield f"Give a `difficulty` to the {counted(unrated, 'card')} without one."
    yield (
        "Bots do not read, so only people can judge the cards: send friends the page from "
        f"`export {option('to', 'quiz')}`, and read their sheets with {option('replay')}."
    )
