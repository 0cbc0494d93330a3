"""Damages sound files at random. SPOILERS_DECK_FUZZ sets how many times, for a longer hunt."""

import json
import os
import zipfile
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from spoilers_deck import SpoilersDeckError, load_deck
from spoilers_deck.cli.app import app

from helpers import DECK, SAMPLES, card, one_card, write

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("SPOILERS_DECK_FUZZ", 60))
SPLINTERS = [
    *(bytes([byte]) for byte in b"\n\r\t \"'\\*#:-,;[]{}&!|>%?^=0A\x1b\x85\xff"),
    *(
        text.encode()
        for text in ("\n  ", "\n- ", ": ", " #", "\n---\n", "&amp;", "é", "א", "ि", "\u2028")
    ),
    *(b"null", b"1e999", b"\\ud800", b"cards:", b"answers:", b"[]", b"{}", b"9" * 5000),
    *(b"**", b"<i>", b"</i>", b"_", b"~", b"`", b"(", b")", b"\nA) ", b"\n1. ", b"\nAnswer: "),
]
QUIZ = SAMPLES / "imports" / "aiken.txt"
YAML = one_card(
    "*Alien: 3",
    more="""    tags: [a, 'b']
  - {question: Q, answers: [a *, b, c], year: 1999}
  - question: |
      Two
    answers: ["a *", b, c]
credit: Me
fonts: []
""",
)
TABLE = 'title,T\nid,question,A,B,C,correct,tags\n1,"Q, ""x""",a,b,c,B,"t, u"\n2,R&amp;,1,2,3,A\n'
TEMPLATE = """extends: ink-saver
sizes: {answer: 9}
colors:
  text: '#123'
labels:
  en:
    rulings:
    - x
"""
OPENTDB = [
    {"question": "Q", "correct_answer": "a", "incorrect_answers": ["b", "c"], "category": "F"}
]
IMPORT = "import {} -o out.yaml --force"
CASES = {
    "yaml": ("x.yaml", YAML, "validate {}"),
    "json": (
        "x.json",
        json.dumps({"title": "T", "cards": [card(year=1999)]}),
        "print {} --cards 1",
    ),
    "csv": ("x.csv", TABLE, "validate {} --fix"),
    "table": ("x.csv", TABLE, IMPORT),
    "text": ("x.txt", QUIZ.read_text("utf-8"), IMPORT),
    "opentriviaqa": (
        "x.txt",
        "#Q Who\nelse?\n^ b\nA a\nB b\nC c\n\n#Q Q\n^ a\nA a\nB b\nC c\n",
        IMPORT,
    ),
    "opentdb": ("x.json", json.dumps(OPENTDB * 2), IMPORT),
    **{
        name: (name, (SAMPLES / "quizzes" / name).read_text("utf-8"), IMPORT)
        for name in (
            *("array.js", "correct-flags.json", "lines.jsonl", "options.yaml", "quiz.gift"),
            *("moodle.xml", "bullets-details.md", "table.md", "answer-key-at-end.txt"),
            *("bare-options-asterisk.txt", "no-header-right-repeated.csv", "opentdb-base64.json"),
            *("options-in-one-cell-commas.csv", "html-in-cells.csv"),
        )
    },
    "template": ("t.yaml", TEMPLATE, "validate deck.yaml --template {}"),
    "sheet": (
        "s.yaml",
        "tester: R\nanswers:\n- card: 1\npick: A\nsure: true\ncomment: “Hm”\n- card: 2\npick: B\n",
        "playtest deck.yaml --replay {}",
    ),
    "record": (
        "g.yaml",
        (SAMPLES / "games" / "five-unfinished.yaml").read_text("utf-8")[:240],
        "playtest deck.yaml --replay {}",
    ),
}


def damaged(data, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice([b"", rng.choice(SPLINTERS), rng.choice(SPLINTERS), data[at - 20 : at]])
        data = data[:at] + piece + data[at + rng.choice([0, 0, 1, 3, 12]) :]
    return data


def survives(command, data):
    result = CliRunner().invoke(app, command.split())
    assert isinstance(result.exception, SystemExit | None), (data, result.exception)
    assert "\x1b" not in result.output, data
    return result.exit_code == 0


def deck_or_none(path):
    try:
        return load_deck(path)
    except SpoilersDeckError:
        return None


@pytest.mark.parametrize("case", CASES)
def test_no_damage_crashes_a_reader(case):
    name, text, command = CASES[case]
    rng = Random(case)
    write("deck.yaml", DECK.read_bytes())
    for _ in range(ROUNDS):
        data = damaged(text.encode(), rng)
        if survives(command.format(write(name, data)), data) and command == IMPORT:
            assert deck_or_none("out.yaml"), data


def test_no_damage_crashes_the_reader_of_old_workbooks():
    rng = Random(1)
    for _ in range(ROUNDS):
        data = bytearray((SAMPLES / "office" / "deck.xls").read_bytes())
        data[rng.randrange(len(data))] = rng.randrange(256)
        if survives(IMPORT.format(write("x.xls", bytes(data))), data):
            assert deck_or_none("out.yaml"), data


@pytest.mark.parametrize(
    "sample",
    ["imports/kahoot-style.xlsx", "office/deck.xlsx", "office/deck.ods", "quizzes/highlight.docx"],
)
def test_no_damage_crashes_a_reader_of_office_files(sample):
    rng = Random(1)
    with zipfile.ZipFile(SAMPLES / sample) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for _ in range(ROUNDS):
        victim = rng.choice(
            [name for name in parts if name.startswith(("xl/", "word/", "content"))]
        )
        data = damaged(parts[victim], rng)
        with zipfile.ZipFile("x.xlsx", "w") as archive:
            for name, content in (parts | {victim: data}).items():
                archive.writestr(name, content)
        if survives(IMPORT.format("x.xlsx"), data):
            assert deck_or_none("out.yaml"), data


def test_fix_and_append_keep_every_card_of_any_deck_that_reads():
    rng = Random(2)
    write("quiz.txt", QUIZ.read_bytes())
    for _ in range(3 * ROUNDS):
        data = damaged(YAML.encode(), rng).replace(b"&amp;", b"&")
        before = deck_or_none(write("x.yaml", data))
        survives("validate x.yaml --fix", data)
        fixed = Path("x.yaml").read_bytes()
        survives("validate x.yaml --fix", data)
        assert Path("x.yaml").read_bytes() == fixed, data
        if before:
            assert deck_or_none("x.yaml") == before, data
            assert survives(
                f"import quiz.txt -o {write('x.yaml', data)} --append --credit You", data
            ), data
            after = deck_or_none("x.yaml")
            assert after and after.cards[:-2] == before.cards, data
