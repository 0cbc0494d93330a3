from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from spoilers_deck import load_deck
from spoilers_deck.cli.app import app

from helpers import card, deck_of, rights, run, write

LEVELS = ("easy", "medium", "hard")


def built(*args):
    run("build", *args, "-o", "out.yaml", "--force", "--seed", 1)
    return load_deck("out.yaml").cards


def worded(number, right, **fields):
    return card(number, answers=[f"{right} *", "Wrong", "Wronger"], **fields)


@pytest.mark.slow
def test_a_biased_pool_gives_a_fair_deck():
    pool = [worded(n, "The long right one" if n % 4 else "Middle") for n in range(200)]
    pool += [worded(n, "All of these") for n in range(200, 230)]
    pool += [worded(n, "It&#39;s") for n in range(230, 260)]
    cards = built(deck_of(pool, credit="Pool, CC0"))
    run("validate", "out.yaml", "--strict")
    assert Counter(each.right for each in cards) == {0: 18, 1: 18, 2: 18}
    assert [each.id for each in cards] == [str(number) for number in range(1, 55)]
    assert set(rights("out.yaml")) == {"The long right one", "Middle"}
    assert load_deck("out.yaml").credit == "Pool, CC0"
    first = Path("out.yaml").read_bytes()
    built("deck.json")
    assert Path("out.yaml").read_bytes() == first


def test_movies_and_difficulty_are_spread():
    pool = [card(n, movie=f"M{max(n - 82, 0)}", difficulty=LEVELS[n % 3]) for n in range(100)]
    cards = built(deck_of(pool), "--size", 18)
    assert len({each.movie for each in cards}) == 18
    assert all(sum(each.difficulty == level for each in cards) >= 5 for level in LEVELS)


@pytest.mark.parametrize(
    "answers", [["1975 *", "1977", "1980"], ["Three *", "Two", "One"], ["Han *", "Leia", "Both"]]
)
def test_answers_whose_order_matters_stay_in_place(answers):
    cards = built(deck_of([card(n, answers=answers) for n in range(6)]), "--size", 6)
    assert all(list(map(str, each.answers)) == answers for each in cards)


def test_broken_unprintable_untagged_and_excluded_cards_are_left_out():
    pool = [card(n, tags=["Heist"] * (n > 0)) for n in range(8)]
    pool[1]["answers"].pop()
    pool[2]["note"] = "Far too long. " * 99
    pool[3]["movie"] = "\U000f0000"
    other = deck_of([card(4, question="what happens in REEL 4", year="soon")], "other.json")
    args = (deck_of(pool), "--tag", "heist", "--exclude", other)
    assert {each.question[-2] for each in built(*args, "--size", 3)} == set("567")
    assert "1 short" in run("build", *args, "--size", 4, "-o", "no.yaml", code=1).stderr
    assert not Path("no.yaml").exists()


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("--size 20", "has 12 usable, different questions: 8 short"),
        ("--difficulty easy=1,medium=1,hard=7", "7 hard cards, of 4 in the pool: 3 short"),
        ("--size 9 --max-per-movie 2", "--max-per-movie 2 allows only 6 of the 9 cards: 3 short"),
        ("--difficulty easy=4,medium=1,hard=0 --max-per-movie 2", "at most 3 of the 5"),
    ],
)
def test_it_says_which_constraint_fails_and_by_how_much(args, says):
    deck_of([card(n, movie=f"M{n % 3}", difficulty=LEVELS[n % 3]) for n in range(12)])
    assert says in run("build", "deck.json", "-o", "out.yaml", *args.split(), code=1).stderr


pools = st.lists(
    st.tuples(st.integers(0, 6), st.sampled_from("PQRS"), st.sampled_from(LEVELS)),
    min_size=4,
    max_size=9,
)


@pytest.mark.slow
@settings(max_examples=400)
@given(pools, st.tuples(st.integers(1, 2), st.integers(0, 2), st.integers(0, 1)), st.integers(1, 2))
def test_a_deck_is_found_whenever_brute_force_finds_one(pool, mix, most):
    wanted = +Counter(dict(zip(LEVELS, mix, strict=True)))

    def meets(choice):
        questions, movies, levels = map(Counter, zip(*choice, strict=True))
        return len(questions) == sum(mix) and max(movies.values()) <= most and levels == wanted

    deck_of([card(question, movie=movie, difficulty=level) for question, movie, level in pool])
    args = f"build deck.json -o out.json --force --seed 1 --max-per-movie {most} --difficulty"
    result = CliRunner().invoke(
        app, [*args.split(), "easy={},medium={},hard={}".format(*mix)], catch_exceptions=False
    )
    assert result.exit_code == (not any(map(meets, combinations(pool, sum(mix)))))
    if not result.exit_code:
        assert meets([(c.question, c.movie, c.difficulty) for c in load_deck("out.json").cards])


def test_a_valid_card_is_kept_though_a_broken_one_has_its_id():
    pool = [card(0, id="x", year="soon"), card(1, id="x")]
    assert built(deck_of(pool), "--size", 1)[0].question == card(1)["question"]


def test_many_disagreeing_duplicates_do_not_stall_it():
    pool = [card(n, difficulty="easy", movie="Jaws") for n in range(40)] + list(
        map(card, range(40))
    )
    args = "--size 40 --difficulty easy=39 --max-per-movie 1"
    assert "38 short" in run("build", deck_of(pool), "-o", "o.yaml", *args.split(), code=1).stderr


def test_no_deck_replaces_a_template_that_is_an_input():
    look = write("look.yaml", "solid: false")
    run("build", "the-beginning", "-o", look, "--template", look, "--force", code=2)
    run("export", deck_of(1, template="look.yaml"), "--to", "yaml", "-o", look, "--force", code=2)
    assert look.read_text("utf-8") == "solid: false"
