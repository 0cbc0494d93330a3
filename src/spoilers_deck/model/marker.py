"""The asterisk that marks the right answer, and its escapes."""

import re
from dataclasses import dataclass

from spoilers_deck.model.fields import FieldError, text

# The same grammar as `read_answer`, in patterns that an editor's JSON Schema can use.
MARKED_PATTERN = r"^\s*\*[^*]|[^*\\]\*\s*$"
AMBIGUOUS_PATTERN = r"^\s*\*([^*][\s\S]*)?[^*\\]\*\s*$"
WORDLESS_PATTERN = r"^\s*\*?\s*$"

_WOULD_MARK = re.compile(r"\A\*(?!\*)|(?<![*\\])\*\Z")


@dataclass(frozen=True, slots=True)
class Answer:
    """An answer's words, without the marker, and whether it is the right one."""

    text: str
    right: bool = False

    def __str__(self) -> str:
        """The answer as a deck spells it."""
        escaped = _WOULD_MARK.sub(r"\\*", self.text.replace("\\*", "\\\\*"))
        return f"{escaped} *" if self.right else escaped


def read_answer(value: object) -> Answer:
    """Split an answer as typed into its text and its marker."""
    if isinstance(value, Answer):
        return Answer(text(value.text), value.right)
    if not isinstance(value, str) or "*" not in value:
        return Answer(text(value))
    raw = value.strip()
    leading = raw[0] == "*" and raw[1:2] != "*"
    trailing = len(raw) > 1 and raw[-1] == "*" and raw[-2] not in "*\\"
    words = raw[int(leading) : len(raw) - trailing].replace("\\*", "*")
    if leading and trailing:
        marked, literal = Answer(words.strip(), True), Answer(f"*{words}*")
        raise FieldError(
            "has an asterisk at both ends, so it is unclear whether it is marked as right",
            f"Write `{marked}` for the right answer, or `{literal}` to print both asterisks.",
            "ambiguous-marker",
        )
    if raw == "*":
        raise FieldError("has the marker but no words", "Fill it in; a lone asterisk is `\\*`.")
    return Answer(text(words), leading or trailing)


def normalize_answer(answer: str) -> str:
    """Return an answer without the differences that cannot be heard: case and spaces."""
    return " ".join(answer.casefold().split())
