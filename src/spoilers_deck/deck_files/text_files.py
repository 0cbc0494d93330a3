"""Reads a text file in any encoding, and edits parts of it without changing the rest."""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from spoilers_deck.deck_files.tree import TextSource
from spoilers_deck.support.arguments import option
from spoilers_deck.support.diagnostics import Problem, Severity, UnreadableError, UsageError
from spoilers_deck.support.messages import quoted

_BYTE_ORDER_MARK = "\ufeff"
_WIDE_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Left to choose among all that it knows, chardet takes some Western decks for a rare encoding.
_LEGACY_ENCODINGS = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp932", "cp949", "gb18030", "big5", "euc-jp", "mac-roman", "koi8-r", "cp866", "iso8859-2"),
)
_NOT_ASCII = re.compile(rb"[\x80-\xff]+")


class Decoded(NamedTuple):
    """A file's text, with its own line ends and without its byte-order mark."""

    text: str
    encoding: str
    warning: Problem | None = None


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Decode a file. A byte-order mark or valid UTF-8 takes priority over `encoding`."""
    named = _codec_name(encoding) if encoding else ""
    if b"\0" in data or data.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        return _read_as(data, _detected(data, _WIDE_ENCODINGS) or encoding)
    invalid_at = _first_invalid_utf8(data)
    if invalid_at is None:
        # A seven-bit encoding passes for UTF-8 too.
        is_seven_bit = named.startswith(("iso2022", "hz", "utf-7")) and data.isascii()
        return _read_as(data, encoding if is_seven_bit else "utf-8")
    if data.startswith(codecs.BOM_UTF8) or (named in ("", "cp1252") and _is_mixed(data)):
        text = _repaired(data).removeprefix(_BYTE_ORDER_MARK)
        how = "The file is UTF-8 except for a few characters, which were read as Windows-1252"
        warning = _warning(text, len(data[:invalid_at].decode("utf-8-sig")), how)
        return Decoded(text, "Windows-1252", None if named == "cp1252" else warning)
    if encoding:
        return _read_as(data, encoding)
    # chardet judges by the first 16 kB, which in a large file may be all ASCII.
    text, guess, _ = _read_as(data, _detected(data[max(invalid_at - 8000, 0) :], _LEGACY_ENCODINGS))
    how = f"The file is not UTF-8, so it was read as {guess}"
    return Decoded(text, guess, _warning(text, len(data[:invalid_at].decode(guess, "ignore")), how))


def _codec_name(encoding: str) -> str:
    try:
        b"text".decode(encoding, "replace")
    except (LookupError, TypeError, ValueError):
        raise UsageError(
            f"{quoted(str(encoding))} is not an encoding. Common ones are utf-8, cp1252 (Western), "
            "cp1250 (Central European), cp1251 (Cyrillic), shift_jis and gb18030."
        ) from None
    return codecs.lookup(encoding).name


def _first_invalid_utf8(data: bytes) -> int | None:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        return error.start
    return None


def _detected(data: bytes, candidates: Iterable[str]) -> str | None:
    import chardet

    encoding = chardet.detect(
        data, max_bytes=len(data), include_encodings=candidates, no_match_encoding=None
    )["encoding"]
    if encoding in ("UTF-16", "UTF-32"):
        # With its byte order named, the file can be written back in that order.
        return f"{encoding}-LE" if data.startswith(codecs.BOM_LE) else f"{encoding}-BE"
    return encoding


def _is_mixed(data: bytes) -> bool:
    """Ask ftfy whether this is UTF-8 with Windows-1252 pasted in. chardet cannot tell."""
    from ftfy.badness import badness

    runs = [run[0] for run in islice(_NOT_ASCII.finditer(data), 1000) if len(run[0]) < 1000]
    valid = b" ".join(run for run in runs if _first_invalid_utf8(run) is None)
    others = b" ".join(run for run in runs if _first_invalid_utf8(run) is not None)
    return badness(valid.decode("sloppy-windows-1252")) > badness(_repaired(others))


def _repaired(data: bytes) -> str:
    import ftfy

    def in_utf8(run: re.Match[bytes]) -> bytes:
        if _first_invalid_utf8(run[0]) is None:
            return run[0]
        return ftfy.fix_encoding(run[0].decode("sloppy-windows-1252")).encode(errors="replace")

    return _NOT_ASCII.sub(in_utf8, data).decode()


def _read_as(data: bytes, encoding: str | None) -> Decoded:
    try:
        if encoding and "\0" not in (text := data.decode(encoding)):
            return Decoded(text.removeprefix(_BYTE_ORDER_MARK), encoding)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(str(encoding), "replace")
        message = f"This is not {encoding} text."
        raise UnreadableError(_problem(before, len(before), message, "error")) from None
    hint = "Save it as plain text in UTF-8, or check that this is the file you meant."
    raise UnreadableError(Problem(rule="syntax", message="This is not a text file.", hint=hint))


def _warning(text: str, at: int, how: str) -> Problem:
    """The word at the offset is shown, so that the reader can see a wrong guess."""
    start = max(at - 20, 0)
    words = re.finditer(r"[A-Za-z\x80-\U0010ffff]+", text[start : at + 20])
    word = next((word[0] for word in words if start + word.end() > at), "")
    return _problem(text, at, f"{how}, as in {quoted(word)}.", "warning")


def _problem(text: str, at: int, message: str, severity: Severity) -> Problem:
    # This is in the message, since only `validate` shows a warning's hint.
    message += f" Save it as UTF-8, or name its encoding with {option('encoding', 'NAME')}."
    in_source = len(TextSource(text[:at]).text)
    return TextSource(text[: at + 200]).problem(in_source, "encoding", message, severity=severity)


class Edit(NamedTuple):
    """Offsets are those of the file's `TextSource`."""

    start: int
    end: int
    text: str


