"""Tells which format a file of questions is in, from its content."""

import re
from collections import Counter

from spoilers_deck.deck_files.table.headings import read_heading
from spoilers_deck.deck_files.table.option_labels import read_label
from spoilers_deck.importing.readers import data_files as data
from spoilers_deck.importing.readers.gift import ANSWERS_START
from spoilers_deck.importing.readers.opentriviaqa import QUESTION_START
from spoilers_deck.importing.readers.tables import delimited_sheet, header_row
from spoilers_deck.support.diagnostics import Problem, UnreadableError

_OPENING = 60_000
_OTHER_FILES = {
    b"%PDF": ("a PDF", "Copy its text into a text file, or import the file that it was made from."),
    b"{\\rtf": ("an RTF document", "Save it as .docx, or as plain text."),
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), ("a picture", "Import needs text.")),
    b"SQLite": ("a database", "Export its questions as CSV."),
    b"\x1f\x8b": ("a compressed file", "Unpack it first."),
}
_WORD_97 = "WordDocument".encode("utf-16-le")
_COMMENTS = r"(?:\s++|//[^\n]*+|/\*(?s:.*?)\*/|\#\ [^\n]*+)*+"
_DATA = re.compile(
    rf"""{_COMMENTS}
    (?: \[\s*(?:[\[{{]|//|/\*|\]\s*\Z) | \{{\s*(?:["'}}/]|\w+\s*:)
      | (?:export|import|const|let|var)\ [^\n]*(?:[=\[{{;]|\ from\ ) | [\w.$]+\s*=\s*[\[{{] )""",
    re.VERBOSE,
)
_YAML_ITEM = re.compile(r"^ *- +[\"']?(\w+)[\"']?: [^\n]*\n +[\"']?(\w+)[\"']?:", re.MULTILINE)
_WEB_PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", re.IGNORECASE)
_XML = re.compile(r"\s*(?:<!--.*?-->\s*)*+<(?:\?xml|!DOCTYPE|quiz\b|questions?\b)", re.DOTALL)
_MARKDOWN = re.compile(r"^#{1,6} |\*\*\w|^ *[-*] \[[ x]\]", re.MULTILINE)


def refuse_other_files(content: bytes) -> None:
    """Say what a file is, if it is of a well-known kind that holds no readable questions."""
    found = next((kind for start, kind in _OTHER_FILES.items() if content.startswith(start)), None)
    if content.startswith(b"\xd0\xcf") and _WORD_97 in content and b"W\0o\0r\0k\0b" not in content:
        found = ("an old Word document", "Save it as .docx.")
    if found:
        raise UnreadableError(Problem(rule="syntax", message=f"This is {found[0]}.", hint=found[1]))


def detect_format(text: str, suffix: str, *, has_roles: bool) -> str:
    """Return the format of a text file. Its name's ending only breaks a tie."""
    opening = text[:_OPENING]
    if _WEB_PAGE.match(opening):
        hint = "Copy its questions into a text file, or save their script as a .js file."
        raise UnreadableError(Problem(rule="schema", message="This is a web page.", hint=hint))
    if _XML.match(opening):
        return "moodle-xml"
    if _DATA.match(opening) or suffix in data.SUFFIXES:
        return "data"
    if QUESTION_START.search(opening):
        return "opentriviaqa"
    if suffix == ".gift" or 3 * len(ANSWERS_START.findall(opening)) > opening.count("{"):
        return "gift"
    names = [name for item in _YAML_ITEM.findall(opening) for name in item]
    if suffix != ".md" and any(read_heading(name).role in ("question", "answer") for name in names):
        return "data"
    return "table" if _is_table(opening, suffix, has_roles) else "text"


def without_code_fence(text: str) -> str:
    """Blank out the lines of backticks around a whole file that was copied from a chat."""
    opening = re.match(r"(\s*)```\w*(?=\n)", text)
    if not opening or text.count("```") != 2 or not text.rstrip().endswith("\n```"):
        return text
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```")


def is_markdown(text: str, suffix: str) -> bool:
    return suffix in (".md", ".markdown", ".mdx") or bool(_MARKDOWN.search(text, 0, _OPENING))


def _is_table(opening: str, suffix: str, has_roles: bool) -> bool:
    if re.search(r"^[ |:]*-{3}[ :-]*\|[ |:-]*$|^\|[ :]*-[ |:-]*$", opening, re.MULTILINE):
        return False  # Markdown, whose reader finds its tables.
    sheet = delimited_sheet(opening, suffix)
    widths = Counter(width for row, width in sheet.widths.items() if len(sheet.rows[row]) > 2)
    is_regular = 2 * max(widths.values(), default=0) > len(sheet.rows)
    labels = [read_label(cells.get(1, "").lstrip("*")) for cells in sheet.rows.values()]
    if sum(bool(label and label.is_letter) for label in labels) > max(len(labels) // 4, 1):
        return False
    if re.search(r"\?\s+\(?[Aa][).]\s", opening) and suffix not in (".csv", ".tsv"):
        return False
    is_named_so = has_roles or suffix in (".csv", ".tsv")
    header = header_row(sheet)
    is_wide = is_regular and widths.most_common(1)[0][0] > 3
    return is_named_so or is_wide or (bool(header) and len(sheet.rows[header]) > 2)
