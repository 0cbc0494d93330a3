from random import Random

import pytest

from spoilers_deck import Deck
from spoilers_deck.checking.registry import RULES
from spoilers_deck.deck import tells

from helpers import DECK, card, deck_of, problems, run, run_json, write


def asking(question, right="Same"):
    return {"question": question, "answers": ["x", f"{right} *", "y"]}


def rules(path, *args):
    return [problem["rule"] for problem in problems(path, *args)]


@pytest.mark.slow
@pytest.mark.parametrize("others", [0, 30])
@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Who directed Jaws?", "who directed “JAWS”", True),
        ("Who directed Jaws?", "Who directed the 1975 film Jaws?", True),
        ("Where is Amélie's flat?", "Where is Amelie’s flat?", True),
        ("What is the ship called in Alien?", "In Alien, what is the name of the ship?", True),
        (
            "Who plays the sheriff in Blazing Saddles?",
            "Who played the sherif in Blazing Saddles?",
            True,
        ),
        ("七人の侍を監督したのは誰ですか", "「七人の侍を監督したのは誰ですか」", True),
        ("Who directed Jaws?", "Who directed Hook?", False),
        ("Who plays Ripley in Alien?", "Who plays Ripley in Aliens?", False),
        ("Who wins the last fight in Rocky II?", "Who wins the last fight in Rocky III?", False),
        ("Who directed The Dark Knight?", "Who directed The Dark Knight Rises?", False),
        ("Which villain is in Toy Story?", "Which villain is not in Toy Story?", False),
        ("Who won best actor in 1994?", "Who won best actor in 1995?", False),
    ],
)
def test_near_duplicates_are_told_from_different_questions(one, other, alike, others):
    crowd = [asking(f"What does robot {number} say?") for number in range(others)]
    found = rules(deck_of([asking(one), *crowd, asking(other)]))
    assert found.count("duplicate-question") == alike


def test_the_same_question_with_another_right_answer_is_no_duplicate():
    assert rules(deck_of([asking("Who dies?", "Han"), asking("Who dies?", "Ben")])) == []


def test_duplicates_are_found_across_the_decks_of_one_call():
    files = run_json("validate", DECK, deck_of([asking("In Citizen Kane what is Rosebud", "Sled")]))
    warning = files["files"][1]["problems"][1]
    assert warning["rule"] == "duplicate-question"
    assert f"card 3, on line 13 of {DECK}" in warning["message"]


@pytest.mark.parametrize(
    ("answer", "warned"),
    [
        *((text, True) for text in ("All of these", "none of the above.", "Both", "A and B")),
        ("Ninguna de las anteriores", True),
        *((text, False) for text in ("All About Eve", "None", "All of Me", "Both of them die")),
    ],
)
def test_only_an_answer_about_the_others_is_all_or_none(answer, warned):
    assert rules(deck_of([asking("How many get away?", answer)])) == ["all-or-none"] * warned


@pytest.mark.parametrize(
    ("text", "warned"), [("&quot;Hi", True), ("It&#039;s", True), ("R&D; AT&T &c;", False)]
)
def test_only_a_real_entity_is_warned_of(text, warned):
    assert rules(deck_of([asking(text)])) == ["html-entity"] * warned


@pytest.mark.parametrize(
    ("places", "warned"),
    [([0] * 18, True), ([0, 1] * 27, True), ([0] * 24 + [1, 2] * 15, False), ([0] * 4, False)],
)
def test_position_bias_is_of_the_whole_deck(places, warned):
    deck = deck_of([card(number, right) for number, right in enumerate(places)])
    assert rules(deck) == ["position-bias"] * warned


@pytest.mark.parametrize(("right", "says"), [("The long right one", "longest"), ("No", "shortest")])
def test_length_bias_names_its_kind(right, says):
    wrong = ["Wrong", "Wronger"]
    cards = [card(n, answers=[*wrong[: n % 3], f"{right} *", *wrong[n % 3 :]]) for n in range(18)]
    (warning,) = problems(deck_of(cards))
    assert (warning["rule"], warning["card"]) == ("length-bias", None)
    assert f"the {says} on 18 of 18" in warning["message"]


def test_fair_decks_are_seldom_flagged():
    rng = Random(1)
    kinds = Deck(title="T", cards=[card(0, right) for right in range(3)]).cards
    flagged = sum(bool(tells.position_tell(rng.choices(kinds, k=54))) for _ in range(2000))
    assert flagged < 20


def test_a_summary_shows_the_deck_at_a_glance():
    text = " ".join(run("validate", "the-beginning").stdout.split())
    assert (
        "18 easy, 24 medium, 12 hard Right answer 18 at A, 18 at B, 18 at C Seats 3, 4, 5 or 6"
        in text
    )


@pytest.mark.slow
@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_each_rule_explains_itself_with_examples_that_are_true(rule):
    assert rule.summary in run("explain").stdout
    assert rule.reason[:20] in run("explain", rule.name).stdout
    encoding = "cp1252" if rule.name == "encoding" else "utf-8"
    if "question:" in rule.bad:
        assert rule.name in rules(
            write("d.yaml", f"title: T\ncards:\n{rule.bad}", encoding), "--advice"
        )
    if "question:" in rule.good:
        assert rules(write("d.yaml", f"title: T\ncards:\n{rule.good}"), "--advice") == []
