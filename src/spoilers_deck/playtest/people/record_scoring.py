"""Scores a game record, or says on which line it breaks which rule."""

from pathlib import Path

from spoilers_deck.diagnostics import Problem, Report, make_report, refusal
from spoilers_deck.formats.people.records import read_record
from spoilers_deck.formats.tree import Document, KeyPath
from spoilers_deck.game import referee
from spoilers_deck.game.referee import LETTERS, IllegalPlayError, Turn, Version
from spoilers_deck.messages import closest_match, listed, quoted
from spoilers_deck.model.record import GameRecord, RecordedTurn
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.playtest.scorekeeper import GameResult, Scorekeeper

_RULE = "illegal-play"
_HINTS = {
    "captain": "Remove `captain`, or write `mode: alone`.",
    "players": "List everyone who played, clockwise.",
    "turn": "Remove this turn, or start a new record with it.",
    "card": "Check this id, and the earlier turn with the same one.",
    "points": "Give the prices of A, B and C, like this: points: [3, 1, 2]",
    "picks": "Give each Hunter's letter, like this: picks: {Blue: A, Green: C}",
    "group": "In the version `alone`, a line such as `group: A` states it; Full Throttle has none.",
}


class _BadRecordError(Exception):
    def __init__(self, keys: KeyPath, message: str, hint: str) -> None:
        self.keys, self.message, self.hint = keys, message, hint


def replay_record(path: Path, pile: Pile, encoding: str | None = None) -> tuple[GameResult, Report]:
    """Score a record, and return the game with the warnings of its file."""
    record, document = read_record(path, encoding)
    scorekeeper = _start(record, pile, document, path)
    problems = []
    for index, recorded in enumerate(record.turns):
        was_finished = scorekeeper.game.finished
        try:
            _play(scorekeeper, recorded)
        except _BadRecordError as error:
            problems.append(_problem(document, ("turns", index), error, f"Turn {index + 1}: "))
            if was_finished:
                break
            _pass_turn(scorekeeper, recorded)
    if problems:
        raise refusal(path, problems)
    return scorekeeper.result(str(path), record.simulated), make_report(
        str(path), document.problems
    )


def _start(record: GameRecord, pile: Pile, document: Document, path: Path) -> Scorekeeper:
    try:
        scorekeeper = Scorekeeper(pile, Version.of(record.mode, record.captain), record.players)
        for seat, name in enumerate(record.players):
            if name in record.players[:seat]:
                message = f"Two players are called {quoted(name)}."
                raise _BadRecordError(("players", seat), message, "Give each a name of their own.")
    except IllegalPlayError as broken:
        problem = _problem(document, (), _illegal(broken))
    except _BadRecordError as error:
        problem = _problem(document, (), error)
    else:
        return scorekeeper
    raise refusal(path, [problem])


def _play(scorekeeper: Scorekeeper, recorded: RecordedTurn) -> None:
    try:
        if scorekeeper.game.finished:
            referee.play(scorekeeper.game, scorekeeper.game.turns[-1])
        index = _card(scorekeeper.pile, recorded)
        group = LETTERS.index(recorded.group) if recorded.group else None
        right = scorekeeper.pile.cards[index].right
        scorekeeper.play(Turn(index, right, recorded.points, _picks(scorekeeper, recorded), group))
    except IllegalPlayError as broken:
        raise _illegal(broken) from None


def _pass_turn(scorekeeper: Scorekeeper, recorded: RecordedTurn) -> None:
    """Move the Spoiler on past an illegal turn, so that the later ones are judged too."""
    game, cards = scorekeeper.game, scorekeeper.pile.find_by_name(recorded.card)
    is_new = len(cards) == 1 and all(turn.card != cards[0] for turn in game.turns)
    placeholder = Turn(
        cards[0] if is_new else object(), 0, referee.PRICES, (0,) * (game.players - 1)
    )
    scorekeeper.game = referee.play(game, placeholder)


def _card(pile: Pile, recorded: RecordedTurn) -> int:
    matches = pile.find_by_name(recorded.card)
    if not matches:
        hint = "Write the id as it is printed on the card, and name every deck that was played."
        raise _BadRecordError(("card",), f"There is no card {quoted(recorded.card)}.", hint)
    if len(matches) > 1:
        message = f"More than one deck has a card {quoted(recorded.card)}."
        names = listed([pile.name(index) for index in matches], "or")
        raise _BadRecordError(("card",), message, f"Write {names}.")
    right = LETTERS[pile.cards[matches[0]].right]
    if recorded.right not in (None, right):
        message = f"The record says that {recorded.right} was right, but the deck says {right}."
        hint = "Check the card's id. If the card has changed since, replay with the deck as it was."
        raise _BadRecordError(("right",), message, hint)
    return matches[0]


def _picks(scorekeeper: Scorekeeper, recorded: RecordedTurn) -> tuple[int, ...]:
    names, game = scorekeeper.names, scorekeeper.game
    spoiler = names[game.spoiler]
    for name in recorded.picks:
        if name == spoiler:
            message = f"{name} is the Spoiler in this turn, and the Spoiler does not pick."
            hint = "Check that no turn is missing, and that `players` starts at the first Spoiler."
            raise _BadRecordError(("picks", name), message, hint)
        if name not in names:
            match = closest_match(name, names)
            hint = f"Did you mean {match}?" if match else f"The players are {listed(names)}."
            raise _BadRecordError(("picks", name), f"{quoted(name)} is not a player.", hint)
    hunters = [names[seat] for seat in referee.hunters(game.spoiler, game.players)]
    absent = [name for name in hunters if name not in recorded.picks]
    if recorded.picks and absent:
        message = f"There is no pick for {listed(absent)}. Every Hunter picks exactly one answer."
        raise _BadRecordError(("picks",), message, _HINTS["picks"])
    return tuple(LETTERS.index(recorded.picks[name]) for name in hunters if name not in absent)


def _illegal(broken: IllegalPlayError) -> _BadRecordError:
    return _BadRecordError((broken.part,), str(broken), _HINTS[broken.part])


def _problem(document: Document, at: KeyPath, error: _BadRecordError, prefix: str = "") -> Problem:
    return document.problem((*at, *error.keys), _RULE, prefix + error.message, error.hint)