class EditedText(NamedTuple):
    data: bytes
    # For the user, if the file had to become UTF-8.
    notice: str | None = None


class TextFile:
    """A text file that is to be edited in place."""

    def __init__(self, path: Path, data: bytes, encoding: str | None) -> None:
        self.path, self._data, self._named_encoding = path, data, encoding
        self._decoded = decode(data, encoding)
        self.source = TextSource(self._decoded.text)
        self.is_unicode = codecs.lookup(self._decoded.encoding).name.startswith("utf")

    def edited(self, edits: Iterable[Edit], *, as_utf8: bool = False) -> EditedText:
        """Make the edits, keeping the file's line ends, and its encoding if that loses nothing."""
        text = self._edited_text(edits)
        if not as_utf8 and (data := self._in_own_encoding(text)) is not None:
            return EditedText(data)
        # Without its mark, Excel would read a CSV as Windows-1252.
        mark = _BYTE_ORDER_MARK if self.path.suffix.lower() in (".csv", ".tsv") else ""
        notice = f"Saved the file as UTF-8, from {self._decoded.encoding}."
        if self._decoded.warning:
            notice += " That encoding was a guess, so check the file's letters."
        return EditedText((mark + text).encode(), notice)

    def _in_own_encoding(self, text: str) -> bytes | None:
        """Return None if a byte outside the edits would change, or the text would be misread."""
        old_text, encoding, _ = self._decoded
        with suppress(UnicodeError, UnreadableError):
            has_mark = self.is_unicode and self._data.startswith(_BYTE_ORDER_MARK.encode(encoding))
            mark = _BYTE_ORDER_MARK if has_mark else ""
            data = (mark + text).encode(encoding)
            keeps_the_rest = (mark + old_text).encode(encoding) == self._data
            if keeps_the_rest and decode(data, self._named_encoding).text == text:
                return data
        return None

    def _edited_text(self, edits: Iterable[Edit]) -> str:
        text = self._decoded.text
        line_ends = list(re.finditer(r"\r\n?|\n", text))
        line_starts = [0, *(line_end.end() for line_end in line_ends)]
        own_line_end = line_ends[0][0] if line_ends else "\n"

        def in_original(offset: int) -> int:
            line, column = self.source.position(offset)
            return line_starts[line - 1] + column - 1

        pieces, at = [], 0
        for edit in sorted(edits):
            pieces += [text[at : in_original(edit.start)], edit.text.replace("\n", own_line_end)]
            at = in_original(edit.end)
        return "".join([*pieces, text[at:]])
