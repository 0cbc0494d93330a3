"""The `new` command."""

from pathlib import Path
from typing import Annotated

import typer

from spoilers_deck.cli import options
from spoilers_deck.cli.running import running
from spoilers_deck.cli.terminal import out


def new(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="Its ending picks the format: .yaml, .xlsx, .csv."),
    ],
    title: options.Title = None,
    force: options.Force = False,
) -> None:
    """Start a deck, with a few cards to copy from."""
    from spoilers_deck.jobs.authoring import new_deck

    with running():
        schema = new_deck(file, title, force=force)
        out.line(
            ("Wrote ", "good"), f"{file}{f', and {schema} for your editor' if schema else ''}."
        )
        out.line("Write your cards in it, then check them with `spoilers-deck validate`.")
