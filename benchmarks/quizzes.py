"""Writes the same cards in each format that `import` reads."""

import csv
import json
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_LINKS = (
    '<Relationships><Relationship Id="1" Target="word/document.xml" Type="http://schemas.'
    'openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>'
)


def write_all(name: str, cards: list[dict]) -> None:
    questions = [_plain(card) for card in cards]
    texts = {
        "txt": "\n".join(map(_typed, questions)),
        "md": "\n".join(map(_markdown, questions)),
        "json": json.dumps(questions),
        "js": f"const questions = {questions!r};",
        "yaml": "".join(map(_yaml, questions)),
        "gift": "\n".join(map(_gift, questions)),
        "xml": f"<quiz>{''.join(map(_moodle, questions))}</quiz>",
    }
    for ending, text in texts.items():
        Path(f"{name}.{ending}").write_text(text, encoding="utf-8")
    with Path(f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ([each["question"], *each["options"], each["answer"]] for each in questions)
        csv.writer(file).writerows([["question", "A", "B", "C", "correct"], *rows])
    with zipfile.ZipFile(f"{name}.docx", "w") as archive:
        body = "".join(map(_word, questions))
        archive.writestr("_rels/.rels", _LINKS)
        archive.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{_WORD}"><w:body>{body}</w:body></w:document>',
        )


def _plain(card: dict) -> dict:
    options = [answer.removesuffix(" *") for answer in card["answers"]]
    (right,) = set(options) - set(card["answers"])
    return {"question": card["question"], "options": options, "answer": right}


def _each_option(question: dict, right: str, wrong: str) -> str:
    return "".join(
        (right if text == question["answer"] else wrong).format(letter=letter, text=text)
        for letter, text in zip("abc", question["options"], strict=True)
    )


def _typed(question: dict) -> str:
    options = _each_option(question, "{letter}) {text} *\n", "{letter}) {text}\n")
    return f"{question['question']}\n{options}"


def _markdown(question: dict) -> str:
    options = _each_option(question, "- **{text}**\n", "- {text}\n")
    return f"## {question['question']}\n{options}"


def _yaml(question: dict) -> str:
    lines = (f"{name}: {json.dumps(value)}\n" for name, value in question.items())
    return "- " + "  ".join(lines)


def _gift(question: dict) -> str:
    return f"{question['question']} {{{_each_option(question, '={text} ', '~{text} ')}}}\n"


def _moodle(question: dict) -> str:
    right, wrong = (f'<answer fraction="{n}"><text>{{text}}</text></answer>' for n in (100, 0))
    text = f"<questiontext><text>{escape(question['question'])}</text></questiontext>"
    return f'<question type="multichoice">{text}{_each_option(question, right, wrong)}</question>'


def _word(question: dict) -> str:
    paragraph = "<w:p><w:r><w:rPr>{}</w:rPr><w:t>{}</w:t></w:r></w:p>"
    right, wrong = (paragraph.format(style, "{letter}) {text}") for style in ("<w:b/>", ""))
    return paragraph.format("", escape(question["question"])) + _each_option(question, right, wrong)
