"""What people's answers show, as text."""

from spoilers_deck.cli.game_text import outcome, show_game
from spoilers_deck.cli.playtest_text import show_advice, show_findings
from spoilers_deck.cli.terminal import one_line, out
from spoilers_deck.playtest.judging.analysis import Replay
from spoilers_deck.support.messages import counted, listed, quoted

_REMARKS_SHOWN = 20


def show_replay(result: Replay) -> None:
    """Show the cards to look at and what testers said, and then the games and the figures."""
    counts = ((len(result.games), "recorded game"), (result.sheets, "answer sheet"))
    sources = listed([counted(count, noun) for count, noun in counts if count])
    out.line((one_line(result.title), "bold"), f": {sources}")
    _show_watch(result)
    _show_remarks(result)
    if result.findings:
        out.lines([[], [("Findings, beyond luck", "bold")]])
        show_findings(result.findings)
    show_advice(result.advice)
    out.line()
    if len(result.games) == 1:
        show_game(result.games[0])
    elif result.games:
        rows = [
            [str(game.path), ", ".join(f"{n} {s}" for n, s in game.scores.items()), outcome(game)]
            for game in result.games
        ]
        out.table([["Record", "Scores", "Result"], *rows], "<<<")
    if result.cards and (result.sheets or result.games[1:]):
        if result.games:
            out.line()
        _show_cards(result)
    out.paragraph(result.assumptions, style="dim")


def _show_watch(result: Replay) -> None:
    out.line()
    if not result.watch:
        out.line("No card stands out so far.")
        return
    out.line(("Worth a second look", "bold"))
    questions = {each.id: each.card.question for each in result.cards}
    for number, watched in enumerate(result.watch, 1):
        out.line(
            (f"{number}. Card {one_line(watched.card)}: ", "warning"),
            quoted(questions[watched.card], 80),
        )
        out.paragraph(watched.reason, "   ")


def _show_remarks(result: Replay) -> None:
    if not result.remarks:
        return
    out.lines([[], [("What testers said", "bold")]])
    watched = {each.card for each in result.watch}
    remarks = sorted(result.remarks, key=lambda each: (each.card not in watched, not each.comment))
    for remark in remarks[:_REMARKS_SHOWN]:
        about = f"Card {remark.card}, " if remark.card else ""
        flag = f" [{remark.flag}]" if remark.flag else ""
        comment = f": {remark.comment}" if remark.comment else ""
        out.paragraph(f"{about}{remark.by}{flag}{comment}", "  ")
    if (more := len(remarks) - _REMARKS_SHOWN) > 0:
        out.line((f"  And {more:,} more, in --report and --format json.", "dim"))


def _show_cards(result: Replay) -> None:
    rows = [
        [
            each.id,
            each.card.difficulty or "-",
            str(each.answered),
            "{:.0%} ({:.0%}-{:.0%})".format(*each.right_share),
            *(
                f"*{picks}" if n == each.card.right else str(picks)
                for n, picks in enumerate(each.picks)
            ),
            quoted(each.card.question, 30),
        ]
        for each in result.cards
    ]
    out.table([["Card", "Level", "Answers", "Right", "A", "B", "C", "Question"], *rows], "<<>>>>><")
