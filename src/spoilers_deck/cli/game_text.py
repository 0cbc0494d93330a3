"""A single game, turn by turn."""

from spoilers_deck.cli.terminal import one_line, out
from spoilers_deck.game.referee import LETTERS, Version, cards_needed
from spoilers_deck.playtest.scorekeeper import GameResult, TurnResult
from spoilers_deck.support.messages import listed


def show_game(game: GameResult) -> None:
    """Show a game turn by turn, and then its result."""
    names = list(game.scores)
    out.line((Version.of(game.mode, game.captain).value, "bold"), f": {listed(names)}")
    for index, turn in enumerate(game.turns):
        if index % len(names) == 0:
            out.lines([[], [(f"Round {index // len(names) + 1}", "bold")]])
        captain = names[(index + 1) % len(names)] if game.captain else None
        _show_turn(index + 1, turn, captain)
    show_result(game)


def show_result(game: GameResult) -> None:
    """Show each player's total, and who won."""
    names = list(game.scores)
    out.line()
    rows = [[name, str(game.extra_points[name]), str(game.scores[name])] for name in names]
    out.table([["Player", "Extra", "Total"], *rows], "<>>")
    out.line((outcome(game), "good" if game.finished else "warning"))


def outcome(game: GameResult) -> str:
    if not game.finished:
        return f"Unfinished after {len(game.turns)} of {cards_needed(len(game.scores))} turns."
    return f"{listed(game.winners)} {'wins' if len(game.winners) == 1 else 'share the win'}."


def _show_turn(number: int, turn: TurnResult, captain: str | None) -> None:
    out.line(
        (f"Turn {number}. ", "bold"), f"{turn.spoiler} is the Spoiler, with card {turn.card_name}."
    )
    out.paragraph(turn.card.question if turn.card else "(The card has changed since.)", "  ")
    answers = [answer.text for answer in turn.card.answers] if turn.card else [""] * len(LETTERS)
    for letter, answer, price in zip(LETTERS, answers, turn.prices, strict=True):
        pickers = [name for name, pick in turn.picks.items() if pick == letter]
        picked = f"  <- {', '.join(pickers)}" if pickers else ""
        is_right = letter == turn.right
        text = f"{'*' if is_right else ' '} {letter} ({price} pt) {one_line(answer)}"
        out.line("  ", (text, "good") if is_right else text, (picked, "dim"))
    if turn.group:
        led = f", with {captain} as Captain," if captain else ""
        out.line(f"  The group{led} answers {turn.group}.")
    show_scores(turn)


def show_scores(turn: TurnResult) -> None:
    """Show what a turn scored, and the totals after it."""
    gains = [f"{name} +{gain}" for name, gain in turn.gains.items() if gain]
    if turn.extra:
        gains.append(f"{turn.spoiler} +{turn.extra} extra")
    totals = ", ".join(f"{name} {score}" for name, score in turn.scores.items())
    out.line(f"  {', '.join(gains)}. ", (f"Scores: {totals}.", "dim"))
