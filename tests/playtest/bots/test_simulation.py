import re
from pathlib import Path

import pytest

from spoilers_deck import replay, simulate

from helpers import DECK, SAMPLES, card, deck_of, run, run_json

EXTRA = 52 / 27


@pytest.mark.slow
@pytest.mark.parametrize("knowledge", [0, 1])
def test_mean_scores_are_the_expected_values(knowledge):
    result = simulate(DECK, games=3000, seed=1, knowledge=knowledge)
    assert len(result.setups) == 12
    for setup in result.setups:
        others = setup.players - 1
        guessing = (
            4 * others if setup.mode == "full-throttle" else 2 * others + 4 + 2 * setup.captain
        )
        expected = (6 * others + 6 * setup.captain if knowledge else guessing) + EXTRA
        assert setup.mean_scores == pytest.approx([expected] * setup.players, abs=0.4)
        assert sum(setup.win_shares) == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoiler", "hunter", "mean"),
    [
        ("greedy", "greedy", 18 + 4),
        ("greedy", "cautious", 6 + 4),
        ("stingy", "cautious", 6),
        ("stingy", "first", 6),
        ("bluffer", "greedy", 12 + 2 + 4 / 3 + 4),
    ],
)
def test_bots_do_what_their_names_say(spoiler, hunter, mean):
    options = {"players": 3, "mode": "full-throttle", "knowledge": 0, "seed": 1}
    (setup,) = simulate(DECK, spoiler=spoiler, hunter=hunter, **options).setups
    assert setup.mean_scores == pytest.approx([mean] * 3, abs=0.2)


@pytest.mark.parametrize(("difficulty", "known"), [("easy", 0.7), (None, 0.45), ("hard", 0.2)])
def test_knowledge_follows_difficulty(difficulty, known):
    deck = deck_of([card(n, difficulty=difficulty) for n in range(9)])
    options = {"mode": "full-throttle", "spoiler": "greedy", "hunter": "cautious", "seed": 1}
    (setup,) = simulate(deck, **options).setups
    assert setup.mean_scores[0] == pytest.approx(4 + 18 * known + 6 * (1 - known), abs=0.4)


def test_a_bot_for_each_seat_sets_the_players():
    deck = deck_of([{**card(n), "answers": ["a", "The longest *", "b"]} for n in range(18)])
    hunters = "first,longest,first,first"
    args = ("--hunter", hunters, "--knowledge", 0, "--mode", "full-throttle", "--games", 50)
    (setup,) = run_json("playtest", deck, *args)["setups"]
    assert setup["win_shares"] == [0, 1, 0, 0]


def test_a_drawn_seed_is_shown_and_gives_the_same_bytes():
    first = run("playtest", DECK, "--games", 20).stdout
    seed = re.search(r"seed (\d+)", first)[1]
    assert run("playtest", DECK, "--games", 20, "--seed", seed).stdout == first


def test_several_decks_seat_what_they_seat_together():
    decks = deck_of(6, "a.json"), deck_of(6, "b.json")
    setups = run_json("playtest", *decks, "--captain", "--games", 5)["setups"]
    assert [(s["players"], s["mode"], s["captain"]) for s in setups] == [
        (3, "alone", True),
        (4, "alone", True),
    ]
    assert "need 15 cards" in run("playtest", *decks, "--players", 5, code=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize("codes", [(None, None), ("AA", None), ("AA", "AA"), ("AA", "BB")])
def test_recorded_games_replay_to_the_same_scores(codes):
    decks = deck_of(9, "a.json", code=codes[0]), deck_of(9, "b.json", code=codes[1])
    for setup in simulate(decks, games=4, seed=3, record="games").setups:
        version = "captain" if setup.captain else setup.mode
        games = replay(decks, Path("games").glob(f"{setup.players}-players-{version}-*")).games
        by_seat = zip(*(game.scores.values() for game in games), strict=True)
        assert tuple(sum(scores) / 4 for scores in by_seat) == setup.mean_scores
        assert all(game.simulated and game.finished for game in games)


def test_a_record_is_replaced_only_by_force_and_never_over_the_deck():
    args = ("playtest", DECK, "--players", 3, "--captain", "--record")
    assert "Turn 9." in run(*args, "g.yaml").stdout
    before = Path("g.yaml").read_text("utf-8")
    assert before.count("right:") == 9
    assert "--force" in run(*args, "g.yaml", code=2).stderr
    assert Path("g.yaml").read_text("utf-8") == before
    run(*args, "g.yaml", "--force")
    assert "input" in run(*args, DECK, "--force", code=2).stderr


@pytest.mark.parametrize(
    "args",
    [
        "--players 7",
        "--games 0",
        "--knowledge 50",
        "--knowledge nan",
        "--hunter gredy",
        "--mode full-throttle --captain",
        "--players 4 --spoiler greedy,greedy,greedy",
        "--record one.yaml",
        "--replay gone.yaml",
        "--report gone/report.html",
    ],
)
def test_a_call_that_cannot_be_carried_out(args):
    assert run("playtest", DECK, *args.split(), code=2).stderr.startswith("error: ")


def test_a_broken_deck_is_refused_with_the_json_of_validate():
    broken = SAMPLES / "broken.yaml"
    refusal = run_json("playtest", broken, code=1)["files"][0]
    assert refusal["problems"] == run_json("validate", broken, code=1)["files"][0]["problems"]


def test_print_errors_do_not_stop_a_playtest():
    assert simulate(SAMPLES / "scripts.yaml", games=1).setups
