"""The asterisk that marks the right answer, and its escapes."""

import re
from dataclasses import dataclass

from spoilers_deck.deck.fields import BLANK, INVISIBLE, VISIBLE, text
from spoilers_deck.support.diagnostics import FieldError

_WORD_EDGE = r"[^0-9A-Za-z\u00c0-\u04ff*\\]"
_ITALICS = r"\*([^\s*][^*]*)?[^\s*\\]\*"
_AT_BOTH_ENDS = rf"^{BLANK}*\*([^*][\s\S]*)?[^*\\]\*{BLANK}*$"
_ITALICS_AT_AN_END = rf"^{BLANK}*{_ITALICS}{_WORD_EDGE}|{_WORD_EDGE}{_ITALICS}{BLANK}*$"

# The same grammar as `read_answer`, in patterns that an editor's JSON Schema can use.
MARKED_PATTERN = rf"^{BLANK}*\*[^*]|[^*\\]\*{BLANK}*$"
AMBIGUOUS_PATTERN = f"{_AT_BOTH_ENDS}|{_ITALICS_AT_AN_END}"
WORDLESS_PATTERN = rf"^{BLANK}*\*?{BLANK}*$"

_LEADING = re.compile(rf"{BLANK}*+\*(?!\*)")
_TRAILING = re.compile(rf"(?<![*\\])\*(?={BLANK}*+\Z)")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")


@dataclass(frozen=True, slots=True)
class Answer:
    """An answer's words, without the marker, and whether it is the right one."""

    text: str
    right: bool = False

    def __str__(self) -> str:
        """The answer as a deck spells it."""
        escaped = self.text
        if "*" in escaped:
            escaped = _TRAILING.sub(r"\\*", escaped.replace("\\*", "\\\\*"))
            if leading := _LEADING.match(escaped):
                escaped = f"{leading[0][:-1]}\\*{escaped[leading.end() :]}"
        return f"{escaped} *" if self.right else escaped


def read_answer(value: object) -> Answer:
    """Split an answer as typed into its text and its marker."""
    if isinstance(value, Answer):
        return Answer(text(value.text), value.right)
    if not isinstance(value, str) or "*" not in value:
        return Answer(text(value))
    raw = value.strip()
    leading = _LEADING.match(raw)
    start = leading.end() if leading else 0
    trailing = _TRAILING.search(raw, start)
    words = raw[start : trailing.start() if trailing else None].replace("\\*", "*")
    if leading and trailing:
        marked, literal = Answer(words.strip(), True), Answer(f"*{words}*")
        raise FieldError(
            "has an asterisk at both ends, so it is unclear whether it is marked as right",
            f"Write `{marked}` for the right answer, or `{literal}` to print both asterisks.",
            "ambiguous-marker",
        )
    if not VISIBLE.search(words):
        raise FieldError("has the marker but no words", "Fill it in; a lone asterisk is `\\*`.")
    if re.search(_ITALICS_AT_AN_END, raw):
        plain = text(words.replace("*", ""))
        raise FieldError(
            "has an asterisk at its edge that may be the marker, or one of a pair for italics",
            f"Write `{plain} *` if it is the right answer, or `{plain}` if it is not. "
            f"`{Answer(raw)}` prints the asterisks.",
            "ambiguous-marker",
        )
    return Answer(text(words), bool(leading or trailing))


def normalize_answer(answer: str) -> str:
    """Return an answer without the differences that cannot be heard, such as case and spaces."""
    return " ".join(_INVISIBLE.sub("", answer).casefold().split())
