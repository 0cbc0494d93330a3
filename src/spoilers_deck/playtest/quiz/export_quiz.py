"""Exporting a deck as a page that one person answers alone."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from spoilers_deck.checking.design.loading import DesignOptions
from spoilers_deck.checking.registry import Context
from spoilers_deck.checking.rules.card_pictures import open_card_pictures
from spoilers_deck.checking.run_rules import check_deck, deck_context, require_no_errors
from spoilers_deck.checking.validate import require_design
from spoilers_deck.deck.word_filter import WordFilter
from spoilers_deck.deck_files.inputs import DeckSource, open_deck
from spoilers_deck.deck_files.outputs import guard_report, output_stem, write_report
from spoilers_deck.design.translations import labels_for
from spoilers_deck.playtest.quiz.quiz_page import quiz_page
from spoilers_deck.support.diagnostics import Report


class Quiz(NamedTuple):
    path: Path
    notices: list[str]
    report: Report


def export_quiz(
    source: DeckSource,
    output: Path | None,
    template: str | None,
    words: WordFilter,
    encoding: str | None,
) -> Quiz:
    """Write the quiz page. Its cards need not fit on paper, but their clues must open."""
    file = open_deck(source, encoding)
    loaded = require_design(file, DesignOptions(template))
    design, stem = loaded.design, output_stem(file.deck)
    path = output or Path(f"{stem}-quiz.html")
    guard_report(path, [file.deck], loaded.files)
    chosen = words.positions(file.deck)
    clues, problems = open_card_pictures(
        Context(file, cards_to_print=set(chosen)), design, ["back_image"]
    )
    report = require_no_errors(check_deck(deck_context(file), problems))
    by_id = {file.deck.cards[int(keys[1])].id: picture for keys, picture in clues.items()}
    write_report(path, quiz_page(words.applied_to(file.deck), design, by_id, stem))
    report = replace(report, cards=len(chosen))
    return Quiz(path, list(labels_for(design.template, design.language, ["quiz"])[1]), report)
