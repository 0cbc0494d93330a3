import codecs

import pytest

from spoilers_deck import load_deck

from helpers import card, deck_of, one_card, places, problems, run, write


def test_json_numbers_keep_their_spelling():
    text = '{"title": 1984, "cards": [{"question": "Q", "answers": [1.10, "b *", true]}]}'
    deck = load_deck(write("d.json", text))
    assert [deck.title, *map(str, deck.cards[0].answers)] == ["1984", "1.10", "b *", "true"]


def test_json_problems_have_their_line_and_column():
    text = '{"title": "T",\n "cards": [{"question": "Q",\n  "answers": ["a *", "b", "b"]}]}'
    (problem,) = problems(write("d.json", text))
    assert (problem["rule"], problem["line"], problem["column"]) == ("duplicate-answers", 3, 27)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('{\n"title": "T",}', "comma"),
        ('{"title": "T"\n"cards": []}', "comma"),
        ('{\n"title": "a\\*"}', "backslash"),
        ('{\n"title": "\\ud800"}', "half of a character"),
    ],
)
def test_broken_json_is_explained_in_plain_words(text, says):
    (problem,) = problems(write("d.json", text))
    assert (problem["rule"], problem["line"]) == ("syntax", 2)
    assert says in problem["message"]


def test_a_json_deck_may_name_its_schema():
    assert problems(deck_of([card()], **{"$schema": "deck.schema.json"})) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_files_need_no_word(encoding):
    path = write("d.yaml", one_card(question="Кто снял Amélie?"), encoding)
    assert load_deck(path).cards[0].question == "Кто снял Amélie?"
    assert problems(path) == []


@pytest.mark.parametrize(
    "question",
    [
        "Où Amélie a-t-elle été élevée ? « Ça, c’est un cœur »",
        "¿Quién dirigió El laberinto del fauno? ¡Sí, señor!",
        "Wer führte Regie? Größe, Übermut – „Das Boot“",
        "Quem é o irmão? Ação, lições, você",
        "Hvem instruerede Blåbær på Læsø? Skarsgård",
        "Perché è così? Più città",
        "It’s “Jaws” — £5, 8½ or Alien³…",
    ],
)
def test_western_text_is_read_as_windows_1252_with_a_warning(question):
    path = write("d.yaml", one_card(question=question), "cp1252")
    assert load_deck(path).cards[0].question == question
    assert [(each["rule"], each["severity"], each["line"]) for each in problems(path)] == [
        ("encoding", "warning", 3)
    ]


@pytest.mark.parametrize(
    ("question", "encoding"),
    [
        ("Кто снял фильм Сталкер?", "cp1251"),
        ("Кто снял фильм Сталкер?", "koi8-r"),
        ("Kto wyreżyserował Człowieka z żelaza?", "cp1250"),
        ("Kdo režíroval Ostře sledované vlaky? Který herec hrál výpravčího?", "cp1250"),
        ("Kış Uykusu filmini kim yönetmiştir?", "cp1254"),
        ("Ποιος σκηνοθέτησε τον Κυνόδοντα;", "cp1253"),
        ("Où Amélie a-t-elle été élevée?", "mac_roman"),
        ("七人の侍を監督したのは誰ですか", "shift_jis"),
        ("谁导演了霸王别姬", "gb18030"),
    ],
)
def test_other_encodings_are_refused_until_named(question, encoding):
    path = write("d.yaml", one_card(question=question), encoding)
    (problem,) = problems(path, "--ignore", "encoding")
    assert (problem["rule"], problem["severity"], problem["line"]) == ("encoding", "error", 3)
    assert "--encoding" in problem["message"]
    assert load_deck(path, encoding=encoding).cards[0].question == question


def test_one_stray_byte_does_not_spoil_a_utf8_file():
    data = codecs.BOM_UTF8 + one_card("It@s *", "Amélie à Paris?").encode().replace(b"@", b"\x92")
    read = load_deck(write("d.yaml", data)).cards[0]
    assert (read.question, read.answers[0].text) == ("Amélie à Paris?", "It’s")
    assert places("d.yaml") == [("encoding", 5)]


@pytest.mark.parametrize("name", ["klingon", "base64"])
def test_an_unknown_encoding_is_a_bad_call(name):
    assert "not an encoding" in run("validate", deck_of(1), "--encoding", name, code=2).stderr
