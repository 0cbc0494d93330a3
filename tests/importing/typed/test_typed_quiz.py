"""Typed quizzes: plain text, Markdown and Word."""

import pytest

from spoilers_deck import load_deck

from helpers import imported, imported_cards, printed, rights, run, word_file, write

WHO = ["Who rows?", "Ada", "Tom *", "Ian"]
WHAT = ["What sinks?", "A raft", "A piano", "A crown *"]


@pytest.mark.parametrize(
    "text",
    [
        "Who rows?\na) Ada\nb) Tom ✓\nc) Ian\nWhat sinks?\na) A raft\nb) A piano\n"
        "c) A crown <-- correct",
        "Who rows? a) Ada b) Tom* c) Ian\nWhat sinks? A. A raft, B. A piano, C. A crown Answer: C",
        "Q: Who rows?\n1) Ada\n2) Tom\n3) Ian\nAnswer: 2\nQ: What sinks?\n1) A raft\n2) A piano\n"
        "3) A crown\nAnswer: 3",
        "3. Who rows?\n1. Ada\n2. Tom *\n3. Ian\n4. What sinks?\n1. A raft\n2. A piano\n3. "
        "A crown *",
        "Who rows?\n- Ada\n+ Tom\n- Ian\n\nWhat sinks?\n- A raft\n- A piano\n* A crown",
        "- Who rows?\n  - Ada\n  - **Tom**\n  - Ian\n- What sinks?\n  - A raft\n  - A piano\n"
        "  - **A crown**",
        "## Round 1\n### Who rows?\n- [ ] Ada\n- [x] Tom\n- [ ] Ian\n\n[Reference](https://a.b)\n\n"
        "#### Q2. What sinks?\n\n- [ ] A raft\n- [ ] A piano\n- [x] A crown\n  > It is gold.",
        "### Question 1\n\nWho rows?\n\nA) Ada\n\nB) Tom\n\nC) Ian\n\n"
        "**Correct Answer: B) Tom**\n\n"
        "**Explanation:**\n- He is strong.\n- **Ada** sleeps.\n- Ian reads.\n\n---\n\n"
        "### Question 2\n\nWhat sinks?\n\nA) A raft\n\nB) A piano\n\nC) A crown\n\nAnswer:\n\nC",
        "Pregunta 1: Who rows?\nA.- Ada\nB.- Tom\nC.- Ian\nLa respuesta correcta es la B\n"
        "Frage 2: What sinks?\n[A] A raft\n[B] A piano\n[C] A crown\nLösung: c",
        "Who rows?\nа) Ada\nб) Tom\nв) Ian\nОтвет: б\n\nWhat sinks?\nа) A raft\nб) A piano\n"
        "в) A crown\nОтвет: в",
        "Who rows?\nAda\nTom\nIan\n2\n\nWhat sinks?\nA raft\nA piano\nA crown\n3",
        "Who rows?\nAda\nTom\nIan\nTom\nWhat sinks?\nA raft\nA piano\nA crown\nA crown",
        "Who rows?\nA Ada\nB Tom\nC Ian\nThe correct answer is Tom.\n\nWhat sinks?\nA A raft\n"
        "B A piano\nC A crown\nAns. C",
        "Who rows?\nOptions: Ada | Tom | Ian\nAnswer: Tom\n\nWhat sinks?\n"
        "Options: A raft | A piano | A crown\nAnswer: A crown",
        "1. Who rows?\na) Ada\nb) Tom\nc) Ian\n2. What sinks?\na) A raft\nb) A piano\nc) A crown\n"
        "\nAnswers: 1-b, 2-c",
        "Round 1\n1. Who rows?\na) Ada\nb) Tom\nc) Ian\nRound 2\n1. What sinks?\na) A raft\n"
        "b) A piano\nc) A crown\n\nANSWER KEY\nRound 1\n1. b) Tom\nRound 2\n1. A crown",
        "1. Who rows?\na) Ada\nb) Tom\nc) Ian\n2. What sinks?\na) A raft\nb) A piano\nc) A crown\n"
        "\n## Answers\n\n| No | Answer |\n|--|--|\n| 1 | B |\n| 2 | C |",
        "Who rows?\nA) Ada\nB) Tom\nC) Ian\n<details>\n<summary><b>Show it</b></summary>\n<p>\n\n"
        "#### Answer: B\n\nWhy? He can.\n</p>\n</details>\n\nWhat sinks?\nA) A raft\nB) A piano\n"
        "C) A crown\nAnswer: C, because gold is very heavy",
        "Who rows?:Ada:Tom:Ian:B\nWhat sinks?:A raft:A piano:A crown:C",
    ],
)
def test_these_ways_of_typing_give_the_same_cards(text):
    assert imported_cards("q.txt", text) == [WHO, WHAT]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Ada sleeps.\nWho rows?", "Ada sleeps. Who rows?"),
        ("Film night\nAnswer all questions.\nWho rows?", "Who rows?"),
        ("Round one:\nWho rows?", "Who rows?"),
        ("Who rows in\nSlow Thunder?", "Who rows in Slow Thunder?"),
        ("5. Of these two:\n1. Ada\n2. Tom\nWho rows?", "Of these two: 1. Ada 2. Tom Who rows?"),
        ("# 1. Boats\n\nWho rows?\nDifficulty: easy", "Who rows?"),
        ("Who rows in *Slow Thunder* and M*A*S*H?", "Who rows in _Slow Thunder_ and M*A*S*H?"),
        ("Who is _____ in <i>snake_case</i>?", "Who is _____ in _snake_case_?"),
    ],
)
def test_where_a_question_starts_and_what_it_keeps(text, question):
    assert imported_cards("q.txt", f"{text}\nA) Ada\nB) Tom *\nC) Ian")[0][0] == question


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Why?\nA) x *\nB) y\nC) z\nAnswer: B", "more than one right"),
        ("Why?\nA) x\nB) y\nC) z\nAnswer: A) y", "not among its options"),
        ("Why?\nA) x\nB) y\nC) z\nAnswer: A) x, C) z", "not among its options"),
        ("Why?\nA) x\nB) y\nC) z\nAnswer: A and C", "more than one right"),
        ("Why?\nA) **x**\nB) **y**\nC) z", "no right answer"),
        ("Why?\nA) x\nB) y *\nD) z", "out of order"),
        ("Why?\n![](still.png)\nA) x\nB) y *\nC) z", "picture"),
        ("Why?\nA) x\nB) y *\nC) <s>z</s>", "struck out"),
        ("Name the ship.\nAnswer: Marigold", "no options"),
    ],
)
def test_a_doubtful_question_is_skipped_with_its_reason(text, reason):
    result = imported(write("q.txt", f"Who rows?\nA) Ada\nB) Tom\nC) Ian\nAnswer: B\n\n{text}"))
    ((line, said),) = [(skip["line"], skip["reason"]) for skip in result["skipped"]]
    assert (rights("out.yaml"), line) == (["Tom"], 7)
    assert reason in said


