"""Turns typed quotes, `--` and `...` into the marks that a language prints."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

APOSTROPHE = "’"
_ENGLISH = "“”‘’"
# The marks that open and close a quotation, and then those for one inside it.
_QUOTES = {
    language: marks
    for marks, languages in {
        "„“‚‘": "de cs sk sl bg lt et is hr ka",
        "„”«»": "pl ro",
        "„”»«": "hu",
        "„”’’": "sr bs",
        "«»“”": "fr es it pt ca gl eu el sq",
        "«»„“": "ru uk be",
        "«»‘’": "no nb nn",
        "«»‹›": "de-ch de-li fr-ch it-ch ar fa",
        "»«›‹": "da",
        "””’’": "sv fi he",
        "「」『』": "ja zh-hant zh-tw zh-hk",
        _ENGLISH: "pt-br es-mx es-us es-419",
    }.items()
    for language in languages.split()
}
_NARROW_SPACE = "\u202f"
_TYPED = re.compile(r"""["']|(?<!-)---?(?!-)|(?<!\.)\.\.\.(?!\.)""")
_BEFORE_AN_OPENING = "([{—–-/¿¡“‘«„"
_AFTER_A_CLOSING = ".,;:!?)]}—–-/…'"
_SHORTENED = re.compile(r"(?i)(?:n'?|em|til+|tis|twas|cause|bout|round|[st](?= ))(?!\w)")
_SHORT_YEAR = re.compile(r"\d\d(?:s\b|(?![\w']| [A-Z][^']{0,40}'(?!\w)))")
_SINGLE_CLOSING = re.compile(r"(?<=\S)'(?![^\W_])")
_DROPPED_LETTER = re.compile(r"(?:[^\Waeiou]in|'n| o)$")
_FEET_AND_INCHES = re.compile(r"""(?<![\w.])\d{1,2}'\ ?\d{1,2}(?:[.,]\d+|[½¼¾])?(?:"|'')""")


def punctuate(parts: Sequence[str], language: str) -> list[str]:
    """Return the parts of one text, such as its upright and italic spans, as they are printed."""
    text = "".join(parts)
    if not _TYPED.search(text):
        return list(parts)
    printed = list(text)
    for start, end, mark in _Punctuator(text, language).marks():
        printed[start:end] = [mark, *[""] * (end - start - 1)]
    characters = iter(printed)
    return ["".join(next(characters) for _ in part) for part in parts]


@cache
def _quotes(language: str) -> list[str]:
    """A regional code, such as de-AT, falls back to its language."""
    while language and language not in _QUOTES:
        language = language.rpartition("-")[0]
    marks = list(_QUOTES.get(language, _ENGLISH))
    if language.startswith("fr"):
        marks[:2] = marks[0] + _NARROW_SPACE, _NARROW_SPACE + marks[1]
    return marks


class _Punctuator:
    def __init__(self, text: str, language: str) -> None:
        self._text, self._quotes = text, _quotes(language)
        self._is_open = False
        # Where the single quotation that is open will close.
        self._single_closing: int | None = None
        self._measures = {
            at for each in _FEET_AND_INCHES.finditer(text) for at in range(*each.span())
        }

    def marks(self) -> Iterator[tuple[int, int, str]]:
        """Yield each stretch of the text that changes, with what takes its place."""
        text = self._text
        for match in _TYPED.finditer(text):
            start, end = match.span()
            before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
            if start in self._measures:
                mark = match[0]
            elif match[0] == '"':
                mark = self._double(start, before, after)
            elif match[0] == "'":
                mark = self._single(start, before, after)
            elif match[0] == "...":
                mark = "…"
            else:
                is_short = (before + after).isdigit() or (before + after).isspace()
                mark = "–" if is_short and match[0] == "--" else "—"
            # French quotes bring their own space.
            start -= mark.startswith(_NARROW_SPACE) and before.isspace() and start > 0
            end += mark.endswith(_NARROW_SPACE) and after.isspace() and end < len(text)
            yield start, end, mark

    def _double(self, at: int, before: str, after: str) -> str:
        starts_a_word = (before.isspace() or before in _BEFORE_AN_OPENING) and after.isalnum()
        ends_a_word = not before.isspace() and (after.isspace() or after in _AFTER_A_CLOSING)
        if not self._is_open and before.isdigit():
            return '"'  # Inches. Few fonts have primes, so a measure stays as typed.
        # Hebrew abbreviations have this sign inside them.
        if (
            "א" <= before <= "ת"
            and "א" <= after <= "ת"
            and not self._text[at + 2 : at + 3].isalpha()
        ):
            return '"'
        is_at_the_start = not self._text[:at].strip() or self._text[at - 1] in "([{"
        self._is_open = (
            starts_a_word
            or is_at_the_start
            or not (self._is_open or (ends_a_word and before.isalnum()))
        )
        return self._quotes[0 if self._is_open else 1]

    def _single(self, at: int, before: str, after: str) -> str:
        if at == self._single_closing:
            self._single_closing = None
            return self._quotes[3]
        may_open = (before.isspace() or before in f'{_BEFORE_AN_OPENING}"') and not after.isspace()
        is_shortened = _SHORTENED.match(self._text, at + 1) or _SHORT_YEAR.match(self._text, at + 1)
        if may_open and not is_shortened and self._single_closing is None:
            self._single_closing = self._closing_after(at)
            if self._single_closing:
                return self._quotes[2]
        return "'" if before.isdigit() and not after.isalpha() else APOSTROPHE

    def _closing_after(self, at: int) -> int | None:
        """The mark in "Singin' in the Rain" closes a quotation only if no later one can."""
        found = [match.start() for match in _SINGLE_CLOSING.finditer(self._text, at + 2)]
        likely = (end for end in found if not _DROPPED_LETTER.search(self._text, 0, end))
        next_opening = re.compile(r"\s'(?!n\b)").search(self._text, at)
        closing = next(likely, None)
        is_another = closing and next_opening and next_opening.start() < closing
        return next(iter(found), None) if is_another or not closing else closing
