import json
import tracemalloc
from random import Random

import pytest

from spoilers_deck import load_deck, replay, simulate, validate_deck

from helpers import DECK, SAMPLES, card, deck_of, run, run_json, write

pytestmark = pytest.mark.slow

RIGHT_RATE = {"easy": 0.8, "medium": 0.633, "hard": 0.467}


def evenings(games, planted, seed=1):
    """Six players, who pick by `planted` odds on those cards, and as expected on the others."""
    levels = list(RIGHT_RATE)
    deck = load_deck(deck_of([card(n, right=0, difficulty=levels[n % 3]) for n in range(18)]))
    rng, names = Random(seed), list("UVWXYZ")
    for game in range(games):
        turns = []
        for number, each in enumerate(rng.sample(deck.cards, 18)):
            right = RIGHT_RATE[each.difficulty]
            odds = planted.get(each.id, (right, (1 - right) / 2, (1 - right) / 2))
            picks = {
                name: rng.choices("ABC", odds)[0] for name in names if name != names[number % 6]
            }
            turns.append({"card": each.id, "points": [1, 2, 3], "picks": picks})
        write(
            f"g/{game}.json",
            json.dumps({"mode": "full-throttle", "players": names, "turns": turns}),
        )
    return replay(deck, "g")


def test_planted_cards_are_found_and_no_others():
    planted = {
        "3": (0.95, 0.03, 0.02),
        "1": (0.3, 0.35, 0.35),
        "6": (0.5, 0.5, 0),
        "2": (0.1, 0.1, 0.8),
    }
    findings = {each.cards[0]: each for each in evenings(20, planted).findings}
    assert {name: each.id for name, each in findings.items()} == {
        "2": "mis-marked",
        "1": "too-hard",
        "3": "too-easy",
        "6": "unpicked-answer",
    }
    assert "Call it `easy`" in findings["3"].message
    assert "simulated" not in findings["2"].message


@pytest.mark.parametrize("seed", range(5))
def test_noise_is_no_finding(seed):
    assert evenings(6 + 8 * seed, {}, seed).findings == ()


def test_with_too_few_answers_it_says_so():
    assert evenings(2, {"2": (0, 0, 1)}).findings == ()
    assert "Too few answers" in run("playtest", "deck.json", "--replay", "g").stdout


def test_findings_from_simulated_records_say_so():
    simulate(
        DECK, players=6, mode="full-throttle", games=8, knowledge=0, hunter="first", record="g"
    )
    findings = run_json("playtest", DECK, "--replay", "g")["findings"]
    assert len([each for each in findings if each["id"] == "mis-marked"]) == 12
    assert all("simulated" in each["message"] for each in findings)


@pytest.mark.parametrize("games", [1, 300])
@pytest.mark.parametrize("at_a", [18, 28, 29, 30, 54])
def test_a_tell_is_reported_exactly_when_validate_finds_the_bias(at_a, games):
    deck = deck_of([card(n, 0 if n < at_a else 1 + n % 2) for n in range(54)])
    biased = any(problem.rule == "position-bias" for problem in validate_deck(deck).problems)
    findings = simulate(deck, players=3, captain=True, games=games).findings
    assert [each.id for each in findings] == ["position-tell"] * biased


def test_a_tell_comes_with_its_worth_its_cards_and_its_fix():
    deck = deck_of([card(n, answers=[f"The long one {n} *", "No", "Nope"]) for n in range(18)])
    options = ("--players", 4, "--knowledge", 0, "--games", 2, "--seed", 1)
    position, length = run_json("playtest", deck, *options)["findings"]
    assert (position["id"], length["id"]) == ("position-tell", "length-tell")
    # In nine turns as a Hunter, always right instead of one time in three, at a mean stake of 2.
    assert length["points_gain"]["value"] == pytest.approx(12, abs=0.4)
    assert length["win_share"]["low"] > 0.9
    assert len(length["cards"]) == 18
    assert "make a wrong answer longer" in length["message"]


def test_the_figures_of_a_setup_match_its_games():
    options = {"players": 4, "mode": "alone", "games": 60, "seed": 5}
    (setup,) = simulate(DECK, record="g", **options).setups
    games = replay(DECK, "g").games
    ranked = [sorted(game.scores.values()) for game in games]
    assert setup.tie_rate == sum(len(game.winners) > 1 for game in games) / 60
    assert setup.mean_margin == pytest.approx(sum(each[-1] - each[-2] for each in ranked) / 60)
    assert setup.cap_rate == sum([*game.extra_points.values()].count(4) for game in games) / 240
    lost = []
    for game in games:
        standing = game.turns[7].scores
        leaders = [name for name in standing if standing[name] == max(standing.values())]
        lost += [leaders[0] not in game.winners] * (len(leaders) == 1)
    assert setup.comeback_rate == sum(lost) / len(lost)
    assert setup.score_spread[1] == sorted(score for each in ranked for score in each)[119]


def test_intervals_hold_the_true_share_about_nineteen_times_in_twenty():
    options = {"players": 3, "mode": "full-throttle", "games": 40}
    caps = [
        simulate(DECK, seed=seed, **options).setups[0].intervals["cap_rate"] for seed in range(100)
    ]
    assert 88 <= sum(each.low <= 7 / 27 <= each.high for each in caps) <= 99


def test_knowing_more_wins_more_and_pricing_is_worth_what_the_rules_say():
    result = simulate("the-beginning", players=3, mode="full-throttle", knowledge=0, seed=1)
    (setup,), (table,) = result.setups, result.strategies
    assert setup.intervals["expert_win_share"].low > 1 / 3
    assert setup.games_per_deck == 6
    # A greedy Spoiler gets 4 extra points for 52/27, and pays each guesser 1/3 more a turn.
    assert table.leads["greedy"]["random"].value == pytest.approx(4 - 52 / 27 - 1, abs=0.5)


def test_the_text_fits_one_screen_and_states_its_seed_and_assumptions():
    lines = run("playtest", "the-beginning", "--games", 50, "--seed", 7).stdout.splitlines()
    assert len(lines) <= 32
    assert "seed 7" in lines[0]
    assert lines[1] == "No tell in position or length."
    rules = next(at for at, line in enumerate(lines) if line.startswith("The rules, not this deck"))
    assert "70% of easy" in lines[rules + 1]


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        simulate(SAMPLES / "deck.yaml", players=3, captain=True, games=games, seed=1)
        return tracemalloc.get_traced_memory()[1], tracemalloc.stop()

    peak(60)
    assert peak(12_000)[0] < 1.3 * peak(2_000)[0]
