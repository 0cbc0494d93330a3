"""Chooses the printed words for a language: the bundled ones, with a template's own over them."""

from collections.abc import Collection
from functools import cache

from spoilers_deck.deck_files.documents import load_model
from spoilers_deck.design.field_kinds import FIELD_KINDS, HINTS
from spoilers_deck.design.template.labels import OCCASIONAL_LABELS, Labels
from spoilers_deck.design.template.merging import merged
from spoilers_deck.design.template.model import Template
from spoilers_deck.game.referee import Version
from spoilers_deck.support import resources

ENGLISH = "en"
_GROUPS = ("calibration", "box", "quiz")
# The game's name needs no translation, and no page prints `right`.
_ALWAYS_PRINTED = frozenset(Labels.model_fields) - {*OCCASIONAL_LABELS, *_GROUPS, "game", "right"}


def labels_for(
    template: Template, code: str, also_printed: Collection[str] = ()
) -> tuple[Labels, tuple[str, ...]]:
    """Return the labels, and a notice if some that are printed had to stay in English."""
    own = _in_language(template, code)
    labels = merged(_in_language(template, ENGLISH), own)
    lacking = len((_ALWAYS_PRINTED | set(also_printed)) - own.model_fields_set)
    if not lacking:
        return labels, ()
    what = f"lacks {lacking} of the labels" if own.model_fields_set else "has no labels"
    languages = ", ".join(dict.fromkeys([ENGLISH, *resources.languages(), *template.labels]))
    notice = (
        f"The template {what} for the language `{code}`, so they print in English. It has labels "
        f"for {languages}; a template of your own can add more under `labels:`."
    )
    return labels, (notice,)


def version_names() -> dict[str, Version]:
    """Return each version of the game by its printed name, in every bundled language."""
    return {
        name: version
        for labels in filter(None, map(_bundled, resources.languages()))
        for name, version in zip(
            (labels.full_throttle, labels.alone, labels.captain), Version, strict=True
        )
    }


def _in_language(template: Template, code: str) -> Labels:
    """A regional code, such as es-MX, falls back to its language."""
    words = Labels.blank()
    for name in dict.fromkeys([code.partition("-")[0], code]):
        for labels in (_bundled(name), template.labels.get(name)):
            if labels:
                words = merged(words, labels)
    return words


@cache
def _bundled(code: str) -> Labels | None:
    path = resources.languages().get(code)
    return load_model(path, Labels, FIELD_KINDS, HINTS)[0] if path else None
