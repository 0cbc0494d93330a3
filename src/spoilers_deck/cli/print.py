"""The `print` command."""

from pathlib import Path
from typing import Annotated

import typer

from spoilers_deck.cli import options
from spoilers_deck.cli.problems import mention_warnings
from spoilers_deck.cli.terminal import err, notice, out
from spoilers_deck.cli.watching import run_on_every_save, run_once
from spoilers_deck.messages import counted


def print_(
    deck: options.Deck,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.pdf", help="By default, the deck's name."),
    ] = None,
    paper: options.Paper = "a4",
    only: Annotated[
        str | None,
        typer.Option(metavar="PARTS", help="Some of cards, extra, scores, rules, with commas."),
    ] = None,
    cards: Annotated[
        str | None, typer.Option(metavar="IDS", help="Reprint only these cards: 3,7,10-12.")
    ] = None,
    match: options.Match = None,
    without: options.Without = None,
    changed_since: Annotated[
        str | None,
        typer.Option(metavar="DECK", help="Reprint only the cards that differ from this edition."),
    ] = None,
    players: Annotated[
        int, typer.Option(metavar="N", help="How many players the score pages have room for.")
    ] = 6,
    backs: Annotated[
        str,
        options.choice(
            "The edge on which your printer turns the paper, or fold for one-sided printing.",
            *("none", "long-edge", "short-edge", "fold"),
        ),
    ] = "none",
    offset: options.Offset = "0,0",
    card_size: options.CardSize = None,
    bleed: options.Bleed = 0,
    marks: Annotated[
        str, options.choice("How the cuts are shown.", "crop", "lines", "none")
    ] = "crop",
    layout: Annotated[
        str,
        options.choice("Sheets to cut, or one face a page for a print shop.", "sheet", "single"),
    ] = "sheet",
    template: options.Template = None,
    fonts: options.Fonts = None,
    encoding: options.Encoding = None,
    guides: Annotated[
        bool, typer.Option("--guides", help="Draw the cut, the safe line and each element's box.")
    ] = False,
    watch: options.Watch = False,
) -> None:
    """Print the whole box as a PDF: cards, score pages and rules."""
    from spoilers_deck.jobs.printing.deck import print_deck

    def job() -> None:
        printed = print_deck(
            deck,
            output,
            paper=paper,
            only=only,
            cards=cards,
            players=players,
            marks=marks,
            backs=backs,
            offset=options.millimetres(offset),
            card_size=card_size,
            bleed=bleed,
            layout=layout,
            template=template,
            fonts=fonts or (),
            encoding=encoding,
            guides=guides,
            match=match,
            without=without,
            changed_since=changed_since,
        )
        if not printed.pages:
            out.line(f"No card would print differently from {changed_since}. Nothing was written.")
            return
        mention_warnings([printed.report])
        for text in printed.notices:
            notice(text)
        contents = f"{counted(printed.cards, 'movie card')}, " if printed.cards else ""
        # A PDF sent to /dev/stdout must not have this line after it.
        to = out if printed.path.is_file() else err
        to.line(("Wrote ", "good"), f"{printed.path}: {contents}{counted(printed.pages, 'page')}.")
        if layout == "sheet":
            edge = backs.replace("-", " ")
            turning = f", two-sided, flipped on the {edge}" if "edge" in backs else ""
            to.line(f'Print at actual size (100%), not "fit to page"{turning}.')

    run = run_on_every_save if watch else run_once
    run(job)
