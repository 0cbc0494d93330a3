"""Checks that everything except the movie cards' faces can be printed."""

from collections.abc import Iterator

from spoilers_deck.checking.rules.printable import describe_missing_glyphs
from spoilers_deck.deck_files.deck_reader import DeckFile
from spoilers_deck.deck_files.tree import KeyPath
from spoilers_deck.design.layers import Mistake
from spoilers_deck.design.template.model import all_elements
from spoilers_deck.layout.design import Design, DoesNotFitError
from spoilers_deck.layout.printout import Printout
from spoilers_deck.support.diagnostics import Problem
from spoilers_deck.support.messages import quoted


def check_pages(file: DeckFile, printout: Printout) -> list[Problem]:
    """Lay out the pages, and return a problem if the deck's title or credit does not fit.

    A label that cannot be printed is an error in the template, and raises ContentError.
    """
    design, template = printout.design, printout.design.source
    for keys, text, font in _own_words(design):
        if missing := design.typeface(font).stack.missing(text):
            message, hint = describe_missing_glyphs(missing, file.deck)
            raise template.refusal([Mistake(keys, message, hint, "missing-glyph")])
    if problems := list(_unprintable_films(file, printout)):
        return problems
    try:
        printout.lay_out_all_but_the_cards()
    except DoesNotFitError as error:
        message = f"{quoted(error.text)} does not fit on {error.place}."
        hint = "Shorten it, or use a larger card size." if "card" in error.place else "Shorten it."
        if error.keys and not template.locate(error.keys)[0].is_bundled:
            hint += f" Or give it a larger box, on {template.place(error.keys)}."
        if field := {file.deck.credit: "credit", file.deck.title: "title"}.get(error.text):
            return [file.problem((field,), "does-not-fit", message, hint)]
        labels = (keys for keys, text, _ in _own_words(design) if text == error.text)
        mistake = Mistake(next(labels, error.keys), message, hint, "does-not-fit")
        raise template.refusal([mistake]) from None
    return []


def _unprintable_films(file: DeckFile, printout: Printout) -> Iterator[Problem]:
    """The rule cards list films whose own cards may not be printed, and so not be checked."""
    in_the_box = (
        {card.id for card in printout.boxed_cards} if "rule-cards" in printout.parts else ()
    )
    for index, card in enumerate(file.deck.cards if "cards" not in printout.parts else ()):
        missing = printout.design.regular.stack.missing(card.movie or "")
        if missing and card.id in in_the_box:
            keys = ("cards", index, "movie")
            yield file.problem(keys, "missing-glyph", *describe_missing_glyphs(missing, file.deck))


def _own_words(design: Design) -> Iterator[tuple[KeyPath, str, str]]:
    """Yield the template's own labels and words that the deck prints, with place and font."""
    for code, labels in design.template.labels.items():
        for name, label in labels:
            if name == "box" and label.model_fields_set and code in design.language:
                for inner in sorted(label.model_fields_set):
                    yield ("labels", code, name, inner), "".join(getattr(label, inner)), "regular"
            if label != getattr(design.labels, name):
                continue
            if isinstance(label, str):
                yield ("labels", code, name), label, "regular"
            elif isinstance(label, tuple):
                for index, item in enumerate(label):
                    yield ("labels", code, name, index), item, "regular"
    for keys, element in all_elements(design.template):
        if element.words and not element.remove:
            yield (*keys, "words"), element.words, element.font
