import json
import re

import pytest

from spoilers_deck.checking.registry import RULES

from helpers import DECK, SAMPLES, card, deck_of, one_card, places, problems, run, run_json, write

BROKEN = SAMPLES / "broken.yaml"
LONG = "What happens when the plot is told at great length? " * 25


def test_every_problem_comes_in_one_run_in_file_order():
    assert [(each["card"], each["rule"], each["line"]) for each in problems(BROKEN)] == [
        ("1", "no-correct", 4),
        ("2", "many-correct", 11),
        ("3", "answer-count", 14),
        ("4", "duplicate-answers", 21),
        ("5", "schema", 22),
    ]


def test_a_problem_shows_its_place_its_source_and_its_fix():
    text = run("validate", BROKEN, code=1).stdout
    assert f"{BROKEN}:22:5: error [schema]" in text
    assert "22 |   - qestion: Which key is misspelt?" in text
    assert "Did you mean `question`?" in text
    assert "\x1b" not in text


def test_one_card_can_have_many_problems():
    faulty = {"question": LONG, "answers": ["a", "A"], "year": "soon", "difficulty": "hrad"}
    rules = {each["rule"] for each in problems(deck_of([faulty]))}
    assert rules == {"does-not-fit", "answer-count", "no-correct", "duplicate-answers", "schema"}


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("", 1, "empty"),
        ("- a list\n", 1, "does not look like a deck"),
        ("title: T\n", 1, "no `cards`"),
        ("title: T\ncards:\n", 2, "`cards` is empty"),
        ("title: T\ncards: []\n", 2, "`cards` is empty"),
        ("title: T\ncards:\n  - Just words\n", 3, "group of fields"),
        ("format: 2\nnew: field\n", 1, "Upgrade"),
        (one_card(question=""), 3, "`question` is empty"),
        (one_card(question="[a, b]"), 3, '"[a, b]"'),
        (one_card("''"), 5, "Answer A is empty"),
        (one_card(more="    year: the eighties\n"), 8, "four digits"),
        (one_card(more="    difficulty: meduim\n"), 8, "Did you mean `medium`?"),
        (one_card(more="    tags: a, b\n"), 8, "[a, b]"),
        (one_card(more="    correct: A\n"), 8, "asterisk"),
        (one_card(more="    ignore: [no-correct]\n"), 8, "all-or-none"),
        (one_card(more="card_size: huge\n"), 8, "tarot"),
        (one_card(more="fonts: [gone.ttf]\n"), 8, "no font file"),
        (one_card(more="template: clasic\n"), 8, "Did you mean `classic`?"),
    ],
)
def test_a_broken_field_is_explained_in_a_writers_words(text, line, says):
    (problem,) = problems(write("d.yaml", text))
    assert (problem["rule"], problem["line"]) == ("schema", line)
    assert says in problem["message"]
    assert not re.search("pydantic|Input should|scalar|mapping|tuple|None", problem["message"])


def test_empty_optional_fields_are_absent():
    more = "    movie:\n    year:\n    tags:\n    id:\n    difficulty: HARD # of course\ncode:\n"
    assert problems(write("d.yaml", one_card(more=more))) == []


def test_an_ambiguous_marker_shows_both_spellings():
    (problem,) = problems(write("d.yaml", one_card('"*curious*"')))
    assert problem["rule"] == "ambiguous-marker"
    assert "`curious *`" in problem["message"]
    assert "`\\*curious\\*`" in problem["message"]


def test_an_id_may_not_be_another_cards_position():
    (problem,) = problems(deck_of([card(0, id="2"), card(1)]))
    assert problem["rule"] == "duplicate-id"
    assert "position" in problem["message"]


def test_a_small_deck_says_what_it_seats_and_fails_only_when_strict():
    assert "at most 4 players" in run("validate", deck_of(14)).stdout
    run("validate", "deck.json", "--strict", code=1)
    run("validate", "deck.json", "--strict", "--ignore", "small-deck")


def test_a_card_can_silence_its_own_warning():
    text = one_card("Mission: Impossible *", more="    ignore: [needs-quotes]\n")
    assert problems(write("d.yaml", text)) == []


@pytest.mark.parametrize(("name", "says"), [("smal-deck", "small-deck"), ("no-correct", "cannot")])
def test_only_real_warnings_can_be_ignored(name, says):
    assert says in run("validate", DECK, "--ignore", name, code=2).stderr


def test_a_missing_glyph_names_the_character_and_a_font(cjk_font):
    (problem,) = problems(SAMPLES / "scripts.yaml")
    assert (problem["rule"], problem["card"]) == ("missing-glyph", "9")
    assert "年 (U+5E74)" in problem["message"]
    suggested = re.search('--font "(.*)"', problem["message"])[1]
    assert problems(SAMPLES / "scripts.yaml", "--font", suggested) == []


@pytest.mark.parametrize("field", ["title", "code", "credit"])
def test_the_decks_own_words_need_glyphs_too(field):
    assert {rule for rule, _ in places(deck_of(1, **{field: "\U000f0000"}))} == {"missing-glyph"}


