"""Where a YAML deck can be read in two ways, the reader says so."""

import pytest

from spoilers_deck import load_deck

from helpers import one_card, places, rights, run, write


@pytest.mark.parametrize(
    "answer", ["In *Jaws*", "'*Jaws* director'", "In (*Jaws 2*", "电影*大白鲨*", "In *Jaws*\u200b"]
)
def test_one_of_a_pair_of_asterisks_is_not_taken_for_the_marker(answer):
    assert places(write("d.yaml", one_card(answer))) == [("ambiguous-marker", 5)]


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("M*A*S*H*", "M*A*S*H"),
        ("'*M*A*S*H'", "M*A*S*H"),
        ("In *Jaws* *", "In *Jaws*"),
        ("2 * 3*", "2 * 3"),
        ("Jaws *\u200b", "Jaws"),
        ("'\ufeff*Jaws'", "Jaws"),
        ("❤\ufe0f *", "❤\ufe0f"),
    ],
)
def test_these_are_still_marked_answers(answer, text):
    assert rights(write("d.yaml", one_card(answer))) == [text]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (one_card("\u2060 *"), ("schema", 5)),
        (one_card(question="\u200b\u00ad"), ("schema", 3)),
        (one_card("Sec\u00adond\u200e *"), ("duplicate-answers", 6)),
    ],
)
def test_invisible_characters_do_not_count(text, expected):
    assert places(write("d.yaml", text)) == [expected]


@pytest.mark.slow
@pytest.mark.parametrize("answer", ['*"Jaws"', "* 'Jaws'", '"Jaws"\xa0*', '"Jaws"\u3000*\u200b'])
@pytest.mark.parametrize("inline", [False, True])
def test_a_marker_outside_quotes_is_an_error_that_can_be_fixed(answer, inline):
    flow = f"title: T\ncards:\n  - question: Q\n    answers: [\n      {answer}, b, c]\n"
    path = write("d.yaml", flow if inline else one_card(answer))
    assert places(path) == [("syntax", 5)]
    run("validate", path, "--fix")
    assert rights(path) == ["Jaws"]


@pytest.mark.parametrize(
    ("more", "line"),
    [
        ('    movie: "Scream" #2\n', 8),
        ("    movie: 'Apartment' # 9\n", 8),
        ("    tags: #horror #80s\n    year: 1980\n", 8),
        ("    note: # 1 at the box office\n", 8),
        ('    movie: "Frost\\Nixon"\n', 8),
        ('    tags: ["black\\blue"]\n', 8),
        ('    note: "now\\then"\n', 8),
        ("    note: |\n      A fine scene.\n      year: 1975\n", 10),
        ("    note: Fine\n      director: Ada Vale\n", 9),
    ],
)
def test_text_that_yaml_may_misread_gets_a_warning(more, line):
    assert ("ambiguous-text", line) in places(write("d.yaml", one_card(more=more)))


@pytest.mark.parametrize(
    "more",
    [
        '    movie: "Scream" # the first one\n',
        '    movie: "Scream"   #2 is better\n',
        "    tags: #mine\n    - horror\n",
        "    note: # to do\n",
        '    note: "Two\\nlines\\_! C:\\\\new \\xE9\\r\\n"\n',
    ],
)
def test_ordinary_comments_and_escapes_are_quiet(more):
    assert places(write("d.yaml", one_card(more=more))) == []


@pytest.mark.parametrize("line", ["year:1975", "Year = 1975", "year：1975"])
def test_a_mistyped_field_that_is_indented_too_far_is_an_error(line):
    path = write("d.yaml", one_card(more=f"    movie: Jaws\n      {line}\n"))
    assert places(path) == [("syntax", 9)]


def test_a_card_can_ignore_the_warning():
    path = write("d.yaml", one_card(more="    tags: #later\n    ignore: [ambiguous-text]\n"))
    assert (places(path), load_deck(path).cards[0].tags) == ([], ())
