import codecs
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spoilers_deck import load_deck, validate_deck
from spoilers_deck.cli.app import app
from spoilers_deck.playtest.people.play import Table

from helpers import DECK, deck_of, one_card, places, problems, run, run_json, write

RUSSIAN = "Кто снял фильм Сталкер?"
FRENCH = "Où Amélie va-t-elle après sa journée à la crêperie?"
# A question, its encoding, that encoding's name in the warning, and the word shown.
LEGACY = [
    (RUSSIAN, "cp1251", "Windows-1251", "Кто"),
    (RUSSIAN, "koi8-r", "KOI8-R", "Кто"),
    ("Kto wyreżyserował śmieszną komedię Miś?", "cp1250", "Windows-1250", "wyreżyserował"),
    ("Kış Uykusu filmini kim yönetmiştir?", "cp1254", "Windows-1254", "Kış"),
    ("Ποιος σκηνοθέτησε τον Κυνόδοντα?", "cp1253", "Windows-1253", "Ποιος"),
    ("מי ביים את הסרט ואלס עם באשיר?", "cp1255", "Windows-1255", "מי"),
    ("七人の侍を監督したのは誰ですか?", "shift_jis", "CP932", "七人の侍を監督したのは誰ですか"),
    ("电影霸王别姬的导演是谁?", "gb18030", "GB18030", "电影霸王别姬的导演是谁"),
    ("電影臥虎藏龍的導演是誰?", "big5", "Big5", "電影臥虎藏龍的導演是誰"),
    ("영화 기생충의 감독은 누구입니까?", "cp949", "CP949", "영화"),
    (FRENCH, "mac_roman", "MacRoman", "Où"),
    (FRENCH, "cp1252", "Windows-1252", "Où"),
]


def table(question):
    return f"question,A,B,C,correct\r\n{question},Jaws,Second,Third,A\r\n"


def quiz(question):
    return f"{question}\nA) Alien\nB) Heat\nC) Up\nANSWER: A\n"


def questions(path, **options):
    return [card.question for card in load_deck(path, **options).cards]


def with_a_stray_quote(text):
    """UTF-8 in which each @ is the apostrophe of Windows-1252."""
    return text.encode().replace(b"@", b"\x92")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_with_no_warning_whatever_encoding_is_named(encoding, mark):
    path = write("d.yaml", mark + one_card(question="Кто снял Amélie?"), encoding)
    assert questions(path) == questions(path, encoding="cp1251") == ["Кто снял Amélie?"]
    assert problems(path) == []


def test_valid_utf8_is_never_repaired():
    path = write("d.yaml", one_card(question="Why does Amélie show as AmÃ©lie?"))
    assert questions(path) == ["Why does Amélie show as AmÃ©lie?"]


def test_utf8_loads_neither_library():
    path = write("d.yaml", one_card(question=FRENCH), "utf-8-sig")
    code = f"import sys, spoilers_deck; spoilers_deck.load_deck('{path}'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"chardet", "ftfy"} & set(loaded)


@pytest.mark.parametrize(("name", "spell", "line"), [("d.yaml", one_card, 3), ("d.csv", table, 2)])
@pytest.mark.parametrize(("question", "encoding", "shown", "word"), LEGACY)
def test_a_deck_in_any_script_is_read_with_a_warning(
    question, encoding, shown, word, name, spell, line
):
    path = write(name, spell(question=question), encoding)
    assert questions(path) == [question]
    (warning,) = [each for each in problems(path) if each["rule"] == "encoding"]
    assert (warning["severity"], warning["line"]) == ("warning", line)
    assert f'read as {shown}, as in "{word}"' in warning["message"]
    assert "--encoding" in warning["message"]
    assert "encoding" not in dict(places(path, "--encoding", shown))


@pytest.mark.parametrize(("question", "encoding", "shown", "word"), LEGACY)
def test_a_quiz_in_any_script_is_imported_with_a_warning(question, encoding, shown, word):
    said = run("import", write("q.txt", quiz(question), encoding), "-o", "d.yaml").stderr
    assert questions("d.yaml") == [question]
    assert all(part in said for part in ("q.txt:1:", shown, word, "--encoding"))


def test_the_api_offers_its_own_argument():
    path = write("d.yaml", one_card(question=FRENCH), "cp1252")
    (warning,) = validate_deck(path, ignore=["small-deck"]).warnings
    assert "`encoding=NAME`" in warning.message


def test_the_warning_is_not_hidden_behind_others():
    cards = "".join(f"Who &amp; {number}?,a,b,c,A\r\n" for number in range(20))
    write("d.csv", f"question,A,B,C,correct\r\n{cards}{FRENCH},a,b,c,A\r\n", "cp1252")
    assert "[encoding]" in run("diff", "d.csv", DECK).stderr


