"""Runs a command's job, once or on every save, and turns its errors into messages and exit codes.

A job reads a handful of files, so they are polled. That also works on network and cloud drives,
and catches a save made while the job was still running.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import typer

from spoilers_deck.cli.options import as_flag
from spoilers_deck.cli.problems import show_reports
from spoilers_deck.cli.progress_bar import showing_progress
from spoilers_deck.cli.terminal import err
from spoilers_deck.support import watched_files
from spoilers_deck.support.arguments import naming_options
from spoilers_deck.support.diagnostics import ContentError, UsageError

BAD_CONTENT = 1
BAD_CALL = 2
_POLL_SECONDS = 0.02
# With many files, or a slow drive, looking at them takes at most this share of the time.
_BUSY_SHARE = 0.1


@contextmanager
def running(output_format: str = "text") -> Iterator[None]:
    """Report any error of ours that is raised inside this block, and exit with its code."""
    try:
        try:
            with naming_options(as_flag), showing_progress() if err.is_terminal else nullcontext():
                yield
        except ContentError as error:
            show_reports(error.reports, output_format, err)
            raise typer.Exit(BAD_CONTENT) from None
    except UsageError as error:
        show_error(str(error))
        raise typer.Exit(BAD_CALL) from None


def show_error(message: str) -> None:
    with suppress(UsageError):  # Standard error may be closed too.
        err.line(("error: ", "error"), message)


def run_once(job: Callable[[], None], output_format: str = "text") -> None:
    with running(output_format):
        job()


def run_on_every_save(job: Callable[[], None], output_format: str = "text") -> None:
    """Run the job now and after each save of its files, until Ctrl-C."""
    is_first = True
    try:
        while True:
            with watched_files.recording() as seen:
                try:
                    run_once(job, output_format)
                except typer.Exit as stop:
                    if stop.exit_code == BAD_CALL and is_first:
                        raise
            is_first = False
            with running():
                err.line((f"{time.strftime('%H:%M:%S')} Watching for saves. Ctrl-C stops.", "dim"))
            _wait_for_save(seen)
    except KeyboardInterrupt:
        return


def _wait_for_save(seen: dict[Path, watched_files.Stamp]) -> None:
    """Return once the files have changed and then kept still: a save may take several steps."""
    before, pause = seen, _POLL_SECONDS
    while True:
        time.sleep(pause)
        start = time.monotonic()
        now = {path: watched_files.stamp(path) for path in seen}
        pause = max(_POLL_SECONDS, (time.monotonic() - start) / _BUSY_SHARE)
        if now != seen and now == before:
            return
        before = now
