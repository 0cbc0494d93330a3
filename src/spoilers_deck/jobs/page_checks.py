"""Tries everything in the box but the movie cards' faces."""

from collections.abc import Iterator

from spoilers_deck.checks.printing import glyph_flaw
from spoilers_deck.formats.decks import DeckFile
from spoilers_deck.formats.tree import KeyPath
from spoilers_deck.jobs.designs import LoadedDesign
from spoilers_deck.layout.design import DoesNotFitError
from spoilers_deck.layout.printout import Printout
from spoilers_deck.messages import quoted


def try_pages(file: DeckFile, loaded: LoadedDesign, printout: Printout, players: int = 6) -> None:
    """A title or credit that fails joins the deck's problems. A label is its template's error."""
    template = loaded.template
    for keys, text in _labels_in_use(loaded):
        if flaw := glyph_flaw(loaded.design, keys, text):
            raise template.refusal(keys, "missing-glyph", flaw.message, flaw.hint)
    try:
        list(printout.pages((), players))
    except DoesNotFitError as error:
        message = f"{quoted(error.text)} does not fit on {error.place}."
        hint = "Shorten it, or use a larger card size." if "card" in error.place else "Shorten it."
        field = {file.deck.credit: "credit", file.deck.title: "title"}.get(error.text)
        if field is None:
            routes = (keys for keys, text in _labels_in_use(loaded) if text == error.text)
            raise template.refusal(next(routes, ()), "does-not-fit", message, hint) from None
        problem = file.document.problem((field,), "does-not-fit", message, hint)
        if problem not in file.document.problems:
            file.document.problems.append(problem)


def _labels_in_use(loaded: LoadedDesign) -> Iterator[tuple[KeyPath, str]]:
    for name, label in loaded.design.labels:
        languages = loaded.template.template.labels.items()
        code = next(code for code, labels in languages if getattr(labels, name) == label)
        if isinstance(label, str):
            yield ("labels", code, name), label
        else:
            yield from ((("labels", code, name, index), item) for index, item in enumerate(label))
