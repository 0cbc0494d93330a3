"""Changes parts of a text file, and leaves every other byte as it was."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from spoilers_deck.deck_files.text_files import decode
from spoilers_deck.deck_files.tree import TextSource


class Edit(NamedTuple):
    """Offsets are those of the file's `TextSource`."""

    start: int
    end: int
    text: str


class TextFile:
    def __init__(self, path: Path, data: bytes, encoding: str | None) -> None:
        self.path, self.data = path, data
        self.decoded = decode(self.data, encoding)
        self.source = TextSource(self.decoded.text)

    def can_hold(self, text: str) -> bool:
        """Return whether the file's encoding has every character of the text."""
        try:
            text.encode(self.decoded.encoding)
        except UnicodeError:
            return False
        return True

    def edited(self, edits: Iterable[Edit], *, as_utf8: bool = False) -> bytes:
        """Return the file's bytes with the edits made, keeping its line ends and encoding."""
        decoded = self.decoded
        text = decoded.text if as_utf8 else decoded.verbatim or decoded.text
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
        text = "".join([*pieces, text[at:]])
        if as_utf8:
            # Without its mark, Excel would read a CSV as Windows-1252.
            return text.encode(
                "utf-8-sig" if self.path.suffix.lower() in (".csv", ".tsv") else "utf-8"
            )
        return decoded.mark + text.encode(decoded.encoding, "surrogateescape")