def test_a_key_that_misses_a_round_is_not_guessed_at():
    text = "1. Who?\na) x\nb) y\nc) z\n\n1. Why?\na) x\nb) y\nc) z\n\nAnswers\n1. b"
    assert imported(write("q.txt", text), code=1)["imported"] == 0


def test_a_remark_is_not_taken_for_a_bare_option():
    text = "Who?\nx *\ny\nz\n\nWhy?\nx\ny *\nz\nA fine scene\n\nWhen?\nx\ny\nz *"
    assert [skip["line"] for skip in imported(write("q.txt", text))["skipped"]] == [6]


def words(text, *styles):
    properties = "".join(f"<w:{style}/>" for style in styles)
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def item(depth, *runs):
    numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>'
    return f"<w:pPr>{numbering}</w:pPr>{''.join(runs)}"


def table(*rows):
    cells = ("".join(f"<w:tc><w:p>{cell}</w:p></w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def test_a_word_file_with_bold_answers_is_a_printed_deck_in_two_commands():
    path = word_file(
        '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>' + words("Film night"),
        words("1. Who rows in ", "b")
        + words("Slow ", "b", "i")
        + words("Thunder", "i")
        + words("?"),
        words("a) Ada"),
        words("b) ") + words("To", "b") + f"<w:ins>{words('m', 'b')}</w:ins>",
        words("c) Ian", 'b w:val="0"') + "<w:del><w:r><w:delText> Vale</w:delText></w:r></w:del>",
        "",
        words("2. What is 10") + words("2", 'vertAlign w:val="superscript"') + words("?"),
        words("a) 20")
        + "<w:r><w:br/></w:r>"
        + words("b) 102")
        + "<w:r><w:br/></w:r>"
        + words("c) 100", "b"),
    )
    said = run("import", path, "-o", "deck.yaml").stdout
    assert "The right answers are in bold. The first card is:" in said
    assert "B  Tom *" in said
    deck = load_deck("deck.yaml")
    assert [card.question for card in deck.cards] == ["Who rows in _Slow Thunder_?", "What is 10²?"]
    assert (deck.typography, rights("deck.yaml")) == (True, ["Tom", "100"])
    assert "Slow Thunder" in printed("deck.yaml")[0].text


def test_text_that_word_hides_is_not_imported():
    path = word_file(
        words("Who rows?") + words(" Tom does.", "vanish"),
        words("a) Ada") + words(" *", "vanish"),
        words("b) Tom *"),
        words("c) ") + words("Ian", 'vanish w:val="0"'),
        words("d) Eve", "vanish"),
    )
    assert imported_cards("q.docx", path.read_bytes()) == [WHO]


def test_words_that_were_moved_with_tracked_changes_are_only_in_their_new_place():
    moved = words(" at dawn")
    path = word_file(
        f"{words('Who')}<w:moveFrom>{moved}</w:moveFrom>{words(' rows')}"
        f"<w:moveTo>{moved}</w:moveTo>{words('?')}",
        *map(words, ("a) Ada", "b) Tom *", "c) Ian")),
    )
    assert imported_cards("q.docx", path.read_bytes())[0][0] == "Who rows at dawn?"


@pytest.mark.parametrize("kind", ["lowerLetter", "upperLetter", "bullet", "decimal", "lowerRoman"])
def test_words_own_lists_and_a_key_at_the_end(kind):
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>'
        f'<w:lvl w:ilvl="1"><w:numFmt w:val="{kind}"/></w:lvl></w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    lines = [
        item(bool(n) + 0, words(text.strip(" *")))
        for each in (WHO, WHAT)
        for n, text in enumerate(each)
    ]
    key = table([words("1"), words("B")], [words("2"), words("C")])
    imported(word_file(*lines, words("Answer key"), key, numbering=numbering))
    assert rights("out.yaml") == ["Tom", "A crown"]


@pytest.mark.parametrize("header", [[], [[words(text) for text in ("Question", "A", "B", "C")]]])
def test_a_table_in_word(header):
    red = 'color w:val="FF0000"'
    rows = [[words(t[:-2], red) if "*" in t else words(t) for t in each] for each in (WHO, WHAT)]
    imported(word_file(table(*header, *rows)))
    assert rights("out.yaml") == ["Tom", "A crown"]


def test_a_key_may_follow_a_colon_and_a_dash():
    text = "Who?\nA. x\nB. y\nC. z\nAns:- B\n\nHow cold?\nA. 4\nB. 0\nC. -4\nAnswer:-4\n"
    assert imported_cards("q.txt", text) == [
        ["Who?", "x", "y *", "z"],
        ["How cold?", "4", "0", "-4 *"],
    ]
