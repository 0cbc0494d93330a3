import json

import pytest

from spoilers_deck import replay

from helpers import DECK, SAMPLES, deck_of, run, run_json, write

GAMES = SAMPLES / "games"
EXPECTED = json.loads((SAMPLES / "games-expected.json").read_text("utf-8"))
WORKED = (GAMES / "worked-alone.yaml").read_text("utf-8")


@pytest.mark.slow
def test_the_sample_games_score_as_expected_in_the_order_of_their_names():
    games = run_json("playtest", DECK, "--replay", GAMES)["games"]
    for game, (name, expected) in zip(games, sorted(EXPECTED.items()), strict=True):
        assert game["path"].endswith(name)
        assert {key: game[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("full-throttle", "2,3,3 2,4,5 2,4,7 5,4,10 8,6,13 10,8,13 12,8,13 13,9,13 13,9,17"),
        ("alone", "2,3,3 2,5,3 2,5,4 4,8,7 7,10,10 9,12,10 12,12,10 13,12,11 13,12,16"),
        ("captain", "2,6,3 4,6,7 4,6,8 9,6,8 12,8,14 16,10,14 19,10,14 19,11,14 19,11,19"),
    ],
)
def test_the_worked_game_runs_turn_by_turn(name, totals):
    (game,) = replay(DECK, GAMES / f"worked-{name}.yaml").games
    assert " ".join(",".join(map(str, turn.scores.values())) for turn in game.turns) == totals


def test_a_single_game_is_explained_turn_by_turn():
    text = run("playtest", DECK, "--replay", GAMES / "worked-captain.yaml").stdout
    assert "Turn 9. Green is the Spoiler" in text
    assert "* A (3 pt) Orca  <- Blue, Green" in text
    assert "Red and Green share the win." in text


def test_cards_count_each_pick_or_the_groups_answer_once():
    write("g/a.yaml", WORKED)
    write("g/b.yaml", (GAMES / "four-group-only-shared-win.yaml").read_bytes())
    cards = {card["id"]: card for card in run_json("playtest", DECK, "--replay", "g")["cards"]}
    assert [cards["2"][key] for key in ("answered", "right", "picks")] == [3, 2, [0, 2, 1]]


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("mode: alone", "mode: full-throttle\ncaptain: true", 2, "no Team Captain"),
        ("[Red, Blue, Green]", "[Red, Blue]", 2, "3 to 6"),
        ("[Red, Blue, Green]", "[Red, Blue, Red]", 2, "Two players"),
        ("card: 9", "card: 1", 33, "twice"),
        ("{Red: A, Blue: A}", "{Red:A, Blue:A}", 35, "needs a space"),
        ("card: 9", "card: 99", 33, "no card"),
        ("card: 9", "card: 9\n    right: A", 34, "the deck says C"),
        ("[3, 2, 1]", "[3, 3, 1]", 16, "worth 1 point"),
        ("{Red: A, Blue: A}", "{Red: A}", 35, "no pick for Blue"),
        ("{Red: A, Blue: A}", "{Red: A, Bleu: A}", 35, "Did you mean Blue?"),
        ("{Red: A, Blue: A}", "{Red: A, Blue: A, Green: A}", 35, "Spoiler does not pick"),
        ("{Red: A, Blue: A}", "{Red: A, Blue: D}", 35, "A, B or C"),
        ("{Red: A, Blue: A}", "{Red: A, Blue: [A, B]}", 35, "exactly one"),
        ("{Red: A, Blue: A}", "{Red: A, Blue: A, Red: B}", 35, "twice"),
        ("    group: C\n", "", 7, "draw between B and C"),
        ("Blue: A}\n", "Blue: A}\n  - {card: 10, points: [1, 2, 3], group: A}\n", 36, "over"),
    ],
)
def test_an_illegal_record_is_refused_with_its_line(old, new, line, says):
    write("g.yaml", WORKED.replace(old, new))
    (file,) = run_json("playtest", DECK, "--replay", "g.yaml", code=1)["files"]
    (problem,) = file["problems"]
    assert problem["line"] == line
    assert says in problem["message"]


def test_names_are_read_as_typed():
    write("g.yaml", WORKED.replace("Red", "No").replace("Blue", "007").replace(": A", ": a"))
    assert replay(DECK, "g.yaml").games[0].scores == {"No": 13, "007": 12, "Green": 16}


def test_an_id_that_two_decks_have_needs_its_code():
    decks = deck_of(9, "a.json", code="AA"), deck_of(9, "b.json", code="BB")
    write("g.yaml", WORKED)
    assert "AA-1 or BB-1" in run("playtest", *decks, "--replay", "g.yaml", code=1).stderr
    write("g.yaml", WORKED.replace("card: ", "card: BB-"))
    assert replay(decks, "g.yaml").games[0].finished


def test_recording_into_a_folder_says_when_older_records_remain():
    arguments = ["playtest", DECK, "--players", 3, "--captain", "--record", "games", "--force"]
    assert "older" not in run(*arguments, "--games", 3).stderr
    assert "older" not in run(*arguments, "--games", 3).stderr
    notice = run(*arguments, "--games", 1).stderr
    assert "2 older game records" in notice
    assert "3-players-captain-0003.yaml" in notice
