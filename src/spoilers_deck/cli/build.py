"""The `build` command."""

from typing import Annotated

import typer

from spoilers_deck.cli import options
from spoilers_deck.cli.problems import mention_warnings, show_summary
from spoilers_deck.cli.running import running
from spoilers_deck.cli.terminal import out
from spoilers_deck.messages import counted


def build(
    pools: Annotated[
        list[str], typer.Argument(metavar="POOL...", help="Decks to pick cards from.")
    ],
    output: options.DeckOutput,
    size: Annotated[
        int | None, typer.Option(metavar="N", help="How many cards. By default, 54.")
    ] = None,
    seed: options.Seed = None,
    title: options.Title = None,
    difficulty: Annotated[
        str | None,
        typer.Option(metavar="MIX", help="Such as easy=18,medium=24,hard=12. By default, even."),
    ] = None,
    max_per_movie: Annotated[
        int | None, typer.Option(metavar="K", help="The most cards about one movie.")
    ] = None,
    tags: Annotated[
        list[str] | None,
        typer.Option(
            "--tag", metavar="TAG", help="Only cards with this tag. Repeat it for any of several."
        ),
    ] = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="DECK", help="Share no question with this deck. Repeatable."),
    ] = None,
    template: options.Template = None,
    card_size: options.CardSize = None,
    fonts: options.Fonts = None,
    force: options.Force = False,
    encoding: options.Encoding = None,
) -> None:
    """Pick a fair, balanced deck from larger pools."""
    from spoilers_deck.jobs.building.build import build_deck

    with running():
        built = build_deck(
            pools,
            output,
            size=size,
            seed=seed,
            title=title,
            difficulty=difficulty,
            max_per_movie=max_per_movie,
            tags=tags or (),
            exclude=exclude or (),
            template=template,
            card_size=card_size,
            fonts=fonts or (),
            force=force,
            encoding=encoding,
        )
        mention_warnings([*built.pools, built.report])
        picked = f"{built.report.cards:,} of {counted(built.pooled, 'card')}"
        out.line(
            ("Wrote ", "good"), f"{output}: {picked} (seed {built.seed}). {built.left_out}".strip()
        )
        show_summary(built.report)
