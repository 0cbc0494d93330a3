"""What `typography: true` does wherever cards are shown."""

from pathlib import Path

import pytest

from spoilers_deck import load_deck

from helpers import card, deck_of, face_of, problems, run


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("en", """"Jaws", it's '71""", "“Jaws”, it’s ’71"),
        ("en", "rock 'n' roll, 'em, '80s", "rock ’n’ roll, ’em, ’80s"),
        ("en", """6' 2" in "Apollo 13" """, "6' 2\" in “Apollo 13”"),
        ("en", """'12 Angry Men' "'Tis" """, "‘12 Angry Men’ “’Tis”"),
        ("en", 'a--b -- 1--2... "Wait--"', "a—b – 1–2… “Wait—”"),
        ("en", r'snake_case "_____" \_a\_', "snake_case “_____” _a_"),
        ("de-AT", """"Das 'Boot'" geht's""", "„Das ‚Boot‘“ geht’s"),
        ("de", "'Singin' in the Rain' boys'", "‚Singin’ in the Rain‘ boys’"),
        ("fr", """" Oui " à "l'eau" ?""", "« Oui » à « l’eau » ?"),
        ("ru", '"Фильм "Брат""?', "«Фильм «Брат»»?"),
        ("en", '"Hi, "#1" fan" "...so" "Who?"?', "“Hi, “#1” fan” “…so” “Who?”?"),
        ("en", "'Cause for Alarm' '28 days later'", "‘Cause for Alarm’ ‘28 days later’"),
        ("en", "In '69 Bryan Adams' hit", "In ’69 Bryan Adams’ hit"),
        ("de", "'ne Frage, Klaus' Hund", "’ne Frage, Klaus’ Hund"),
        ("en", "_Alien_s and _Up_ II", "_Alien_s and Up II"),
        ("es", '"¿Qué?"', "«¿Qué?»"),
        ("pt-BR", '"Olá"', "“Olá”"),
    ],
)
def test_punctuation_is_set_as_the_language_sets_it(language, typed, shown):
    assert shown in face_of(typed, language=language, typography=True).text


def test_without_the_field_every_character_prints_as_typed():
    typed = """_A_ "b" c's -- ... \\_"""
    assert typed in face_of(typed).text


@pytest.mark.parametrize("title", ["The Good, the Bad and the Ugly at last", "Солярис", "Ζορμπάς"])
def test_italics_run_on_over_the_ends_of_lines(title):
    page = face_of(f"Who wins in _{title}_, then?", typography=True)
    assert f"Who wins in {title}, then?" in page.text
    assert page.font_of(title.split()[-1]) == "FiraGO-BoldItalic"
    assert page.font_of("then") == "FiraGO-Bold"


def test_a_title_needs_no_spaces_where_the_script_has_none(noto_cjk):
    page = face_of('映画_Alien_の"船"', language="ja", typography=True, fonts=[noto_cjk])
    assert "映画Alienの「船」" in page.text
    assert page.font_of("Alien") == "FiraGO-BoldItalic"


def test_single_quotes_need_no_spaces_there_either(noto_cjk):
    page = face_of(
        "영화'기생충'의 2002\"无间道\"", language="ko", typography=True, fonts=[noto_cjk]
    )
    assert "영화‘기생충’의 2002“无间道”" in page.text


def test_the_report_and_the_terminal_show_each_deck_in_its_own_way():
    rich = [card(n, question=f'Is _<Up> {n}_ "good"?') for n in range(9)]
    plain = [card(n, question=f'Is _Down {n}_ "bad"?') for n in range(9)]
    decks = deck_of(rich, "a.json", typography=True), deck_of(plain, "b.json")
    options = ("--players", 6, "--mode", "full-throttle", "--games", 1)
    shown = run("playtest", *decks, *options, "--record", "g", "--report", "a.html").stdout
    assert "Is <Up> 3 “good”?" in shown and 'Is _Down 3_ "bad"?' in shown
    run("playtest", *decks, "--replay", "g", "--report", "b.html")
    for name in ("a.html", "b.html"):
        page = Path(name).read_text("utf-8")
        assert "Is <i>&lt;Up&gt; 3</i> “good”?" in page and "Is _Down 3_ &#34;bad" in page


@pytest.mark.parametrize("kind", ["yaml", "json", "csv", "xlsx", "ods"])
def test_the_typed_text_survives_every_format(kind):
    typed = card(
        question=r"""_Up_: it's "x" -- \_...""", answers=["_A_ *", "_B b_", "c"], note="_N_"
    )
    deck = deck_of([typed], typography=True)
    run("export", deck, "--to", kind, "-o", f"out.{kind}")
    assert load_deck(f"out.{kind}") == load_deck(deck)
    assert load_deck(deck).cards[0].question == typed["question"]


def test_checks_ignore_the_underscores():
    def rules(cards):
        return [problem["rule"] for problem in problems(deck_of(cards, typography=True))]

    assert rules([card(answers=["_Up_ *", "Up", "Down"])]) == ["duplicate-answers"]
    twins = [card(question=f"Who directed {title}?") for title in ("_Jaws_", "Jaws")]
    assert rules(twins) == ["duplicate-question"]
    even = [card(n) for n in range(45)]
    for each in even:
        each["answers"] = [f"_{a[:-2]}_ *" if "*" in a else a for a in each["answers"]]
    assert rules(even) == []
