"""Decodes bytes to text. If the encoding has to be guessed, there is a warning."""

import codecs
import re
from dataclasses import dataclass, replace

from spoilers_deck.deck_files.tree import TextSource
from spoilers_deck.deck_files.western_text import foreign_word
from spoilers_deck.support.arguments import option
from spoilers_deck.support.diagnostics import Problem, Severity, UnreadableError, UsageError
from spoilers_deck.support.messages import quoted

# UTF-32 comes first: its little-endian mark starts like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_AS_WINDOWS = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}


@dataclass(frozen=True)
class Decoded:
    """A file's text with its own line ends, and what is needed to write it back."""

    text: str
    encoding: str
    mark: bytes = b""
    warning: Problem | None = None
    # In UTF-8 with stray bytes: the same text, with those bytes kept as lone surrogates.
    verbatim: str | None = None


def check_encoding_name(name: str) -> None:
    """Refuse a name that is not a text encoding."""
    try:
        b"text".decode(name, "replace")
    except (LookupError, TypeError, ValueError):
        raise UsageError(
            f"{quoted(str(name))} is not an encoding. Common ones are utf-8, cp1252 (Western), "
            "cp1250 (Central European), cp1251 (Cyrillic), shift_jis and gb18030."
        ) from None


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Decode a file. A byte-order mark or valid UTF-8 takes priority over `encoding`."""
    if encoding:
        check_encoding_name(encoding)
    mark, marked = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", None))
    body = data[len(mark) :]
    own = marked or _unmarked_utf16(body) or "utf-8"
    try:
        # A seven-bit encoding, such as ISO-2022-JP, passes for UTF-8 too.
        used = encoding if encoding and not marked and body.isascii() else own
        decoded = Decoded(body.decode(used), used, mark)
    except UnicodeError:
        if own == "utf-8" and (marked or not encoding):
            _refuse_binary(body.decode("latin-1"))
            return _guess(body, mark)
        if encoding and codecs.lookup(encoding).name == "cp1252" and (mixed := _mixed(body, mark)):
            return mixed
        used = marked or encoding or own
        decoded = Decoded(_decode_as(body, used), used, mark)
    _refuse_binary(decoded.text)
    return decoded


def _unmarked_utf16(data: bytes) -> str | None:
    start = data[:400]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) < max(2, len(start) // 10) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(encoding, "replace")
        message = f"This is not {encoding} text."
        problem = _problem(before, len(before), message, f"{_advice()}.", "error")
        raise UnreadableError(problem) from None


def _refuse_binary(text: str) -> None:
    if "\0" in text:
        hint = "Save it as plain text in UTF-8, or check that this is the file you meant."
        problem = Problem(rule="syntax", message="This is not a text file.", hint=hint)
        raise UnreadableError(problem)


def _mixed(data: bytes, mark: bytes) -> Decoded | None:
    """Decode UTF-8 that has some Windows-1252 pasted in, or return None if it is not that."""
    escaped = data.decode("utf-8", "surrogateescape")
    strays = len(data) - len(escaped.encode("utf-8", "ignore"))
    valid = len(escaped) - strays - len(escaped.encode("ascii", "ignore"))
    if valid * 2 < strays:
        return None
    return Decoded(escaped.translate(_AS_WINDOWS), "utf-8", mark, verbatim=escaped)


def _guess(data: bytes, mark: bytes) -> Decoded:
    decoded = _mixed(data, mark) or Decoded(data.decode("cp1252", "replace"), "cp1252", mark)
    text, message = decoded.text, "The file is not UTF-8, so it was read as Windows-1252"
    if decoded.verbatim:
        message = "The file is UTF-8 except for a few characters, which were read as Windows-1252"
    first = _STRAY_BYTE.search(decoded.verbatim or data.decode("ascii", "surrogateescape"))
    at = first.start() if first else 0
    if foreign := foreign_word(text):
        message = (
            "The file is not UTF-8, and does not look like Western European text either: "
            f"it would print as {quoted(foreign[0])}."
        )
        hint = f"{_advice()}, such as cp1251 (Cyrillic), cp1250 (Central European) or shift_jis."
        raise UnreadableError(_problem(text, foreign.start(), message, hint, "error"))
    message = f"{message}: the first such character is {quoted(text[at])}."
    return replace(decoded, warning=_problem(text, at, message, f"{_advice()}.", "warning"))


def _problem(text: str, at: int, message: str, hint: str, severity: Severity) -> Problem:
    source = TextSource(text[: at + 200])
    in_source = len(TextSource(text[:at]).text)
    return source.problem(in_source, "encoding", message, hint, severity)


def _advice() -> str:
    return f"Save the file as UTF-8, or name its encoding with {option('encoding', 'NAME')}"
