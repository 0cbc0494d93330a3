"""Questions kept as JSON, YAML, JavaScript, GIFT or Moodle XML."""

import json

import pytest

from spoilers_deck import load_deck

from helpers import imported, imported_cards, rights, run, write

NAMES = ["Ada", "Tom", "Ian"]
WHO = [["Who rows?", "Ada", "Tom *", "Ian"]]
LETTERED = dict(zip("ABC", NAMES, strict=True))


def flagged(text, flag, yes=True, no=False):
    return [{text: name, flag: yes if name == "Tom" else no} for name in NAMES]


@pytest.mark.parametrize(
    "fields",
    [
        {"options": LETTERED, "answer": "b"},
        {"choices": NAMES, "correctAnswers": ["Tom"]},
        {"answers": NAMES, "correct": [False, True, False]},
        {"answers": {"Ada": False, "Tom": True, "Ian": False}},
        {"answers": [[name, name == "Tom"] for name in NAMES]},
        {"answers": {**LETTERED, "correct": "B"}},
        {"answerOptions": flagged("answerText", "isCorrect")},
        {"a": flagged("option", "correct"), "correct": "Well done!", "incorrect": "Sorry, no."},
        {"risposte": flagged("testo", "score", 1, 0)},
        {"respuestas": [{"id": n, "texto": t} for n, t in enumerate(NAMES, 7)], "correctId": 8},
        {"options": [{"label": k, "value": v} for k, v in LETTERED.items()], "solution": "B"},
        {"options": [{k: v} for k, v in LETTERED.items()], "ans": "Option B"},
        {"optionA": "Ada", "optionB": "Tom", "optionC": "Ian", "correctOption": "optionB"},
        {"choice1": "Ada", "choice2": "Tom", "choice3": "Ian", "answer": "choice2"},
        {"a": "Ada", "b": "Tom", "c": "Ian", "richtigeAntwort": "b"},
        {"propositions": ["A) Ada", "B) Tom", "C) Ian"], "réponse": "B) Tom"},
        {"namen": NAMES, "treffer": "Tom", "userAnswer": "Ada"},
        {"options": {"de": ["x", "y", "z"], "en": NAMES}, "answer": "Tom", "answerIndex": 1},
        {"answers": ["Ada", "Tom*", "Ian"]},
        {
            "answers": {"answer_a": "Ada", "answer_b": "Tom", "answer_c": "Ian", "answer_d": None},
            "correct_answers": {f"answer_{n}_correct": str(n == "b").lower() for n in "abcd"},
        },
    ],
    ids=str,
)
def test_options_and_keys_of_any_shape(fields):
    quiz = {"title": "Boats?", "rounds": [{"name": "One", "items": [{"q": "Who rows?", **fields}]}]}
    assert imported_cards("q.json", json.dumps(quiz)) == WHO


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.json", '{"Who rows?": {"options": ["Ada", "Tom", "Ian"], "key": "B"}}'),
        (
            "q.json",
            '{"7": {"question": {"text": "Who rows?"}, "a": ["Ada", "Tom", "Ian"], "c": "B"}}',
        ),
        ("q.json", '[["Who rows?", ["Ada", "Tom", "Ian"], "Tom"]]'),
        ("q.json", '[["Who rows?", "Ada", "Tom", "Ian", "B"],] // mine'),
        ("q.txt", "var all = [new Question('Who ' + `rows?`, ['Ada', 'Tom', 'Ian'], 'Tom')];"),
        (
            "q.tsx",
            "import x from 'y'; /* [ */ function App() { const ok = /[\"(]/.test(s);\n"
            "const [all] = useState<Q[]>([{text: 'Who rows\\u003f', image: require('a.png'),\n"
            "options: ['Ada', 'Tom', 'Ian'], answer: 'Tom'}]); return <p>Don't {x}</p> }",
        ),
        (
            "q.py",
            "ALL = [{'question': 'Who rows?', 'options': ('Ada', 'Tom', 'Ian'), 'answer': 'B'}]",
        ),
        ("q.txt", "- frage: Who rows?\n  antworten: [Ada, Tom, Ian]\n  richtig: B # sure\n"),
        ("q.yml", "---\nquestion: Who rows?\nanswers:\n- Ada\n- correct: Tom\n- Ian\n---\n"),
        ("q.txt", "// Boats\n$CATEGORY: a/b\n\n::One:: Who rows? {~Ada#No =Tom#Yes\\= ~%0%Ian}"),
        (
            "q.xml",
            '\n<?xml version="1.0"?><quiz><question type="multichoice"><questiontext format="html">'
            "<text>&lt;p dir='ltr'&gt;Who rows?&lt;br&gt;&lt;/p&gt;</text></questiontext>"
            '<answer fraction="-50"><text>Ada</text></answer><answer fraction="100.0"><text>Tom'
            "</text><feedback><text>Yes</text></feedback></answer><answer><text>Ian</text></answer>"
            "</question></quiz>",
        ),
    ],
)
def test_containers_of_any_shape(name, text):
    assert imported_cards(name, text) == WHO


