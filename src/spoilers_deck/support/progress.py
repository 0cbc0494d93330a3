"""Lets slow work report its progress. Only the command line shows it."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Listener = Callable[[str, int, int], None]
_Item = TypeVar("_Item")

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Send all progress made inside this block to `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def advance(task: str, done: int, total: int) -> None:
    if listener := _listener.get():
        listener(task, done, total)


def tracked(task: str, items: Collection[_Item], every: int = 200) -> Iterator[_Item]:
    for done, item in enumerate(items):
        if done % every == 0:
            advance(task, done, len(items))
        yield item
