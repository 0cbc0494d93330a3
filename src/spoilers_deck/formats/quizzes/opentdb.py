"""The Open Trivia Database's JSON."""

from typing import Any

from spoilers_deck.analysis.entities import decode_entities
from spoilers_deck.diagnostics import UnreadableError
from spoilers_deck.formats.json_reader import read_json
from spoilers_deck.formats.quizzes.question import Question, QuestionBank
from spoilers_deck.formats.tree import Items, TextSource

_CREDIT = "Open Trivia Database contributors, CC BY-SA 4.0"


def read_opentdb(source: TextSource) -> QuestionBank:
    """Read the questions of an API reply, or of a bare list of its results."""
    document = read_json(source)
    root = document.root
    entries = root.get("results") if isinstance(root, dict) else root
    if not isinstance(entries, Items):
        is_deck = isinstance(root, dict) and "cards" in root
        message = "This is a deck already." if is_deck else "This is not Open Trivia Database JSON."
        hint = (
            "Use `build` to pick from it."
            if is_deck
            else 'It should be {"results": [...]}, or a list.'
        )
        raise UnreadableError(document.problem((), "schema", message, hint))
    lines = (source.position(offset)[0] for offset in entries.offsets)
    return QuestionBank(list(map(_question, lines, entries)), {"credit": _CREDIT})


def _question(line: int, entry: Any) -> Question:
    fields = entry if isinstance(entry, dict) else {}
    wrong = fields.get("incorrect_answers")
    texts: list[Any] = [fields.get("question"), fields.get("correct_answer")]
    texts += wrong if isinstance(wrong, list) else [None]
    if not all(isinstance(text, str) for text in texts):
        return Question(line, "", skip_reason="lacks question, correct_answer or incorrect_answers")
    text, *options = map(decode_entities, texts)
    category = fields.get("category")
    return Question(
        line,
        text,
        options,
        (0,),
        decode_entities(category) if isinstance(category, str) else "",
        {"difficulty": fields.get("difficulty")},
        right_first=True,
    )
