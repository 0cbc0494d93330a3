import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from pydantic import ValidationError
from ruamel.yaml import YAML

from spoilers_deck import Answer, Deck
from spoilers_deck.deck.marker import read_answer

from helpers import DECK, ROOT, SAMPLES


def validator(name):
    schema = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text("utf-8"))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


DECK_SCHEMA = validator("deck")
starry = st.text("a*\\ \n\u200b", max_size=6)
odd = st.sampled_from([None, "", " ", 7, 1984, 1.5, True, [], ["a"], [""], {}, "Easy", "1975", "x"])
answers = st.one_of(
    st.tuples(starry, starry, starry).map(list),
    st.tuples(starry | odd, st.sampled_from(["b", "b *"]), st.just(1984)).map(list),
    st.lists(st.sampled_from(["a", "*b"]), max_size=4),
)
CARD_FIELDS = ["id", "question", "answers", "movie", "year", "difficulty", "tags", "ignore", "hm"]
DECK_FIELDS = ["format", "title", "language", "card_size", "fonts", "cards", "hm"]


def agree(data):
    try:
        Deck.model_validate(data)
    except ValidationError:
        return not DECK_SCHEMA.is_valid(data)
    return DECK_SCHEMA.is_valid(data)


@pytest.mark.slow
@settings(max_examples=800)
@given(answers)
def test_the_schema_and_the_models_agree_on_the_marker(typed):
    assert agree({"title": "T", "cards": [{"question": "Q", "answers": typed}]})


@pytest.mark.slow
@settings(max_examples=500)
@given(
    st.dictionaries(st.sampled_from(CARD_FIELDS), odd, max_size=1),
    st.dictionaries(st.sampled_from(DECK_FIELDS), odd, max_size=1),
)
def test_the_schema_and_the_models_agree_on_shape(in_card, in_deck):
    card = {"question": "Q", "answers": ["a *", "b", "c"], **in_card}
    assert agree({"title": "T", "cards": [card], **in_deck})


@pytest.mark.parametrize(
    ("typed", "sound"),
    [(["a *", "b", 1984], True), (["a", "b", "c"], False), (["a*", "*b", "c"], False)],
)
def test_the_schema_itself_demands_one_marker(typed, sound):
    deck = {"title": "T", "cards": [{"question": "Q", "answers": typed}]}
    assert DECK_SCHEMA.is_valid(deck) is sound


@settings(max_examples=500)
@given(starry.map(str.strip).filter(lambda text: text.strip("\u200b \n")), st.booleans())
def test_any_answer_reads_back_from_its_spelling(text, right):
    assert read_answer(str(Answer(text, right))) == Answer(text, right)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "paths"),
    [
        ("deck", [DECK, *ROOT.glob("decks/*.yaml")]),
        ("record", [*SAMPLES.glob("games/*.yaml")]),
        ("template", [*ROOT.glob("templates/*.yaml")]),
    ],
)
def test_an_editor_accepts_the_valid_files(name, paths):
    assert paths
    for path in paths:
        validator(name).validate(YAML(typ="safe").load(path))
