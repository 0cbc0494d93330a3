"""A progress bar on standard error, which appears only once work has gone on for a while."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from spoilers_deck.support import progress

if TYPE_CHECKING:
    from rich.progress import Progress

_DELAY_SECONDS = 0.4


class _Bar:
    def __init__(self) -> None:
        self._quiet_since = time.monotonic()
        self._shown: Progress | None = None

    def advance(self, task: str, done: int, total: int) -> None:
        if self._shown is None:
            if time.monotonic() - self._quiet_since < _DELAY_SECONDS:
                return
            from rich.console import Console
            from rich.progress import Progress

            self._shown = Progress(
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._shown.add_task(task, total=total, completed=done)
            self._shown.start()
        self._shown.update(self._shown.task_ids[0], description=task, completed=done, total=total)

    def stop(self) -> None:
        if self._shown:
            self._shown.stop()
        self._shown, self._quiet_since = None, time.monotonic()


_bar: ContextVar[_Bar | None] = ContextVar("bar", default=None)


@contextmanager
def showing_progress() -> Iterator[None]:
    """Show a progress bar for slow work inside this block."""
    bar = _Bar()
    token = _bar.set(bar)
    try:
        with progress.listening(bar.advance):
            yield
    finally:
        bar.stop()
        _bar.reset(token)


def stop_progress() -> None:
    """Clear the bar, before anything else is written."""
    if bar := _bar.get():
        bar.stop()
