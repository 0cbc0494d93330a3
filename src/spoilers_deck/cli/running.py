"""Runs a command's job: shows progress, and turns errors into messages and exit codes."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

import typer

from spoilers_deck.cli.options import as_flag
from spoilers_deck.cli.problems import show_reports
from spoilers_deck.cli.progress_bar import showing_progress
from spoilers_deck.cli.terminal import err
from spoilers_deck.support.arguments import naming_options
from spoilers_deck.support.diagnostics import ContentError, UsageError

BAD_CONTENT = 1
BAD_CALL = 2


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
