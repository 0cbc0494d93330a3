"""Starting a deck or a template, and writing a deck in another format."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from spoilers_deck.authoring.starter import SCHEMA_NAME, starter_bytes
from spoilers_deck.checking.validate import load_valid_deck
from spoilers_deck.deck import fields
from spoilers_deck.deck.word_filter import WordFilter
from spoilers_deck.deck_files.deck_writer import deck_bytes, format_of, rebase_paths
from spoilers_deck.deck_files.documents import YAML_SUFFIXES
from spoilers_deck.deck_files.inputs import DeckSource
from spoilers_deck.deck_files.outputs import input_files
from spoilers_deck.support import files, limits, resources
from spoilers_deck.support.arguments import check_choice, option
from spoilers_deck.support.diagnostics import Report, UsageError


def new_deck(path: Path, title: str | None, *, force: bool) -> Path | None:
    """Write a starter deck. Return the schema that was written beside it, if one was."""
    kind, title = format_of(path), title_for(path, title)
    files.guard_output(path, replace=force)
    files.write_whole(path, starter_bytes(title, kind))
    return _write_schema(path.with_name(SCHEMA_NAME)) if kind in ("yaml", "json") else None


def copy_template(path: Path, name: str, *, force: bool) -> list[Path]:
    """Write a whole copy of a bundled template. Return the files that were written beside it."""
    from spoilers_deck.authoring import template_copy

    name = check_choice("a bundled template", name, list(resources.bundled("templates")))
    if path.suffix.lower() not in YAML_SUFFIXES:
        raise UsageError(f"A template with comments is a YAML file. End {path} in .yaml.")
    files.guard_output(path, replace=force)
    text, own_art = template_copy.template_copy(name)
    art = {path.parent / relative: data for relative, data in own_art.items()}
    for art_path, data in art.items():
        is_the_same = files.is_file(art_path) and art_path.read_bytes() == data
        files.guard_output(art_path, replace=force or is_the_same)
    files.write_whole(path, text.encode())
    for art_path, data in art.items():
        files.make_folder(art_path.parent)
        files.write_whole(art_path, data)
    schema = _write_schema(path.with_name(template_copy.SCHEMA_NAME))
    return [*art, schema] if schema else list(art)


def _write_schema(path: Path) -> Path | None:
    if path.exists():
        return None
    files.write_whole(path, (resources.folder("schemas") / path.name).read_bytes())
    return path


def export_deck(
    source: DeckSource,
    kind: str,
    output: Path | None,
    words: WordFilter,
    *,
    force: bool,
    encoding: str | None,
) -> tuple[bytes, Report]:
    """Return the deck in another format, and write it to `output` if that is given."""
    deck, report = load_valid_deck(source, encoding)
    deck = words.applied_to(deck)
    report = replace(report, cards=len(deck.cards))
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
