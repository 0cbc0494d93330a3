"""Runs a job once, or again whenever a file that it looked at is saved.

A job reads a handful of files, so they are polled. That also works on network and cloud drives,
and catches a save made while the job was still running.
"""

import time
from collections.abc import Callable
from pathlib import Path

import typer

from spoilers_deck.cli.running import BAD_CALL, running
from spoilers_deck.cli.terminal import err
from spoilers_deck.support import watched_files

_POLL_SECONDS = 0.02
# With many files, or a slow drive, looking at them takes at most this share of the time.
_BUSY_SHARE = 0.1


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
