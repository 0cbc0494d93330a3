"""Building a second edition, and a deck that gets no advice."""

from collections import Counter

import pytest

from spoilers_deck import load_deck, validate_deck

from helpers import card, deck_of, run

LEVELS = ("easy", "medium", "hard")


def build(*args, output="new.yaml", code=0):
    result = run("build", "pool.json", "-o", output, "--seed", 1, *args, code=code)
    return result.stderr if code else load_deck(output)


@pytest.fixture
def first():
    cards = [card(n, right=0, movie=f"Film {n // 2}", difficulty=LEVELS[n % 3]) for n in range(90)]
    deck_of(cards, "pool.json", code="HN", credit="Pool")
    return build("--size", 18, "--title", "First", "--template", "noir", output="first.yaml")


def test_replaced_cards_give_way_and_the_rest_stay_exactly_as_they_are(first):
    second = build("--keep", "first.yaml", "--replace", "2,HN-5,16-18")
    stays = [each for each in first.cards if each.id not in {"2", "5", "16", "17", "18"}]
    assert list(second.cards[:13]) == stays
    assert [each.id for each in second.cards[13:]] == ["19", "20", "21", "22", "23"]
    assert {each.question for each in second.cards[13:]}.isdisjoint(
        each.question for each in first.cards
    )
    assert Counter(each.right for each in second.cards) == {0: 6, 1: 6, 2: 6}
    assert Counter(each.difficulty for each in second.cards) == dict.fromkeys(LEVELS, 6)
    assert (second.title, second.code, second.template, second.credit) == (
        "First",
        "HN",
        "noir",
        "Pool",
    )


def test_an_excluded_earlier_edition_keeps_its_rejects_out_but_not_the_kept_cards(first):
    build("--keep", "first.yaml", "--replace", "1-9", output="second.yaml")
    third = build("--keep", "second.yaml", "--exclude", "first.yaml", "--size", 81)
    questions = {each.question for each in third.cards}
    assert [each.question in questions for each in first.cards] == [False] * 9 + [True] * 9


def test_the_constraints_count_the_kept_cards(first):
    mix = ("--difficulty", "easy=6,medium=20", "--max-per-movie", 1, "--size", 36)
    deck = build("--keep", "first.yaml", *mix)
    assert Counter(each.difficulty for each in deck.cards) == {"easy": 6, "medium": 20, "hard": 10}
    assert len({each.movie for each in deck.cards}) == 36
    refusal = build("--keep", "first.yaml", "--difficulty", "easy=4", "--force", code=1)
    assert "2 more easy ones" in refusal


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["--replace", "1"], "--keep"),
        (["--keep", "first.yaml", "--replace", "99"], "no card"),
        (["--keep", "first.yaml", "--size", "9"], "18 cards are kept"),
        (["--keep", "first.yaml", "-o", "first.yaml", "--force"], "first.yaml"),
    ],
)
def test_a_bad_call_changes_nothing(first, args, says):
    assert says in build(*args, code=2)
    assert load_deck("first.yaml") == first


def test_a_kept_deck_without_typography_gets_no_marks_for_italics():
    deck_of([card(1, question="Who is in _Jaws_?")], "pool.json", typography=True)
    deck = build("--keep", deck_of([card(0, question="What is _this_?")]), "--size", 2)
    assert [each.question for each in deck.cards] == ["What is _this_?", "Who is in Jaws?"]


def test_the_set_code_is_the_pools_own_or_the_one_given(first):
    assert (first.code, build("--code", "X1", "--match", "Film 7", "--size", 2).code) == (
        "HN",
        "X1",
    )
    assert build(deck_of(3, code="ZZ"), "--force").code is None


def pairs_and_weak_cards():
    for n in range(10):
        director = [f"Ann Maker{'abcdefghij'[n]} *", "Bo Other", "Cy Third"]
        yield card(question=f"Who directed Epic{n}?", answers=director)
        yield card(n, question=f"In {director[0][:-2]}'s Epic{n}, who wins?")
        yield card(20 + n, note="He didnt.")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_build_avoids_advice_where_the_pool_allows(seed):
    deck_of(list(pairs_and_weak_cards()), "pool.json", language="en")
    assert len(validate_deck("pool.json", advice=True).advice) == 20
    assert validate_deck(build("--size", 10, "--seed", seed), advice=True).advice == ()
    fuller = run("build", "pool.json", "-o", "b.yaml", "--size", 12, "--seed", seed)
    assert "2 may get advice" in fuller.stderr
    second = build("--keep", "new.yaml", "--replace", "1-3", "--seed", seed, output="c.yaml")
    assert validate_deck(second, advice=True).advice == ()


def test_new_ids_follow_the_decks_own_and_never_reuse_an_earlier_editions(first):
    deck_of([card(100 + n, id=f"H0{n}") for n in (1, 2, 3)], "own.json")
    build(
        "--keep", "own.json", "--replace", "H02", "--replace", "H03", "--size", 1, output="b.yaml"
    )
    deck = build("--keep", "b.yaml", "--exclude", "own.json", "--size", 2)
    assert [each.id for each in deck.cards] == ["H01", "H04"]


def test_it_says_when_a_kept_card_has_unwanted_words(first):
    options = ("--keep", "first.yaml", "--without", first.cards[4].question)
    assert "--replace 5" in run("build", "pool.json", "-o", "new.yaml", *options).stderr
