"""The texts of a deck that a fix rewrites: those with HTML entities, or with markup."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial

from spoilers_deck.deck import foreign_markup, typography
from spoilers_deck.deck.entities import decode_entities, find_entities
from spoilers_deck.deck.marker import MARKED_PATTERN
from spoilers_deck.deck_files.deck_reader import DeckFile
from spoilers_deck.deck_files.tree import KeyPath
from spoilers_deck.support.diagnostics import Fix
from spoilers_deck.support.messages import quoted

TextChange = Callable[[str], str]


@dataclass
class Rewrite:
    keys: KeyPath
    offset: int
    new: str
    steps: list[TextChange] = field(default_factory=list)
    fixes: list[Fix] = field(default_factory=list)

    def applied_to(self, typed: str) -> str:
        """Return the same change made to the text as its file spells it."""
        for step in self.steps:
            typed = step(typed)
        return typed


class Rewrites:
    def __init__(self, file: DeckFile, ignore: Collection[str], *, can_add_a_field: bool) -> None:
        self._file = file
        self._by_keys: dict[KeyPath, Rewrite] = {}
        self.adds_typography = False
        if "html-entity" not in ignore:
            self._decode_entities()
        may_add = can_add_a_field and not (file.declines_typography or file.document.partial)
        if "markup" not in ignore and (file.deck.typography or may_add):
            self._rewrite_italics()

    def __iter__(self) -> Iterator[Rewrite]:
        return iter(self._by_keys.values())

    def _decode_entities(self) -> None:
        for keys, _ in self._file.texts_with("&"):
            old = self._file.document.value(keys)
            if isinstance(old, str) and not self._is_ignored(keys, "html-entity"):
                new, entities = decode_entities(old), dict.fromkeys(find_entities(old))
                if entities and _is_safe(keys, old, new):
                    self._change(
                        keys, decode_entities, "html-entity", f"Decoded {', '.join(entities)}"
                    )

    def _rewrite_italics(self) -> None:
        """Adding the field changes what every underscore means, so literal ones are escaped."""
        has_field = self._file.deck.typography
        rewrite = partial(foreign_markup.spelt_with_underscores, has_typography=has_field)
        texts = {
            keys: self._current(keys)
            for keys, _ in self._file.typeset_texts(f"{foreign_markup.SIGNS}&")
        }
        wanted = {keys for keys in texts if not self._is_ignored(keys, "markup")}
        self.adds_typography = not has_field and any(
            typography.ITALICS.search(rewrite(texts[keys])) for keys in wanted
        )
        for keys in texts if has_field or self.adds_typography else ():
            if keys in wanted:
                self._change(keys, rewrite, "markup", "Rewrote the markup")
            elif self.adds_typography:
                self._change(keys, typography.escape, "markup", "Kept the underscores as text")

    def _is_ignored(self, keys: KeyPath, rule: str) -> bool:
        card = self._file.card_at(keys)
        return bool(card and rule in card.ignore)

    def _current(self, keys: KeyPath) -> str:
        return (
            self._by_keys[keys].new
            if keys in self._by_keys
            else str(self._file.document.value(keys))
        )

    def _change(self, keys: KeyPath, step: TextChange, rule: str, what: str) -> None:
        document, new = self._file.document, step(self._current(keys))
        if new != self._current(keys):
            rewrite = self._by_keys.setdefault(keys, Rewrite(keys, document.offset(keys), new))
            rewrite.new = new
            rewrite.steps.append(step)
            rewrite.fixes.append(
                Fix(rule, *document.source.position(rewrite.offset), f"{what}: {quoted(new)}")
            )


def _is_safe(keys: KeyPath, old: str, new: str) -> bool:
    """Decoding must not empty a field, or make an asterisk that could mark an answer."""
    if "answers" not in keys:
        return bool(new.strip())
    same_marker = bool(re.search(MARKED_PATTERN, old)) == bool(re.search(MARKED_PATTERN, new))
    return same_marker and old.count("*") == new.count("*") and bool(new.replace("*", "").strip())