def test_a_title_too_long_for_the_back_does_not_fit():
    assert places(deck_of(1, title=LONG))[0] == ("does-not-fit", 2)


def test_github_annotations_are_escaped():
    write("a,b.yaml", one_card("100% *").replace("Second", "100%"))
    lines = run("validate", "a,b.yaml", "--format", "github", code=1).stdout.splitlines()
    assert lines[1].startswith("::error file=a%2Cb.yaml,line=6,col=9,title=duplicate-answers::")
    assert "100%25" in lines[1]


def test_a_folder_gives_its_decks_and_nothing_else():
    write("set/good.yaml", DECK.read_bytes())
    write("set/more/broken.yml", "titel: x")
    write("set/friday.yaml", (SAMPLES / "games" / "worked-alone.yaml").read_bytes())
    write("set/look.yaml", "extends: classic\n")
    write("set/deck.schema.json", '{"properties": {"cards": {}}}')
    write("set/table.json", '{"SaveName": "T", "ObjectStates": []}')
    write("set/~$good.json", b"\0\1")
    write("set/.#good.yaml", "lock")
    files = run_json("validate", "set", code=1)["files"]
    assert [file["path"].replace("\\", "/") for file in files] == [
        "set/good.yaml",
        "set/more/broken.yml",
    ]


def test_a_missing_file_suggests_its_neighbour():
    deck_of(1, "heist.json")
    assert "Did you mean heist.json?" in run("validate", "hiest.json", code=2).stderr


def test_a_publishers_schema_adds_to_the_checks():
    rules = {"required": ["movie"], "properties": {"year": {"type": "integer", "minimum": 1980}}}
    write("house.json", json.dumps({"properties": {"cards": {"items": rules}}}))
    write("d.yaml", one_card("Jaws", more="    year: 1975\n"))
    found = problems("d.yaml", "--schema", "house.json")
    assert [(each["rule"], each["line"]) for each in found] == [
        ("schema", 3),
        ("no-correct", 4),
        ("schema", 8),
    ]
    assert "at least 1980" in found[2]["message"]


@pytest.mark.parametrize(
    "schema", ['{"$ref": "other.json"}', '{"type": 7}', "[]", "{", '{"$ref": "#"}']
)
def test_an_unusable_schema_is_a_bad_call(schema):
    write("other.json", "{}")
    assert (
        "house.json"
        in run("validate", DECK, "--schema", write("house.json", schema), code=2).stderr
    )


def test_a_readers_error_counts_even_if_no_rule_has_its_name(monkeypatch):
    deck = write("d.yaml", one_card(more="    year: soon\n"))
    monkeypatch.delitem(RULES, "schema")
    assert places(deck) == [("schema", 8)]
    run("print", deck, code=1)


def test_a_missing_font_is_reported_beside_the_cards_own_problems():
    deck = write("d.yaml", one_card("Jaws", more="fonts: [gone.ttf]\n"))
    assert places(deck) == [("no-correct", 4), ("schema", 8)]
    assert "no font file" in run("print", deck, code=1).stderr


def test_a_github_annotation_names_its_place_in_the_message_too():
    write("d.yaml", one_card("Jaws"))
    lines = run("validate", "d.yaml", "--format", "github", code=1).stdout.splitlines()
    (error,) = (line for line in lines if line.startswith("::error"))
    assert error.split("::")[2].startswith("d.yaml:4 (card 1): No answer is marked")


def schema_for_cards(**keywords):
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema["properties"] = {"cards": {"items": keywords}}
    return write("publisher.json", json.dumps(schema))


@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [
        (r"^\p{Lu}", "Étrange?", "étrange?"),
        (r"^(?<first>\p{Script=Greek})", "Ποιος?", "Who?"),
        (r"^\u{1F3AC}|^[^]{4}$", "Who?", "Whose?"),
        (r"(?P<python>\?)\Z", "Who?", "Who"),
    ],
)
def test_a_publishers_patterns_are_read_as_javascript_reads_them(pattern, good, bad):
    deck = deck_of([card(1, question=good), card(2, question=bad)])
    schema = schema_for_cards(properties={"question": {"pattern": pattern}})
    assert [problem["card"] for problem in problems(deck, "--schema", schema)] == ["2"]


def test_a_publishers_patterns_for_field_names_are_read_so_too():
    deck = deck_of([card(1), card(2, note="Short names are refused.")])
    schema = schema_for_cards(patternProperties={r"^\p{Ll}{7,}$": {}}, additionalProperties=False)
    assert [problem["card"] for problem in problems(deck, "--schema", schema)] == ["2"]


@pytest.mark.parametrize("keywords", [{"pattern": "("}, {"patternProperties": {"(": {}}}])
def test_a_broken_pattern_is_a_bad_call(keywords):
    result = run("validate", DECK, "--schema", schema_for_cards(**keywords), code=2)
    assert "not a valid JSON Schema" in result.stderr
