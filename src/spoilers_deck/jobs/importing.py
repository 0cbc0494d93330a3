"""Importing questions from other formats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from spoilers_deck import files, limits, progress
from spoilers_deck.analysis.duplicates import find_repeats
from spoilers_deck.arguments import check_choice, option, seed_or_random
from spoilers_deck.builder.conversion import UnusableError, make_card
from spoilers_deck.diagnostics import Problem, Report, UsageError, make_report, refusal
from spoilers_deck.formats.appending import append_cards
from spoilers_deck.formats.deck_writer import deck_bytes, format_of
from spoilers_deck.formats.decks import DeckFile, read_deck
from spoilers_deck.formats.edits import TextFile
from spoilers_deck.formats.quizzes.question import QuestionBank
from spoilers_deck.formats.quizzes.reader import FORMATS, read_bank
from spoilers_deck.formats.quizzes.tables import column_roles
from spoilers_deck.jobs.authoring import join_credits, option_text, title_for
from spoilers_deck.jobs.editing import EditedFile, editing
from spoilers_deck.jobs.run_rules import check_deck, deck_context, require_no_errors
from spoilers_deck.messages import counted
from spoilers_deck.model.deck import Card, Deck


class Skip(NamedTuple):
    path: str
    line: int
    reason: str


class _Found(NamedTuple):
    card: Card
    source: int
    line: int


@dataclass
class Imported:
    seed: int
    imported: int = 0
    skipped: list[Skip] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        skipped = [skip._asdict() for skip in self.skipped]
        return {"imported": self.imported, "skipped": skipped, "seed": self.seed}


def import_questions(
    sources: Sequence[Path],
    output: Path,
    *,
    kind: str | None,
    category: str | None,
    columns: str | None,
    credit: str | None,
    title: str | None,
    seed: int | None,
    append: bool,
    force: bool,
    encoding: str | None,
) -> Imported:
    """Turn files of questions into a deck. With no usable question, nothing is written."""
    output_kind = format_of(output)
    files.guard_output(output, sources, replace=force or append)
    if append and output.exists():
        _check_can_append(output_kind, title)
    kind = check_choice("a format", kind, FORMATS) if kind else None
    roles = column_roles(columns) if columns else []
    banks = [read_bank(path, kind, encoding, roles) for path in sources]
    result = Imported(seed_or_random(seed))
    rng = Random(result.seed)
    found = [
        _Found(card, number, line)
        for number, (path, bank) in enumerate(zip(sources, banks, strict=True))
        for card, line in _convert(str(path), bank, category, rng, result)
    ]
    with editing(output) as edited:
        files.guard_output(output, sources, replace=force or append)
        old = _deck_to_extend(edited, encoding) if append else None
        if old:
            found = _without_repeats(found, old, sources, result)
        result.imported = len(found)
        if not found:
            return result
        if len(found) + (len(old.deck.cards) if old else 0) > limits.CARDS:
            message = f"The deck would have more than the limit of {limits.CARDS:,} cards."
            raise refusal(output, [Problem(rule="limit", message=message)])
        used = [banks[number] for number in sorted({each.source for each in found})]
        credits = (
            [option_text("credit", credit)] if credit else [b.about.get("credit") for b in used]
        )
        cards = [each.card for each in found]
        if old:
            edited.save(
                _extended(old, TextFile(output, edited.data or b"", encoding), cards, credits)
            )
        else:
            about = {
                name: text
                for name, text in (used[0].about if len(used) == 1 else {}).items()
                if len(text) <= limits.FIELD_CHARACTERS
            }
            about["title"] = title_for(output, title or about.get("title"))
            deck = Deck.model_validate({**about, "credit": join_credits(credits), "cards": cards})
            edited.save(deck_bytes(deck, output_kind))
    return result


def _convert(
    path: str, bank: QuestionBank, category: str | None, rng: Random, result: Imported
) -> list[tuple[Card, int]]:
    marked = [question.right for question in bank.questions if question.right]
    always_first = len(marked) > 2 and all(list(right) == [0] for right in marked)
    wanted = files.comparable_text(category or "").casefold()
    cards, dropped_fields = [], Counter[str]()
    for question in progress.tracked("Importing", bank.questions):
        try:
            if wanted and wanted not in files.comparable_text(question.category).casefold():
                own = question.category[:80]
                raise UnusableError(f'is in the category "{own}"' if own else "has no category")
            card, dropped = make_card(question, rng, shuffle=always_first or question.right_first)
        except UnusableError as error:
            result.skipped.append(Skip(path, question.line, f"The question {error}."))
        else:
            cards.append((card, question.line))
            dropped_fields.update(dropped)
    notices = bank.notices + [
        f"Left out the `{name}` of {counted(count, 'card')}, as a deck cannot hold it as it is."
        for name, count in dropped_fields.items()
    ]
    result.reports.append(make_report(path, bank.warnings, len(cards), notices))
    return cards


def _check_can_append(kind: str, title: str | None) -> None:
    if kind not in ("yaml", "json"):
        raise UsageError(
            f"{option('append')} adds to a YAML or JSON deck. Import to a new file, "
            "and copy its rows."
        )
    if title:
        raise UsageError(f"{option('append')} keeps the deck's title. Leave out {option('title')}.")


def _deck_to_extend(edited: EditedFile, encoding: str | None) -> DeckFile | None:
    if edited.data is None:
        return None
    file = read_deck(edited.path, encoding, data=edited.data, with_ends=True)
    require_no_errors(check_deck(deck_context(file)))
    return file


def _without_repeats(
    found: list[_Found], old: DeckFile, sources: Sequence[Path], result: Imported
) -> list[_Found]:
    cards = [*old.deck.cards, *(each.card for each in found)]
    duplicates, kept = find_repeats(cards), []
    for place, each in enumerate(found, len(old.deck.cards)):
        if place not in duplicates:
            kept.append(each)
            continue
        original = cards[duplicates[place]].id
        reason = (
            f"is already in the deck, as card {original}" if original else "repeats an earlier one"
        )
        result.skipped.append(Skip(str(sources[each.source]), each.line, f"The question {reason}."))
    return kept


def _extended(
    old: DeckFile, text: TextFile, cards: list[Card], credits: Sequence[str | None]
) -> bytes:
    numbers = [int(card.id) for card in old.deck.cards if card.id.isdecimal()]
    first = max([len(old.deck.cards), *numbers]) + 1
    entries = [
        {"id": str(number), **card.model_dump(mode="json", exclude_defaults=True)}
        for number, card in enumerate(cards, first)
    ]
    return append_cards(old, text, entries, join_credits([old.deck.credit, *credits]))
