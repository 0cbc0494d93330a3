"""Evidence follows a card's wording from one edition of a deck to the next."""

from pathlib import Path

import pytest

from spoilers_deck import Card, replay, simulate
from spoilers_deck.deck.fingerprint import wording_of

from helpers import DECK, SAMPLES, card, deck_of, run, write

QUESTION = 'In _Jaws_, who says "We\'re done" -- and why...?'
ANSWERS = ["Brody *", "Quint", "Amélie"]


def wording(question=QUESTION, answers=ANSWERS, **fields):
    return wording_of(Card(question=question, answers=answers, **fields))


def test_a_wording_never_changes_between_releases():
    assert wording() == "301c1b38"
    assert wording("七人の侍の監督は?", ["黒澤", "小津 *", "_____"]) == "33d8d131"


def test_a_wording_ignores_what_a_player_does_not_hear():
    assert wording("In Jaws, who says “We’re done” – and why…?") == wording()
    assert wording("In *Jaws*, who says « We're done » — and  why...?") == wording()
    assert wording(answers=["*Brody", "_Quint_", "Ame\u0301lie"], id="9", note="New") == wording()


def test_a_wording_changes_with_a_word_the_order_or_the_marker():
    others = [
        wording(QUESTION.replace("who", "what")),
        wording(answers=["Brody", "Quint *", "Amélie"]),
        wording(answers=["Brody *", "Amélie", "Quint"]),
        wording(answers=["Brody *", "Quint", "Amelie"]),
    ]
    assert len({wording(), *others}) == 5


@pytest.fixture
def cards():
    """Nine cards, with a recorded game of them all."""
    made = [card(n) for n in range(9)]
    simulate(deck_of(made), players=3, mode="full-throttle", seed=1, record="game.yaml")
    return made


def picks_by_question(result):
    return {each.card.question: each.picks for each in result.cards}


def test_answers_follow_a_card_that_is_renumbered(cards):
    before = picks_by_question(replay("deck.json", "game.yaml"))
    after = replay(deck_of([card(20), *cards[::-1]]), "game.yaml")
    assert picks_by_question(after) == before
    assert (after.set_aside, after.reports[-1].notices) == (0, ())


def test_a_rewritten_or_retired_card_keeps_its_score_and_loses_its_figures(cards):
    before = replay("deck.json", "game.yaml")
    deck = deck_of([card(0, right=1), *cards[2:]])
    after = replay(deck, "game.yaml")
    assert after.games[0].to_json() == before.games[0].to_json()
    assert picks_by_question(after).items() < picks_by_question(before).items()
    assert len(after.cards) == 7
    shown = run("playtest", deck, "--replay", "game.yaml", "--report", "report.html")
    assert "Set aside 2 answers" in shown.stderr
    assert shown.stdout.count("The card has changed since") == 2


def test_a_turn_whose_card_is_gone_needs_its_own_right_answer(cards):
    lines = Path("game.yaml").read_text("utf-8").splitlines(keepends=True)
    write("game.yaml", "".join(line for line in lines if "right:" not in line))
    stderr = run("playtest", deck_of(cards[1:]), "--replay", "game.yaml", code=1).stderr
    assert "needs its own `right`" in stderr


@pytest.mark.parametrize("has_ids", [False, True])
def test_matching_by_position_is_called_unsafe_once(has_ids):
    deck = deck_of([card(n, id=str(n + 1)) if has_ids else card(n) for n in range(3)])
    for letter in "AB":
        write(f"sheets/{letter}.yaml", f"answers:\n- {{card: 1, pick: {letter}}}\n")
    assert run("playtest", deck, "--replay", "sheets").stderr.count("unsafe") == (not has_ids)


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("full-throttle", "Full Throttle"),
        ("alone", "alone in the face of danger"),
        ("captain", "With a Team Captain"),
    ],
)
def test_a_record_may_use_the_printed_words(name, mode):
    path = SAMPLES / f"games/worked-{name}.yaml"
    rest = path.read_text("utf-8").partition("players:")[2].replace("points:", "prices:")
    write("game.yaml", f"date: 2026-03-14\ncomment: Loud # night\nmode: {mode}\nplayers:{rest}")
    assert replay(DECK, "game.yaml").games[0].scores == replay(DECK, path).games[0].scores
