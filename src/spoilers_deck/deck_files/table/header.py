"""Finds a table's header, and what each of its columns is for."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from spoilers_deck.deck.model import OPTIONAL_FIELDS
from spoilers_deck.deck_files.table.grid import Worksheet
from spoilers_deck.support.messages import closest_match

ROLES = ("question", "answer", "correct", "wrong", "category", *OPTIONAL_FIELDS)

_ANSWER = (
    "answers?|ans|option|choice|alternative|response|respuesta|opcion|reponse|antwort|risposta"
)
_RIGHT = "correct|right|correcta|correcte|bonne|richtige?"
_WRONG = "wrong|incorrect|false|distractor|incorrecta|mauvaise|falsche?"
_NUMBER = r"(?: ?([1-9])| ([a-j]))"
_ROLE_PATTERNS = {
    "question": r"(the )?questions?( text| title)?|q|prompt|pregunta|frage|domanda|pergunta|vraag",
    "correct": rf"({_RIGHT})( ?({_ANSWER}))?( letter| number| text| no)?|({_ANSWER}) ({_RIGHT}|key)"
    r"|key|solution|solucion|losung",
    "wrong": rf"(({_WRONG})( ?({_ANSWER}))?|({_ANSWER}) ({_WRONG})){_NUMBER}?",
    "category": r"category|categoria|categorie|kategorie|topic",
    "id": r"(card )?id",
    "movie": r"(movie|film)( title| name)?|pelicula",
    "year": r"(release )?year|ano|annee|jahr",
    "difficulty": r"difficulty( level)?",
    "tags": r"tags?",
    "note": r"notes?|nota|explanation|fun fact",
    "source": r"sources?|fuente|quelle",
    "front_image": r"front ?(image|picture)",
    "back_image": r"back ?(image|picture)",
}
_NUMBERED_ANSWER = re.compile(
    rf"(?:(?:{_ANSWER})(?: option| choice)? ?)?([a-j])|(?:{_ANSWER}|a)(?: option| choice)? ?([1-9])"
)
_MISSPELLING_CUTOFF = 0.8
_ROWS_SEARCHED = 100


@dataclass
class Header:
    row: int
    # By column. An answer's letter or number, from 0, is in `order`.
    roles: dict[int, str] = field(default_factory=dict)
    order: dict[int, int] = field(default_factory=dict)
    # By column, the name that a heading nearly spells.
    misspelt: dict[int, str] = field(default_factory=dict)
    # In a text file, the most cells that a row may have.
    width: int = 0

    def columns(self, role: str) -> list[int]:
        columns = [column for column, its_role in self.roles.items() if its_role == role]
        return sorted(columns, key=lambda column: (self.order.get(column, 0), column))


def find_header(sheet: Worksheet) -> Header | None:
    """Return the first row that names a question column and at least two for answers."""
    for row, cells in islice(sheet.rows.items(), _ROWS_SEARCHED):
        if 3 <= len(cells) <= 200:
            header = _as_header(row, cells)
            roles = Counter(header.roles.values())
            if roles["question"] and roles["answer"] + roles["wrong"] + roles["correct"] >= 2:
                header.width = sheet.widths.get(row, 0)
                return header
    return None


def plain_words(heading: str) -> str:
    """Return a heading in lower case, without accents, punctuation or advice in brackets."""
    letters = unicodedata.normalize("NFKD", heading[:200].casefold()).replace("(s)", "")
    letters = re.split(r"\s[-–—]\s+\w\w|\((?![a-j1-9]\))", letters)[0]
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.sub(r"#(?!\s*\d)", " number", bare).translate(_PUNCTUATION).split())


_PUNCTUATION = str.maketrans(dict.fromkeys("_-–.:*?()#/", " "))


def _as_header(row: int, cells: dict[int, str]) -> Header:
    header = Header(row)
    for column, heading in cells.items():
        role, order, meant = column_role(heading[:200])
        if role:
            header.roles[column] = role
        if order is not None:
            header.order[column] = order
        if meant:
            header.misspelt[column] = meant
    # One `Answer` beside lettered or wrong answers names the right one. Several are the answers.
    bare = [column for column in header.columns("answer") if column not in header.order]
    if len(bare) == 1 and not header.columns("correct"):
        header.roles[bare[0]] = "correct"
    # Beside `Answer 2`, `Answer 3` and no first one, `Correct answer` is that first one.
    if header.columns("correct") and header.order and min(header.order.values()) == 1:
        header.roles |= dict.fromkeys(header.columns("answer"), "wrong")
    # Beside `Question`, a `Q` holds the questions' numbers.
    if len(asking := header.columns("question")) > 1:
        header.roles = {
            column: role
            for column, role in header.roles.items()
            if column not in asking or plain_words(cells[column]) != "q"
        }
    return header


@lru_cache(maxsize=1024)
def column_role(heading: str) -> tuple[str | None, int | None, str | None]:
    """Return a heading's role, its number among the answers, and the name that it nearly spells."""
    words = plain_words(heading)
    verdict = re.search(rf"\((?:({_RIGHT})|{_WRONG})\)", heading.lower())
    if verdict and re.match(_ANSWER, words):
        return "correct" if verdict[1] else "wrong", None, None
    if numbered := _NUMBERED_ANSWER.fullmatch(words):
        letter, number = numbered.groups()
        return "answer", ord(letter) - ord("a") if letter else int(number) - 1, None
    if re.fullmatch(_ANSWER, words):
        return "answer", None, None
    if (field_name := words.replace(" ", "_")) in OPTIONAL_FIELDS:
        return field_name, None, None
    if re.fullmatch("[1-6]", words):
        return "answer", int(words) - 1, None
    for role, wording in _ROLE_PATTERNS.items():
        if re.fullmatch(wording, words):
            return role, None, None
    if len(words) > 16 or words.endswith((" number", " no", " id", " type", " nr")):
        return None, None, None
    name, _, label = words.rpartition(" ")
    is_label = re.fullmatch("[1-9a-j]", label)
    if is_label and (
        meant := closest_match(name, ("answer", "option", "choice"), _MISSPELLING_CUTOFF)
    ):
        return *column_role(f"{meant} {label}")[:2], f"{meant} {label}"
    meant = closest_match(
        words, ("question", "correct", "correct answer", *OPTIONAL_FIELDS[1:]), _MISSPELLING_CUTOFF
    )
    return meant and meant.partition(" ")[0], None, meant
