import json
from pathlib import Path

import pytest

from spoilers_deck import load_deck

from helpers import (
    SAMPLES,
    card,
    deck_of,
    imported,
    one_card,
    problems,
    rights,
    run,
    run_json,
    write,
)

AIKEN = SAMPLES / "imports" / "aiken.txt"


def opentdb(number, **fields):
    return {
        "category": "Entertainment: Film",
        "difficulty": "easy",
        "question": f"Who says &quot;{number}&quot; in R&D?",
        "correct_answer": "Thunderbolts*",
        "incorrect_answers": ["*batteries", "Am&eacute;lie", "x"],
        **fields,
    }


@pytest.mark.parametrize(
    ("name", "expected", "skipped"),
    [
        ("aiken.txt", ["Nostromo", "A sled"], []),
        ("asterisked.txt", ["Nostromo", "A sled"], []),
        ("excel-semicolons.csv", ["Paris", "007"], []),
        ("kahoot-style.xlsx", ["007", "3:10"], [11]),
    ],
)
def test_the_samples_give_their_right_results(name, expected, skipped):
    result = imported(SAMPLES / "imports" / name)
    assert (result["imported"], [skip["line"] for skip in result["skipped"]]) == (2, skipped)
    assert (rights("out.yaml"), problems("out.yaml")) == (expected, [])


def test_opentdb_is_decoded_shuffled_and_credited():
    entries = [opentdb(number) for number in range(30)]
    entries += [opentdb(30, category="Television"), opentdb(31, incorrect_answers=["No"]), 7]
    result = imported(write("q.json", json.dumps({"results": entries})), "--category", "FILM")
    assert (result["imported"], len(result["skipped"])) == (30, 3)
    deck = load_deck("out.yaml")
    assert set(rights("out.yaml")) == {"Thunderbolts*"}
    assert {each.right for each in deck.cards} == {0, 1, 2}
    assert (deck.cards[0].question, deck.cards[0].difficulty) == ('Who says "0" in R&D?', "easy")
    assert "Open Trivia Database" in deck.credit
    first = Path("out.yaml").read_bytes()
    imported(write("q.json", json.dumps(entries)), "--category", "film")
    assert Path("out.yaml").read_bytes() == first


def test_opentriviaqa_keeps_a_question_that_runs_over_lines():
    text = (
        "#Q Who says:\r\nA fine mess!\n\n^ Ollie\nA Stan\nB All of these\nC Ollie\nD Buster\n\n"
        "#Q Who?\n^ All of these\nA x\nB y\nC z\nD All of these\n#Q True?\n^ Yes\nA Yes\nB No\n"
        "#Q Lost?\n^ w\nA x\nB y\nC z\n"
    )
    assert [skip["line"] for skip in imported(write("movies", text))["skipped"]] == [10, 16, 20]
    (only,) = load_deck("out.yaml").cards
    assert only.question == "Who says: A fine mess!"
    assert list(map(str, only.answers)) == ["Stan", "Ollie *", "Buster"]


def test_a_quiz_file_as_people_type_it():
    text = """Film night

Q1: Who phones home in
E.T. the movie?
(a) E.T. *
(b) Elliott and
    his brother
(c) M*A*S*H

A. I. is by whom?
A. Kubrick
B. Spielberg
C. Thunderbolts*
Answer: B) Spielberg
Explanation: Kubrick began it.

3. No options here?

4. Two marks?

a) x *
*b) y
c) z
"""
    assert [skip["line"] for skip in imported(write("q.txt", text))["skipped"]] == [17, 19]
    first, second = load_deck("out.yaml").cards
    assert first.question == "Who phones home in E.T. the movie?"
    assert list(map(str, first.answers)) == ["E.T. *", "Elliott and his brother", "M*A*S*H"]
    assert (second.question, second.right, second.note) == (
        "A. I. is by whom?",
        1,
        "Kubrick began it.",
    )
    assert second.answers[2].text == "Thunderbolts*"


def test_blooket_and_right_first_tables():
    blooket = (
        '"Blooket\nImport Template",,,\nQuestion #,Question Text,Answer 1,Answer 2,'
        '"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)",'
        '"Correct Answer(s)\n(Only include Answer #)"\n1,Who?,w,x,y,z,20,4\n2,,,,,,,\n'
    )
    assert imported(write("q.csv", blooket))["skipped"] == []
    assert rights("out.yaml") == ["z"]
    imported(write("q.csv", "Question,Correct Answer,Incorrect 1,Incorrect 2,Year\nQ,2,1,3,old\n"))
    assert rights("out.yaml") == ["2"]


def test_a_headerless_table_that_marks_nothing_names_the_flag():
    rows = [f"{n};Qui est le {n}e ?;bon {n};faux {n};non {n};pas {n};Débutant" for n in range(9)]
    told = run("import", write("q.csv", "\n".join(rows)), "-o", "out.yaml", code=1).stderr
    assert "Qui est le 0e ?" in told
    assert "--right first" in told
    assert "--columns" not in told
    imported("q.csv", "--right", "first")
    assert rights("out.yaml") == [f"bon {n}" for n in range(9)]


