import zipfile
from itertools import pairwise

import openpyxl
import pytest

from spoilers_deck.support import limits

from helpers import DECK, card, deck_of, one_card, places, run, run_json, word_file, workbook, write

pytestmark = pytest.mark.slow

ROWS = [["question", "A", "B", "C"], ["Q", "a *", "b", "c"]]
LEVELS = "abcdefghij"
BOMB = "a: &a [x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{below}'] * 9)}]\n" for below, name in pairwise(LEVELS)
)
READERS = {
    "deck": ["validate"],
    "record": ["playtest", DECK, "--replay"],
    "template": ["validate", DECK, "--template"],
    "import": ["import", "-o", "out.yaml"],
}


def rules(reader, path):
    files = run_json(*READERS[reader], path, code=1)["files"]
    return {problem["rule"] for file in files for problem in file["problems"]}


def repacked(change, part="xl/worksheets/sheet1.xml"):
    with (
        zipfile.ZipFile(workbook(Cards=ROWS)) as old,
        zipfile.ZipFile("odd.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return "odd.xlsx"


@pytest.mark.parametrize("reader", READERS)
def test_a_file_past_the_size_limit(reader):
    with write("big.json", "").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert rules(reader, "big.json") == {"limit"}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    "text",
    ["[" * 99_999, "[" + "0," * 100_001 + "0]", "\n" * 3_000_000],
    ids=["deep", "wide", "endless"],
)
def test_deep_wide_or_endless_json(reader, text):
    assert rules(reader, write("x.json", text)) == {"limit"}


@pytest.mark.parametrize("reader", ["deck", "record", "template"])
@pytest.mark.parametrize(
    "text",
    [
        "cards: " + "{a: " * 99,
        "- " * 9_999,
        "? " * 9_999,
        'game: "' + "\\x" * 999_999,
        "a: b\n" * 200_000,
    ],
    ids=["braces", "dashes", "keys", "line", "fields"],
)
def test_deep_or_endless_yaml(reader, text):
    assert rules(reader, write("x.yaml", text)) == {"limit"}


@pytest.mark.parametrize("reader", ["deck", "record", "template"])
def test_an_alias_bomb_is_never_unfolded(reader):
    assert rules(reader, write("x.yaml", BOMB)) <= {"syntax", "schema", "needs-quotes"}


@pytest.mark.parametrize(
    ("name", "start", "each"),
    [
        ("x.yaml", "title: T\ncards:\n", "- question: Q\n"),
        ("x.csv", "question,A,B,C\n", "Q\n"),
        ("x.txt", "", "#Q Q\n"),
        ("x.txt", "", "Q?\n\n"),
        ("x.txt", "", "Q {=a ~b}\n\n"),
        ("x.txt", "", '{"question": "Q"}\n'),
        ("x.txt", "|question|A|B|\n|-|-|-|\n", "|Q|\n"),
    ],
)
def test_one_card_too_many(name, start, each):
    reader = "import" if name == "x.txt" else "deck"
    assert rules(reader, write(name, start + each * (limits.CARDS + 1))) == {"limit"}


def test_a_field_may_have_two_thousand_characters_and_no_more():
    assert places(deck_of([card(source="x" * 2000)])) == []
    assert places(write("d.yaml", one_card(more=f"    source: {'x' * 2001}"))) == [("limit", 8)]


@pytest.mark.parametrize("reader", ["deck", "import"])
def test_a_workbook_that_unpacks_hugely(reader, monkeypatch):
    endless_row = b"<row>" + b"<c/>" * 500_000 + b"</row></sheetData>"
    assert rules(reader, repacked(lambda xml: xml.replace(b"</sheetData>", endless_row))) == {
        "limit"
    }
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1 << 20)
    assert rules(reader, repacked(lambda xml: xml + b" " * (1 << 20))) == {"limit"}


def test_a_workbooks_entities_are_never_unfolded():
    doctype = b'<!DOCTYPE a [<!ENTITY a "aaaa">]>'
    assert rules("deck", repacked(lambda xml: doctype + xml.replace(b">Q<", b">&a;<"))) == {
        "syntax"
    }


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("x.js", "const a = " + "[" * 17),
        ("x.js", "f" + "(" * 9_999),
        ("x.yaml", "- " * 9_999),
        ("x.xml", "<quiz>" * 9_999),
    ],
    ids=["lists", "calls", "yaml", "xml"],
)
def test_a_deep_quiz_file(name, text):
    assert rules("import", write(name, text)) == {"limit"}


def test_a_quiz_files_entities_are_never_unfolded():
    text = '<!DOCTYPE quiz [<!ENTITY a "aaaa">]><quiz><question>&a;</question></quiz>'
    assert rules("import", write("x.xml", text)) == {"syntax"}


def test_a_word_file_that_unpacks_hugely(monkeypatch):
    assert rules("import", word_file("<w:r/>" * 200_000)) == {"limit"}
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1 << 20)
    assert rules("import", word_file(" " * (1 << 20))) == {"limit"}


def test_an_ods_cell_that_is_repeated_without_end(monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 50_000)
    repeats = b'<table:table-row table:number-rows-repeated="999999"><table:table-cell'
    repeats += b' table:number-columns-repeated="9999"><text:p>x</text:p></table:table-cell>'
    with zipfile.ZipFile("x.ods", "w") as archive:
        archive.writestr("mimetype", "spreadsheet")
        archive.writestr(
            "content.xml", b"<table:table>%s</table:table-row></table:table>" % repeats
        )
    assert rules("deck", "x.ods") == {"limit"}


def test_one_far_off_cell_does_no_harm():
    book = openpyxl.load_workbook(workbook(Cards=ROWS))
    book.active["XFD1048576"] = "stray"
    book.save("deck.xlsx")
    assert "XFD" in run("validate", "deck.xlsx").stderr


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "xlsx"])
@pytest.mark.parametrize("data", [b"", bytes(range(256))], ids=["empty", "binary"])
def test_an_empty_or_binary_file_gets_one_message(reader, suffix, data):
    files = run_json(*READERS[reader], write(f"x.{suffix}", data), code=1)["files"]
    assert sum(len(file["problems"]) for file in files) == 1


@pytest.mark.parametrize("command", [*READERS.values(), ["print"], ["print", DECK, "--font"]])
def test_a_folder_in_place_of_a_file_is_a_bad_call(command, tmp_path):
    (tmp_path / "x.yaml").mkdir()
    assert run(*command, "x.yaml", code=2).stderr.count("\n") == 1


@pytest.mark.parametrize(
    "each", ["Q {=a" + " ~b" * 400 + "}\n\n", "_a_ " * 400 + "\n"], ids=["options", "styles"]
)
def test_a_quiz_with_more_options_or_styles_than_any_deck_could_need(each):
    assert rules("import", write("x.txt", each * 7000)) == {"limit"}