@pytest.mark.parametrize(
    "question",
    [
        "Où Amélie a-t-elle été élevée ? « Ça, c’est un cœur »",
        "¿Quién dirigió El laberinto del fauno? ¡Sí, señor!",
        "Wer führte Regie? Größe, Übermut – „Das Boot“",
        "Wer wünscht „viel Spaß“?",  # Its last word happens to be valid UTF-8.
        "Quem é o irmão? Ação, lições, você",
        "Hvem instruerede Blåbær på Læsø? Skarsgård",
        "Perché è così? Più città",
        "It’s “Jaws” — £5, 8½ or Alien³…",
    ],
)
def test_western_text_is_read_as_windows_1252(question):
    path = write("d.yaml", one_card(question=question), "cp1252")
    assert questions(path) == questions(path, encoding="cp1252") == [question]
    assert places(path) == [("encoding", 3)]


@pytest.mark.parametrize(
    ("late", "encoding"), [("Who is Amélie?", "cp1252"), (FRENCH, "mac_roman")]
)
def test_the_only_accents_may_come_late_in_a_large_file(late, encoding):
    remarks = "# What is the name of the shark in this film?\n" * 10_000
    path = write("d.yaml", remarks + one_card(question=late), encoding)
    assert questions(path) == [late]
    assert places(path) == [("encoding", 10_003)]


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("question", ["Amélie à Paris?", RUSSIAN, "七人の侍を監督したのは誰?"])
def test_one_stray_byte_does_not_spoil_a_utf8_file(question, mark):
    path = write("d.yaml", mark + with_a_stray_quote(one_card("Zoë@s *", question)))
    for encoding in (None, "cp1252"):
        (card,) = load_deck(path, encoding=encoding).cards
        assert (card.question, card.answers[0].text) == (question, "Zoë’s")
    (warning,) = [each for each in problems(path) if each["rule"] == "encoding"]
    assert warning["line"] == 5
    assert '"Zoë’s"' in warning["message"]
    assert "encoding" not in dict(places(path, "--encoding", "cp1252"))


@pytest.mark.parametrize(
    ("question", "encoding"), [(FRENCH, "cp850"), ("七人の侍?", "iso-2022-jp")]
)
def test_an_encoding_that_is_never_guessed_can_be_named(question, encoding):
    path = write("d.yaml", one_card(question=question), encoding)
    assert questions(path, encoding=encoding) == [question]


def test_a_file_that_is_not_in_the_named_encoding_is_an_error():
    path = write("d.yaml", one_card(question=RUSSIAN), "cp1251")
    (problem,) = problems(path, "--encoding", "utf-8")
    assert (problem["rule"], problem["severity"], problem["line"]) == ("encoding", "error", 3)


@pytest.mark.parametrize("name", ["klingon", "base64"])
def test_an_unknown_encoding_is_a_bad_call(name):
    assert "not an encoding" in run("validate", deck_of(1), "--encoding", name, code=2).stderr


@pytest.mark.parametrize("flags", [(), ("--encoding", "latin-1")])
@pytest.mark.parametrize("data", [random.Random(1).randbytes(50_000), bytes(99)], ids=len)
def test_a_binary_file_is_refused(data, flags):
    (problem,) = problems(write("d.csv", data), *flags)
    assert "not a text file" in problem["message"]


def test_a_legacy_file_near_the_size_limit_is_read_quickly():
    path = write("d.json", f"{RUSSIAN} ".encode("cp1251") * 2_500_000)
    start = time.process_time()
    assert "syntax" in dict(places(path))
    assert time.process_time() - start < 15


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((mark, name) for mark in ("", "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be")),
        ("", "cp1251"),
        ("", "koi8-r"),
    ],
)
def test_edits_keep_the_encoding_the_mark_and_the_line_ends(mark, encoding):
    text = mark + one_card("*Jaws", RUSSIAN).replace("\n", "\r\n")
    path = write("d.yaml", text, encoding)
    said = run("validate", path, "--fix").output
    fixed = text.replace("*Jaws", '"*Jaws"').encode(encoding)
    assert path.read_bytes() == fixed
    said += run("import", write("q.txt", quiz("Кто снял Солярис?")), "-o", path, "--append").output
    assert path.read_bytes().startswith(fixed)
    assert "Кто снял Солярис?\r\n".encode(encoding) in path.read_bytes()
    assert "Saved the file" not in said


def test_a_fix_that_the_encoding_cannot_hold_saves_utf8_and_says_so():
    path = write("d.csv", table(f"{FRENCH} &#321;"), "cp1252")
    said = run("validate", path, "--fix").stdout
    assert "Saved the file as UTF-8, from Windows-1252. That encoding was a guess" in said
    assert path.read_bytes() == table(f"{FRENCH} Ł").encode("utf-8-sig")


def test_cards_that_the_encoding_cannot_hold_save_utf8_and_say_so():
    path = write("d.yaml", one_card(question=FRENCH), "cp1252")
    said = run("import", write("q.txt", quiz(RUSSIAN)), "-o", path, "--append").stderr
    assert "d.yaml: Saved the file as UTF-8" in said
    assert questions(path) == [FRENCH, RUSSIAN]
    assert "encoding" not in dict(places(path))


