"""Checks that everything except the movie cards' faces can be printed."""

from collections.abc import Iterator

from spoilers_deck.checks.printing import describe_missing_glyphs
from spoilers_deck.diagnostics import Problem
from spoilers_deck.formats.decks import DeckFile
from spoilers_deck.formats.tree import KeyPath
from spoilers_deck.jobs.design.loading import LoadedDesign
from spoilers_deck.layout.design import DoesNotFitError
from spoilers_deck.layout.printout import Printout
from spoilers_deck.messages import quoted


def check_pages(
    file: DeckFile, loaded: LoadedDesign, printout: Printout, players: int = 6
) -> list[Problem]:
    """Lay out the pages, and return a problem if the deck's title or credit does not fit.

    A label that cannot be printed is an error in the template, and raises ContentError.
    """
    template = loaded.template
    for keys, text in _labels_in_use(loaded):
        if missing := loaded.design.regular.stack.missing(text):
            raise template.error_at(
                keys, "missing-glyph", *describe_missing_glyphs(missing, file.deck)
            )
    try:
        list(printout.pages((), players))
    except DoesNotFitError as error:
        message = f"{quoted(error.text)} does not fit on {error.place}."
        hint = "Shorten it, or use a larger card size." if "card" in error.place else "Shorten it."
        if field := {file.deck.credit: "credit", file.deck.title: "title"}.get(error.text):
            return [file.problem((field,), "does-not-fit", message, hint)]
        labels = (keys for keys, text in _labels_in_use(loaded) if text == error.text)
        raise template.error_at(next(labels, ()), "does-not-fit", message, hint) from None
    return []


def _labels_in_use(loaded: LoadedDesign) -> Iterator[tuple[KeyPath, str]]:
    """Yield the template's own labels that the deck prints, each with its place."""
    for code, labels in loaded.template.template.labels.items():
        for name, label in labels:
            if label != getattr(loaded.design.labels, name):
                continue
            if isinstance(label, str):
                yield ("labels", code, name), label
            elif isinstance(label, tuple):
                for index, item in enumerate(label):
                    yield ("labels", code, name, index), item
