"""Regular expressions in a publisher's schema.

JSON Schema uses JavaScript's syntax (ECMA-262), but the jsonschema library uses Python's.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import regress
from jsonschema import FormatChecker, ValidationError, validators
from referencing import Registry

from spoilers_deck.deck_files.deck_reader import FIELD_KINDS

FORMAT_CHECKER = FormatChecker([])


@lru_cache(maxsize=256)
def _searcher(pattern: str) -> Callable[[str], object]:
    try:
        return regress.Regex(pattern, "u").find
    except regress.RegressError:
        return re.compile(pattern).search  # Schemas written for Python tools keep working.


@FORMAT_CHECKER.checks("regex", raises=re.error)
def _is_pattern(value: object) -> bool:
    return not isinstance(value, str) or bool(_searcher(value))


def _check_pattern(validator: Any, pattern: str, value: Any, schema: Any) -> Iterator[Exception]:
    if isinstance(value, str) and not _searcher(pattern)(value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def spell_out_field_patterns(group: dict[str, Any]) -> dict[str, Any]:
    """Replace each pattern for field names with the list of a deck's fields that it matches.

    Three keywords read `patternProperties`, and this way all of them agree.
    """
    patterns = group.get("patternProperties")
    if isinstance(patterns, dict):
        group["patternProperties"] = {}
        for number, (pattern, schema) in enumerate(patterns.items()):
            names = filter(_searcher(pattern), sorted(FIELD_KINDS.names))
            group["patternProperties"][f"(?#{number})^({'|'.join(names)})$"] = schema
    return group


def make_validator(kind: Any, schema: Any) -> Any:
    """Return a validator of that kind, which reads patterns as JavaScript does."""
    if isinstance(schema, dict):
        schema.pop("$schema", None)  # It would bring back the library's own validator.
    extended = validators.extend(kind, {"pattern": _check_pattern})  # type: ignore[no-untyped-call]
    return extended(schema, registry=Registry())  # An empty registry fetches nothing.
