"""How a deck's `correct` column names the right answers."""

import pytest

from helpers import problems, rights, write


def correct_column(*rows):
    lines = [f"Reel {number}?,{row}" for number, row in enumerate(rows)]
    return write("d.csv", "\n".join(["question,A,B,C,correct", *lines]))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["x,y,z,b", "C,A,B,A", "x,y,z,(C)"], ["y", "C", "z"]),
        (["x,y,z,2", "3,1,2,1"], ["y", "3"]),
        (["x,y,z,Y", "3,1,2,1"], ["y", "1"]),
        (["1,2,3,2"], ["2"]),
        (["Thunderbolts*,M*A*S*H,z,A", "x,\\*batteries,z,A"], ["Thunderbolts*", "x"]),
        (["x *,y,z,"], ["x"]),
        (["Ada,Tom,Ian,B) Tom", "Ada,Tom,Ian,c. ian", "Ada,Tom,Ian,A"], ["Tom", "Ian", "Ada"]),
        (["Ada,Up (2009),Ian,(b) Up (2009)", "Ada,Tom,Ian,C (Ian)"], ["Up (2009)", "Ian"]),
        (["B. Wayne,Wayne,Ian,B. Wayne"], ["B. Wayne"]),
        (["1,0,2,0", "2,1,0,1"], ["0", "1"]),
    ],
)
def test_a_correct_column_is_read_as_a_whole(rows, expected):
    assert rights(correct_column(*rows)) == expected


@pytest.mark.parametrize(
    ("rows", "rule", "says"),
    [
        (["3,1,2,1", "2,3,1,3"], "schema", "two ways"),
        (["2,3,4,3", "3,2,1,1", "1,4,5,2"], "schema", "two ways"),
        (["x,y,z,A", "x,y,z,2"], "schema", "one way"),
        (["x,y,z,1", "x,y,z,0", "x,y,z,2"], "schema", "from 0"),
        (["x,y *,z,A"], "many-correct", "names another"),
        (["x,y,z,A", "x,y,z,D"], "no-correct", "names none"),
        (["x,y,z,A", "x,y,z,"], "no-correct", "empty"),
        (['x,y,z,"1,3"'], "many-correct", "2 answers"),
        (["B,C,A,A"], "schema", "letter or an answer's text"),
        (["Ada,Tom,Ian,B) Ian"], "no-correct", "exactly that answer's text"),
        (["Ada,Tom,Ian,B) Tommy"], "no-correct", "exactly that answer's text"),
        (["Ada,Tom,Ian,B) since he has the boat"], "no-correct", "exactly that answer's text"),
        (["Ada,Tom,Ian,Tom!"], "no-correct", "names none"),
        (["x,y,z,A", "x,y,z,B", "x,y,z,z"], "no-correct", "as the other rows do"),
    ],
)
def test_an_unclear_correct_column_is_never_guessed(rows, rule, says):
    (problem,) = problems(correct_column(*rows))
    assert problem["rule"] == rule
    assert says in problem["message"]
    assert "--count-from" not in problem["message"]


def test_a_key_may_be_an_answers_heading():
    text = "Frage,Antwort 1,Antwort 2,Antwort 3,Lösung\nWho rows?,Ada,Tom,Ian,Antwort 2"
    assert rights(write("d.csv", text)) == ["Tom"]


def test_an_answers_text_comes_before_a_heading():
    text = "Frage,Antwort 1,Antwort 2,Antwort 3,Lösung\nWho rows?,Antwort 2,Tom,Ian,Antwort 2"
    assert rights(write("d.csv", text)) == ["Antwort 2"]
