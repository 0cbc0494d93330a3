"""Starting a deck, and writing one in another format."""

from collections.abc import Iterable
from pathlib import Path

from spoilers_deck import files, limits, resources
from spoilers_deck.arguments import option
from spoilers_deck.diagnostics import Report, UsageError
from spoilers_deck.formats.deck_writer import deck_bytes, format_of, rebase_paths
from spoilers_deck.formats.starter import SCHEMA_NAME, starter_bytes
from spoilers_deck.jobs.inputs import DeckSource
from spoilers_deck.jobs.outputs import input_files
from spoilers_deck.jobs.validating import load_valid_deck
from spoilers_deck.model import fields


def new_deck(path: Path, title: str | None, *, force: bool) -> Path | None:
    """Write a starter deck. Return the schema that was written beside it, if one was."""
    kind, title = format_of(path), title_for(path, title)
    files.guard_output(path, replace=force)
    files.write_whole(path, starter_bytes(title, kind))
    schema = path.with_name(SCHEMA_NAME)
    if kind not in ("yaml", "json") or schema.exists():
        return None
    files.write_whole(schema, (resources.folder("schemas") / SCHEMA_NAME).read_bytes())
    return schema


def export_deck(
    source: DeckSource, kind: str, output: Path | None, *, force: bool, encoding: str | None
) -> tuple[bytes, Report]:
    """Return the deck in another format, and write it to `output` if that is given."""
    deck, report = load_valid_deck(source, encoding)
    if output is None:
        return deck_bytes(deck, kind), report
    named = format_of(output) if output.suffix else kind
    if named != kind and (named, kind) != ("tsv", "csv"):
        raise UsageError(f"{output} would not open as {kind.upper()}. End its name in .{kind}.")
    files.guard_output(output, input_files(deck), replace=force)
    data = deck_bytes(
        rebase_paths(deck, deck.path.parent if deck.path else Path(), output.parent), named
    )
    files.write_whole(output, data)
    return data, report


def title_for(path: Path, title: str | None) -> str:
    """Return the given title, or else one made from the file's name."""
    words = path.stem.replace("_", " ").replace("-", " ").strip() or path.stem
    return option_text("title", title or words[:1].upper() + words[1:])


def option_text(name: str, text: str) -> str:
    try:
        return fields.text(files.valid_text(text))
    except fields.FieldError as error:
        raise UsageError(f"{option(name)} {error}.") from None


def join_credits(credits: Iterable[str | None]) -> str | None:
    """Join credits into one, without repeats."""
    distinct = dict.fromkeys(part for credit in credits if credit for part in credit.split("; "))
    credit = "; ".join(distinct)
    if len(credit) > limits.FIELD_CHARACTERS:
        raise UsageError(f"Together the credits pass {limits.FIELD_CHARACTERS:,} characters.")
    return credit or None
