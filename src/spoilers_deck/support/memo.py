"""A cache that is as quick to read as a dict, for work that is done for every word or letter."""

from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_MOST_ENTRIES = 200_000


class Memo(dict[_Key, _Value]):
    """Computes a missing value from its key. When it is full, it starts again."""

    def __init__(self, compute: Callable[[_Key], _Value]) -> None:
        self._compute = compute

    def __missing__(self, key: _Key) -> _Value:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        value = self[key] = self._compute(key)
        return value