def test_cards_that_would_change_the_guess_save_utf8():
    path = write("d.yaml", one_card(question=FRENCH), "cp1252")
    # In Windows-1252, these letters have the bytes of a Russian text.
    added = (RUSSIAN * 9).encode("cp1251").decode("cp1252")
    said = run("import", write("q.txt", quiz(added)), "-o", path, "--append").stderr
    assert "Saved the file as UTF-8" in said
    assert questions(path) == [FRENCH, added]


def test_a_wrong_guess_does_no_harm_to_a_file_that_keeps_its_encoding():
    text = one_card("*Jaws", FRENCH)
    path = write("d.yaml", text, "cp850")
    run("validate", path, "--fix")
    assert path.read_bytes() == text.replace("*Jaws", '"*Jaws"').encode("cp850")


def test_a_repaired_file_is_saved_as_utf8_only_when_it_is_edited():
    sound = with_a_stray_quote(one_card("Zoë *", "Amélie@s?"))
    run("validate", write("d.yaml", sound), "--fix")
    assert Path("d.yaml").read_bytes() == sound
    path = write("d.yaml", with_a_stray_quote(one_card("*Zoë", "Amélie@s?")))
    assert "Saved the file as UTF-8" in run("validate", path, "--fix").stdout
    assert path.read_bytes() == one_card('"*Zoë"', "Amélie’s?").encode()


def test_fix_saves_utf8_when_the_encoding_is_named():
    path = write("d.yaml", one_card(question=RUSSIAN), "cp1251")
    said = run("validate", path, "--fix", "--encoding", "cp1251").stdout
    assert "Saved the file as UTF-8, from cp1251.\n" in said
    assert path.read_bytes() == one_card(question=RUSSIAN).encode()


@pytest.mark.parametrize("encoding", ["ascii", "utf-16"])
def test_fix_does_not_convert_what_is_unicode_already(encoding):
    path = write("d.yaml", one_card(), encoding)
    assert "Saved" not in run("validate", path, "--fix", "--encoding", "cp1251").stdout
    assert path.read_bytes() == one_card().encode(encoding)


@pytest.mark.parametrize(("question", "saved_as"), [(RUSSIAN, "cp1251"), ("Who?", "utf-8")])
def test_append_with_a_named_encoding(question, saved_as):
    path = write("d.yaml", one_card(question=question), "cp1251")
    source = write("q.txt", quiz("Кто снял Солярис?"), "cp1251")
    run("import", source, "-o", path, "--append", "--encoding", "cp1251")
    assert "Кто снял Солярис?" in path.read_bytes().decode(saved_as)


def play(*lines):
    arguments = ["play", str(deck_of(20)), "--names", "Ann,Bob,Cy,Di", "-o", "game.yaml"]
    result = CliRunner().invoke(app, arguments, input="\n".join(lines), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stderr


def record_with_a_remark():
    play("1 312 ABC")
    return f"# {FRENCH}\n{Path('game.yaml').read_text('utf-8')}".replace("\n", "\r\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_play_keeps_a_records_encoding_and_line_ends(encoding):
    text = record_with_a_remark()
    path = write("game.yaml", text, encoding)
    said = play("2 312 ABC # très drôle")
    assert ("[encoding]" in said) == (encoding == "cp1252")
    after = path.read_bytes().decode(encoding)
    assert after.startswith(text)
    assert "très drôle" in after
    assert after.count("\n") == after.count("\r\n")
    play("undo")
    assert path.read_bytes() == text.encode(encoding)


def test_play_says_once_that_a_comment_made_the_record_utf8():
    text = record_with_a_remark()
    path = write("game.yaml", text, "cp1252")
    assert play("2 312 ABC # смешно", "3 312 ABC").count("Saved the file as UTF-8") == 1
    assert path.read_bytes().startswith(text.encode())


@pytest.mark.parametrize(("encoding", "line_end"), [("mac_roman", "\r"), ("utf-16", "\r\n")])
def test_an_answer_sheet_is_recognised_however_it_was_saved(encoding, line_end):
    lines = ["format: 1", f"comment: {FRENCH}", "answers:", "  - card: 1", "    pick: A"]
    path = write("sheet.yaml", line_end.join(lines), encoding)
    assert FRENCH in str(run_json("playtest", deck_of(20), "--replay", path))


def test_a_stray_byte_from_the_terminal_does_not_lose_the_turn():
    game = Table([str(deck_of(20))], "Ann,Bob,Cy,Di", Path("game.yaml"), None, False, None)
    game.add(game.read("1 312 ABC # dr\udcf4le"))
    assert "dr?le" in Path("game.yaml").read_text("utf-8")


@pytest.mark.parametrize("encoding", [None, "cp1252"])
def test_a_pasted_character_is_repaired_inside_a_word_of_utf_8(encoding):
    data = one_card(question="Who is Amélie#s friend?").encode().replace(b"#", b"\x92")
    deck = load_deck(write("d.yaml", data), encoding=encoding)
    assert deck.cards[0].question == "Who is Amélie’s friend?"
