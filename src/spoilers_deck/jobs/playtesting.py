"""Simulating games, and replaying recorded ones."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from spoilers_deck import files, progress
from spoilers_deck.arguments import as_list, as_path, option
from spoilers_deck.diagnostics import ContentError, Report, UsageError
from spoilers_deck.files import PathLike
from spoilers_deck.formats.documents import YAML_SUFFIXES
from spoilers_deck.formats.records import record_yaml
from spoilers_deck.jobs.checking import load_valid_decks
from spoilers_deck.jobs.inputs import DeckSource, distinct_decks, find_records
from spoilers_deck.jobs.outputs import guard_generated, input_files
from spoilers_deck.playtest.bots import simulation
from spoilers_deck.playtest.bots.plan import Plan, Setup, make_plan
from spoilers_deck.playtest.bots.simulation import OnGame, Simulation
from spoilers_deck.playtest.people.record_scoring import replay_record
from spoilers_deck.playtest.people.replay import Replay, analyse_games
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.playtest.scorekeeper import GameResult, to_record

DEFAULT_GAMES = 1000


def simulate(
    decks: DeckSource | Iterable[DeckSource],
    *,
    players: int | None = None,
    mode: str | None = None,
    captain: bool = False,
    games: int | None = None,
    seed: int | None = None,
    knowledge: float | None = None,
    spoiler: str | Sequence[str] = "random",
    hunter: str | Sequence[str] = "random",
    record: PathLike | None = None,
    report: PathLike | None = None,
    force: bool = False,
    encoding: str | None = None,
) -> Simulation:
    """Let bots play one deck, or several shuffled together. The options are the command's."""
    loaded, reports = load_valid_decks(distinct_decks(decks), encoding)
    pile = Pile(loaded)
    plan = make_plan(
        pile,
        players=players,
        mode=mode,
        captain=captain,
        games=games if games is not None else 1 if record else DEFAULT_GAMES,
        seed=seed,
        knowledge=knowledge,
        spoiler=spoiler,
        hunter=hunter,
    )
    _guard_report(report, pile, [])
    on_game = _recorder(as_path("record", record), pile, plan, force) if record else None
    result = replace(simulation.run(pile, plan, on_game), reports=tuple(reports))
    if report:
        from spoilers_deck.playtest.report.page import simulation_page

        _write_report(report, simulation_page(result, pile))
    return result


def replay(
    decks: DeckSource | Iterable[DeckSource],
    records: PathLike | Iterable[PathLike],
    *,
    report: PathLike | None = None,
    encoding: str | None = None,
) -> Replay:
    """Score game records, or folders of them. An illegal one raises ContentError."""
    loaded, reports = load_valid_decks(distinct_decks(decks), encoding)
    pile = Pile(loaded)
    paths = find_records(as_list(records))
    _guard_report(report, pile, paths)
    games: list[GameResult] = []
    refusals: list[Report] = []
    for path in progress.tracked("Replaying", paths, every=10):
        try:
            game, warnings = replay_record(path, pile, encoding)
        except ContentError as error:
            refusals += error.reports
        else:
            games.append(game)
            reports += [warnings] if warnings.problems else []
    if refusals:
        raise ContentError(*refusals)
    result = replace(analyse_games(pile, games), reports=tuple(reports))
    if report:
        from spoilers_deck.playtest.report.page import replay_page

        _write_report(report, replay_page(result))
    return result


def _guard_report(report: PathLike | None, pile: Pile, records: Sequence[Path]) -> None:
    if report:
        guard_generated(as_path("report", report), ".html", [*input_files(*pile.decks), *records])


def _write_report(report: PathLike, page: str) -> None:
    files.write_whole(Path(report), files.valid_text(page).encode())


def _recorder(place: Path, pile: Pile, plan: Plan, force: bool) -> OnGame:
    """Every file's name is checked before the first is written."""
    is_file = place.suffix.lower() in YAML_SUFFIXES
    if is_file and (count := plan.games * len(plan.setups)) > 1:
        raise UsageError(
            f"{place} can hold one game, and this run plays {count:,}. Name a folder instead, or "
            f"pick one game with {option('players')} and {option('mode')}."
        )

    def path_of(setup: Setup, number: int) -> Path:
        version = "captain" if setup.version.captain else setup.version.mode
        name = f"{setup.players}-players-{version}-{number:0{max(len(str(plan.games)), 4)}}.yaml"
        return place if is_file else place / name

    inputs = input_files(*pile.decks)
    for setup in plan.setups:
        for number in range(1, plan.games + 1):
            files.guard_output(path_of(setup, number), inputs, replace=force)
    if not is_file:
        files.make_folder(place)

    def write(setup: Setup, number: int, game: GameResult) -> None:
        files.write_whole(path_of(setup, number), record_yaml(to_record(game)).encode())

    return write
