import io
import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from spoilers_deck import Answer, load_deck

from helpers import SAMPLES, one_card, places, problems, write

TYPED = json.loads((SAMPLES / "typed-answers.json").read_text("utf-8"))


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.parametrize("case", TYPED, ids=lambda case: case["typed"])
def test_an_answer_reads_as_typed(case, inline):
    second = "Second" if case["right"] else "Second *"
    text = one_card(case["typed"]).replace("Second", second)
    if inline:
        text = f"title: T\ncards:\n- question: Q\n  answers: [{case['typed']}\n    , {second}, C]"
    answer = load_deck(write("d.yaml", text)).cards[0].answers[0]
    assert answer == Answer(case["text"], case["right"])


@pytest.mark.parametrize(
    "typed",
    [
        "Who is ranked # 41?",
        "Finish the line:",
        '"Rosebud" is what?',
        '"Jaws" or "Alien"',
        "'Allo 'Allo!",
        "[REC] 2 is set where?",
        "{Proof} stars whom?",
        "@home",
        "% of what?",
        "> 5 oscars",
        "| pipe",
        "? what",
        "- dash",
        "`tick`",
        "!!str x",
        "What the F*** # x",
    ],
)
def test_a_trap_is_read_as_typed_with_a_warning_that_spells_it(typed):
    path = write("d.yaml", one_card(question=typed))
    assert load_deck(path).cards[0].question == typed
    (warning,) = problems(path)
    assert (warning["rule"], warning["line"], warning["column"]) == ("needs-quotes", 3, 15)
    assert YAML(typ="safe").load(warning["message"].partition("Write it as: ")[2]) == typed


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Which?  # a comment", "Which?"),
        ("Oh s*# it", "Oh s*# it"),
        ('"AC\\DC, Frost\\Nixon"', "AC\\DC, Frost\\Nixon"),
        ("Is C# a note?", "Is C# a note?"),
        ('"Which?" # a comment', "Which?"),
        ("Which\n      one: this?", "Which one: this?"),
        ("\n      Mission: what?", "Mission: what?"),
        ('"Rosebud"\n      is what?', '"Rosebud" is what?'),
        ('"Over two\n      lines: yes"', "Over two lines: yes"),
        (">\n      Folded: #1\n      text", "Folded: #1 text"),
        ("|\n      Two\n      lines", "Two\nlines"),
        ('"AC\\DC \\"live\\""', 'AC\\DC "live"'),
        ('"\\ud83e\\udd88"', "🦈"),
        ("Ame\u0301lie\u2028x", "Amélie\u2028x"),
    ],
)
def test_ordinary_spellings_keep_their_meaning(typed, text):
    assert load_deck(write("d.yaml", one_card(question=typed))).cards[0].question == text


def test_an_unclosed_quote_does_not_swallow_the_next_answer():
    text = one_card("'71 *").replace("Second", "Singin'")
    answers = load_deck(write("d.yaml", text)).cards[0].answers
    assert [answer.text for answer in answers] == ["'71", "Singin'", "Third"]


def test_a_card_in_braces_reads_as_typed():
    text = "title: T\ncards:\n- {question: Alien: who?, answers: [*3:10, [REC], No #9], year: 1979}"
    card = load_deck(write("d.yaml", text)).cards[0]
    assert (card.question, card.year) == ("Alien: who?", 1979)
    assert list(map(str, card.answers)) == ["3:10 *", "[REC]", "No #9"]


@pytest.mark.parametrize(
    ("slip", "line", "says"),
    [
        (one_card('"Jaws" *'), 5, '"Jaws *"'),
        (one_card(more="        movie: Jaws\n"), 8, "indented further"),
        (one_card(more="        - Fourth\n"), 8, "indented further"),
        (one_card(more="        Dificulty: easy\n"), 8, "indented further"),
        (one_card().replace("    answers", "\tanswers"), 4, "tab"),
        (one_card(question='"Q"\n      - stray'), 4, "line up"),
        (one_card(more="   movie: Jaws\n"), 8, "line up"),
        (one_card(more="\tmovie: Jaws\n"), 8, "tab"),
        (one_card(more="    movie:Jaws\n"), 8, "needs a space"),
        (one_card(more="    movie:\xa0Jaws\n"), 8, "non-breaking"),
        (one_card(more="    movie Jaws\n"), 8, "needs a colon"),
        (one_card(more="    tags: [a, b\n"), 8, "never closed"),
        (one_card(more="    year: *alias\n"), 8, "not used here"),
        (one_card(more="---\ntitle: Again\n"), 9, "second document"),
        (one_card().replace("- Third", "-Third"), 7, "needs a space"),
        (f"```yaml\n{one_card()}```\n", 1, "backticks"),
    ],
)
def test_a_mistake_is_an_error_on_its_line(slip, line, says):
    first, *others = problems(write("d.yaml", slip))
    assert not any("no `answers`" in other["message"] for other in others)
    assert (first["rule"], first["line"]) == ("syntax", line)
    assert says in first["message"]


def test_a_mistake_in_one_card_hides_nothing_in_the_others():
    body = one_card().partition("cards:\n")[2]
    slipped, unmarked = body.replace("- Third", "-Third"), body.replace(" *", "")
    found = problems(write("d.yaml", f"cards:\n{slipped}{unmarked}{slipped}titel: T\n"))
    assert [(each["rule"], each["line"], each["card"]) for each in found] == [
        ("syntax", 6, "1"),
        ("no-correct", 8, "2"),
        ("syntax", 16, "3"),
        ("schema", 17, None),
    ]


def test_a_repeated_field_is_an_error():
    assert places(write("d.yaml", one_card(more="    question: Again?\n"))) == [("schema", 8)]


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_any_line_end_gives_the_same_places(line_end):
    text = one_card("Jaws").replace("\n", line_end)
    assert places(write("d.yaml", text)) == [("no-correct", 4)]


awkward = st.text("ab #:-'\"[]{},&!|>%@`?\\\n\té😀\x1b", min_size=1, max_size=100).filter(str.strip)


@pytest.mark.slow
@settings(max_examples=300)
@given(awkward, awkward, st.sampled_from([None, True, False]), st.sampled_from([None, '"', "'"]))
def test_what_another_yaml_tool_writes_is_read_back(question, tag, flow, style):
    card = {"question": question, "answers": ["a *", "b", "c"], "tags": [tag]}
    yaml, text = YAML(typ="safe"), io.StringIO()
    yaml.default_flow_style, yaml.default_style = flow, style
    yaml.dump({"title": "T", "cards": [card]}, text)
    read = load_deck(write("d.yaml", text.getvalue())).cards[0]
    expected = [unicodedata.normalize("NFC", typed.strip()) for typed in (question, tag)]
    assert [read.question, *read.tags] == expected
