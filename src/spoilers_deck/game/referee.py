"""The referee. Answers are 0, 1 and 2; seats count clockwise from the first Spoiler."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum

PLAYER_COUNTS = range(3, 7)
FULL_BOX = 54
ROUNDS = 3
PRICES = (1, 2, 3)
ANSWERS = (0, 1, 2)
LETTERS = "ABC"
EXTRA_STAKE = 3
EXTRA_STEP = 2
EXTRA_CAP = 4
MODES = ("full-throttle", "alone")


class Version(Enum):
    FULL_THROTTLE = "Full Throttle"
    ALONE = "Alone in the Face of Danger"
    CAPTAIN = "Alone, with a Team Captain"

    @classmethod
    def of(cls, mode: str, captain: bool) -> "Version":
        """Return the version for a mode, with or without a Team Captain."""
        if mode == "alone":
            return cls.CAPTAIN if captain else cls.ALONE
        if captain:
            raise IllegalPlayError("captain", "There is no Team Captain in Full Throttle.")
        return cls.FULL_THROTTLE

    @property
    def mode(self) -> str:
        return "full-throttle" if self is Version.FULL_THROTTLE else "alone"

    @property
    def captain(self) -> bool:
        return self is Version.CAPTAIN


class IllegalPlayError(Exception):
    """A rule was broken. `part` names the part of the game or turn that broke it."""

    def __init__(self, part: str, rule: str) -> None:
        super().__init__(rule)
        self.part = part


@dataclass(frozen=True, slots=True)
class Turn:
    """`picks` run clockwise from the Spoiler's left, so a Captain's comes first."""

    card: Hashable
    right: int
    prices: tuple[int, ...]
    picks: tuple[int, ...] = ()
    group: int | None = None

    @property
    def stake(self) -> int:
        return self.prices[self.right]


@dataclass(frozen=True, slots=True)
class Game:
    version: Version
    points: tuple[int, ...]
    extra: tuple[int, ...]
    turns: tuple[Turn, ...] = ()

    @property
    def players(self) -> int:
        return len(self.points)

    @property
    def spoiler(self) -> int:
        return len(self.turns) % self.players

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(points + extra for points, extra in zip(self.points, self.extra, strict=True))

    @property
    def finished(self) -> bool:
        return len(self.turns) == cards_needed(self.players)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores) if self.finished else ()


def cards_needed(players: int) -> int:
    return ROUNDS * players


def player_counts(cards: int) -> list[int]:
    return [players for players in PLAYER_COUNTS if cards_needed(players) <= cards]


def hunters(spoiler: int, players: int) -> tuple[int, ...]:
    """The other seats, clockwise from the Spoiler's left."""
    return tuple((spoiler + step) % players for step in range(1, players))


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def extra_after(held: int, stake: int) -> int:
    """The Spoiler's extra points once a turn is over."""
    return min(held + EXTRA_STEP, EXTRA_CAP) if stake == EXTRA_STAKE else held


def group_choices(version: Version, picks: Sequence[int]) -> tuple[int, ...]:
    """Return the answers that win the vote. More than one means a draw."""
    tied = leaders([picks.count(answer) for answer in ANSWERS])
    return (picks[0],) if version.captain and picks[0] in tied else tied


def group_answer(version: Version, turn: Turn) -> int:
    """Return the group's answer: the stated one, or else the winner of the vote."""
    if turn.group is not None:
        return turn.group
    choices = group_choices(version, turn.picks)
    if len(choices) > 1:
        tied = " and ".join(LETTERS[answer] for answer in choices)
        chooser = "the Captain's choice" if version.captain else "the group's answer"
        rule = f"The votes are a draw between {tied}, so {chooser} must be stated."
        raise IllegalPlayError("group", rule)
    return choices[0]


def turn_points(version: Version, players: int, turn: Turn) -> tuple[int, ...]:
    """Return what the Spoiler scores, and then each Hunter, clockwise."""
    if version is Version.FULL_THROTTLE:
        won = [turn.stake if pick == turn.right else 0 for pick in turn.picks]
        return (won.count(0), *won)
    if group_answer(version, turn) != turn.right:
        return (turn.stake, *[0] * (players - 1))
    on_the_left = 2 * turn.stake if version.captain else turn.stake
    return (0, on_the_left, *[turn.stake] * (players - 2))


def start(version: Version, players: int) -> Game:
    if players not in PLAYER_COUNTS:
        raise IllegalPlayError("players", f"The game is for 3 to 6 players, not {players}.")
    return Game(version, (0,) * players, (0,) * players)


def play(game: Game, turn: Turn) -> Game:
    """Return the game after one more turn, or raise IllegalPlayError."""
    _check(game, turn)
    won = turn_points(game.version, game.players, turn)
    points, extra = list(game.points), list(game.extra)
    for seat, gain in zip((game.spoiler, *hunters(game.spoiler, game.players)), won, strict=True):
        points[seat] += gain
    extra[game.spoiler] = extra_after(extra[game.spoiler], turn.stake)
    return replace(game, points=tuple(points), extra=tuple(extra), turns=(*game.turns, turn))


def _check(game: Game, turn: Turn) -> None:
    if game.finished:
        turns = cards_needed(game.players)
        raise IllegalPlayError("turn", f"The game is over after three rounds: {turns} turns.")
    if any(turn.card == earlier.card for earlier in game.turns):
        raise IllegalPlayError("card", "A card may not come twice in a game.")
    if tuple(sorted(turn.prices)) != PRICES:
        raise IllegalPlayError("points", "One answer is worth 1 point, one 2 and one 3.")
    if game.version is Version.FULL_THROTTLE and turn.group is not None:
        raise IllegalPlayError("group", "In Full Throttle there is no group answer.")
    stated_outright = turn.group is not None and not turn.picks
    if len(turn.picks) != game.players - 1 and not stated_outright:
        raise IllegalPlayError("picks", "Every Hunter picks exactly one answer.")
