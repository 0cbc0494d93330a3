"""A sample of each field's values, and what they look like."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from spoilers_deck.importing.entries import RecordSet
from spoilers_deck.importing.field_names import Name, read_name
from spoilers_deck.importing.finding.values import is_several, text_of

_SAMPLE = 400
_MOST_FIELDS = 200
QUESTION_MARK = re.compile("[?？؟¿]")


@dataclass(eq=False)
class Column:
    name: str
    meaning: Name
    # One for each record of the sample. It is None where the record lacks the field.
    values: list[Any]

    @property
    def role(self) -> str:
        return self.meaning.role

    @cached_property
    def texts(self) -> list[str]:
        return [text_of(value) for value in self.values]

    @cached_property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text]

    @cached_property
    def is_list(self) -> bool:
        lists = sum(map(is_several, self.values))
        return lists > 0 and 2 * lists >= sum(bool(value) for value in self.values)

    @property
    def length(self) -> float:
        return sum(map(len, self.filled)) / max(len(self.filled), 1)

    def share(self, pattern: str | re.Pattern[str]) -> float:
        """Return the share of its texts in which a pattern is found."""
        return sum(bool(re.search(pattern, text)) for text in self.filled) / max(
            len(self.filled), 1
        )


def sample_columns(records: RecordSet) -> list[Column]:
    """Return the records' fields in their own order, with values from all through the file."""
    counts = Counter(name for record in records.records for name in record.fields)
    common = {name for name, _ in counts.most_common(_MOST_FIELDS)}
    sample = records.records[:: len(records.records) // _SAMPLE + 1]
    names = [name for name in records.names or counts if name in common or records.names][
        :_MOST_FIELDS
    ]
    return [
        Column(
            name,
            Name(records.roles.get(name, "")) if records.roles else read_name(name),
            [record.fields.get(name) for record in sample],
        )
        for name in names
    ]