def test_nothing_imported_writes_nothing():
    assert imported(AIKEN, "--category", "opera", code=1)["imported"] == 0
    assert not Path("out.yaml").exists()


def test_append_keeps_comments_and_layout_and_skips_what_is_there():
    top = "# Mine\r\ntitle:  T\r\ncredit: Me  # and only me\r\n"
    cards = (
        "cards:\r\n- question: In Citizen Kane, what is Rosebud?\r\n  answers: [A sled *, b, c]\r\n"
    )
    tail = "\r\n# The code\r\ncode: X"
    write("d.yaml", top + cards + tail)
    result = run_json("import", AIKEN, "-o", "d.yaml", "--append", "--credit", "You")
    assert (result["imported"], result["skipped"][0]["line"]) == (1, 8)
    text = Path("d.yaml").read_bytes().decode()
    assert text.startswith(top.replace("Me ", '"Me; You" ') + cards + '\r\n- id: "2"\r\n')
    assert text.endswith(tail)
    assert rights("d.yaml") == ["A sled", "Nostromo"]
    run("import", AIKEN, "-o", "d.yaml", "--append", code=1)
    assert Path("d.yaml").read_bytes().decode() == text


@pytest.mark.parametrize(
    "text",
    [
        one_card().rstrip(),
        one_card(more="    note: |\n      Kept\n      # too\ncredit:\n...\n"),
        "title: T\ncards: [{question: Q, answers: [Jaws *, b, c]},]  # all\n",
    ],
)
def test_append_to_any_layout(text):
    (before,) = load_deck(write("d.yaml", text)).cards
    run("import", AIKEN, "-o", "d.yaml", "--append", "--credit", "You")
    deck = load_deck("d.yaml")
    assert (deck.cards[0], deck.credit) == (before, "You")
    assert rights("d.yaml") == ["Jaws", "Nostromo", "A sled"]


def test_append_to_json_numbers_past_the_highest_id():
    run("import", AIKEN, "-o", deck_of([card(id="9")]), "--append", "--credit", "You")
    assert [each.id for each in load_deck("deck.json").cards] == ["9", "10", "11"]


@pytest.mark.parametrize(
    "args", ["-o d.yaml", "-o d.txt", "-o e.yaml --from word", "-o e.yaml --columns question"]
)
def test_a_call_that_cannot_be_carried_out(args):
    write("d.yaml", one_card())
    assert run("import", AIKEN, *args.split(), code=2).stderr.startswith("error: ")


NEXT = "Next?\nA) x *\nB) y\nC) z\n"


@pytest.mark.parametrize(
    ("text", "questions", "skipped"),
    [
        (f"1. Name the shark.\n2. {NEXT}", ["Next?"], [1]),
        (f"Is it?\nTrue\nFalse\n{NEXT}", ["Next?"], [1]),
        (f"Question 1\n{NEXT}Source: IMDb\n", ["Next?"], []),
        (f"{NEXT}Round two\n\n{NEXT}", ["Next?", "Next?"], []),
        (f"{NEXT.replace('z', 'z  D) z')}\n{NEXT}", ["Next?", "Next?"], []),
        (f"{NEXT}\nD. W. Griffith? {NEXT}", ["Next?", "D. W. Griffith? Next?"], []),
        (f"{NEXT}Note: it is\nso true.\n{NEXT}", ["Next?", "Next?"], []),
        (f'Who said:\n\n"Hi" {NEXT}', ['Who said: "Hi" Next?'], []),
    ],
)
def test_no_stray_line_is_glued_to_a_card(text, questions, skipped):
    assert [skip["line"] for skip in imported(write("q.txt", text))["skipped"]] == skipped
    cards = load_deck("out.yaml").cards
    assert [each.question for each in cards] == questions
    assert {answer.text for each in cards for answer in each.answers} == set("xyz")


def test_a_headerless_table_loses_no_row_and_shifts_no_cell():
    rows = "One?,x,y,z\nWho is the gadget man?,Q,C,B\nIn Jaws, Quint does what,x,y,z\nFour?,x,y,z\n"
    result = imported(write("q.csv", rows), "--columns", "question,correct,wrong,wrong")
    assert (rights("out.yaml"), result["skipped"][0]["line"]) == (["x", "Q", "x"], 3)


@pytest.mark.parametrize(
    "header", ["Correct Answer,Answer 2,Answer 3", "Answer (right),Answer (wrong),Answer (wrong)"]
)
def test_a_right_answer_in_a_column_of_its_own_is_no_pointer(header):
    imported(write("q.csv", f"Q,Question,{header},Answer %\n1,How many?,1,2,3,50\n"))
    assert rights("out.yaml") == ["1"]