def test_yaml_loses_no_text_to_a_colon_or_a_number_sign():
    text = (
        "- question: {}\n  options:\n  - Alien: Romulus\n  - Apartment #9\n  - Up\n  answer: Up\n"
    )
    for question in ("Which?", "Alien: which?"):
        cards = imported_cards("q.yaml", text.format(question))
        assert cards == [[question, "Alien: Romulus", "Apartment #9", "Up *"]]


def keyed(*keys, options=("Ada", "Tom", "Ian", "Bea")):
    entries = [
        {"question": f"Who is {n}?", "options": options, "answer": k} for n, k in enumerate(keys)
    ]
    return write("q.json", json.dumps(entries, indent=1))


@pytest.mark.parametrize(
    ("keys", "flags", "expected"),
    [
        ((0, 2), [], ["Ada", "Ian"]),
        ((4, 2), [], ["Bea", "Tom"]),
        ((1, 2), ["--count-from", 0], ["Tom", "Ian"]),
        ((1, 2), ["--count-from", 1], ["Ada", "Tom"]),
        ((0, 4), ["--count-from", 1], ["Bea"]),
    ],
)
def test_where_a_key_of_positions_starts(keys, flags, expected):
    imported(keyed(*keys), *flags)
    assert rights("out.yaml") == expected


@pytest.mark.parametrize(
    ("keys", "options"),
    [((1, 2), "wxyz"), ((0, 4), "wxyz"), ((1, 4), ["3%", "1%", "0%", "4%"]), ((1, 2), "2143")],
)
def test_an_unclear_key_stops_and_names_the_flag(keys, options):
    assert (
        "--count-from"
        in run("import", keyed(*keys, options=list(options)), "-o", "d.yaml", code=1).stderr
    )


def test_a_key_that_is_an_options_text_in_every_question_is_that_text():
    imported(keyed(2, 7, options=[7, 5, 2]))
    assert rights("out.yaml") == ["2", "7"]


def test_a_file_that_marks_nothing_needs_a_flag():
    path = write("q.json", json.dumps([{"question": "Who?", "answers": NAMES, "points": 2}]))
    assert "--right first" in run("import", path, "-o", "d.yaml", code=1).stderr
    imported(path, "--right", "first")
    assert rights("out.yaml") == ["Ada"]


def test_every_entry_of_a_list_is_imported_or_skipped_at_its_line():
    text = """const all = [
      {question: "One?", options: ["a", "b", "c"], answer: "c"},
      {question: `Two ${x}?`, options: ["a", "b", "c"], answer: "c"},
      {question: "Three?", options: ["a" "b", "c", "d"], answer: "c"},
      makeQuestion(),
      {question: "Five?", options: ["a", "b", "c"], answer: "c", answer: "b"},
      {question: "Six?", options: ["a", "b", "c"], answer: ["a", "b"]},
    ]"""
    result = imported(write("q.js", text))
    assert (result["imported"], [skip["line"] for skip in result["skipped"]]) == (
        1,
        [3, 4, 5, 6, 7],
    )


def test_gift_skips_what_is_not_multiple_choice_and_keeps_a_gap():
    text = "Sure? {T}\n\nWho? {=Tom}\n\n// x\nIt is {~Ada =Tom ~Ian ####He said so.} who rows."
    assert [skip["line"] for skip in imported(write("q.gift", text))["skipped"]] == [1, 3]
    (card,) = load_deck("out.yaml").cards
    assert (card.question, card.note) == ("It is _____ who rows.", "He said so.")


def test_a_gift_option_that_costs_points_is_wrong():
    text = "Who rows? {~%-50%Ada ~%100%Tom ~%0%Ian}"
    assert imported_cards("q.gift", text) == [["Who rows?", "Ada", "Tom *", "Ian"]]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ('{"response_code": 5, "results": []}', "too many requests"),
        ("<?xml version='1.0'?><films><film>a, b, c</film></films>", "This is XML"),
        ("<!DOCTYPE html><html></html>", "web page"),
        ("function f(a, b, c) { return 1 }\nconst x = [1, 2, 3];", "no question was found"),
        ("%PDF-1.4", "This is a PDF"),
        (
            '[{"question": "Who?", "options": ["a", "b", "c"], "answer": "a"}, {"quest',
            "never closed",
        ),
        (
            '{"title": "T", "cards": [{"question": "Q", "answers": ["a *", "b", "c"]}]}',
            "a deck already",
        ),
    ],
)
def test_a_file_of_the_wrong_kind_gets_a_true_message(content, says):
    assert says in run("import", write("quiz", content), "-o", "d.yaml", code=1).stderr


@pytest.mark.parametrize(
    "options",
    [
        ['<a href="x">Foo</a>', '<a src="x">Foo</a>', "<b>Bar</b>"],
        ['<img src="x">', '<image src="x">', '<pic src="x">'],
    ],
)
def test_options_that_are_examples_of_html_keep_their_tags(options):
    quiz = [{"question": "Which?", "options": options, "answer": "a"}]
    assert imported_cards("q.json", json.dumps(quiz)) == [
        ["Which?", f"{options[0]} *", *options[1:]]
    ]


def test_data_that_was_copied_from_a_chat_with_its_backticks():
    text = '```json\n[{"question": "Who?", "options": ["x", "y", "z"], "answer": "y"}]\n```\n'
    assert imported_cards("q.json", text) == [["Who?", "x", "y *", "z"]]
