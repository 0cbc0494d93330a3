"""The `import` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spoilers_deck.cli import options
from spoilers_deck.cli.problems import mention_warnings
from spoilers_deck.cli.running import BAD_CONTENT, running
from spoilers_deck.cli.terminal import out
from spoilers_deck.messages import counted

if TYPE_CHECKING:
    from spoilers_deck.jobs.importing import Skip

_LISTED_SINGLY = 20


def import_(
    sources: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Files of questions.")],
    output: options.DeckOutput,
    kind: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="FORMAT",
            help="table, opentdb, opentriviaqa or text. By default, detected.",
        ),
    ] = None,
    category: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Keep the questions whose category contains this."),
    ] = None,
    columns: Annotated[
        str | None,
        typer.Option(
            metavar="ROLES", help="For a table with no header: _,question,correct,wrong,wrong,note."
        ),
    ] = None,
    credit: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Who wrote the questions, and their licence.")
    ] = None,
    title: options.Title = None,
    seed: options.Seed = None,
    append: Annotated[
        bool, typer.Option("--append", help="Add the new questions to an existing deck.")
    ] = False,
    output_format: options.Format = options.TextOrJson.TEXT,
    force: options.Force = False,
    encoding: options.Encoding = None,
) -> None:
    """Make a deck from a spreadsheet, quiz file or trivia bank."""
    from spoilers_deck.jobs.importing import import_questions

    with running(output_format):
        result = import_questions(
            sources,
            output,
            kind=kind,
            category=category,
            columns=columns,
            credit=credit,
            title=title,
            seed=seed,
            append=append,
            force=force,
            encoding=encoding,
        )
        mention_warnings(result.reports)
        if output_format is options.TextOrJson.JSON:
            out.json(result.to_json())
        else:
            _show_skips(result.skipped)
            total = counted(result.imported + len(result.skipped), "question")
            counts = f"{result.imported:,} of {total}, and skipped {len(result.skipped):,}"
            ending = (
                f"Wrote {output} (seed {result.seed})." if result.imported else "Wrote nothing."
            )
            out.line(("Imported ", "good" if result.imported else "error"), f"{counts}. {ending}")
        if not result.imported:
            raise typer.Exit(BAD_CONTENT)


def _show_skips(skipped: "list[Skip]") -> None:
    if len(skipped) <= _LISTED_SINGLY:
        out.lines(
            [[(f"{path}:{line}: ", "bold"), f"skipped. {why}"] for path, line, why in skipped]
        )
        return
    lines_of: dict[tuple[str, str], list[str]] = {}
    for path, line, why in skipped:
        lines_of.setdefault((path, why), []).append(str(line))
    for (path, why), lines in lines_of.items():
        out.line((f"{path}: ", "bold"), f"skipped {len(lines):,}. {why}")
        out.paragraph(f"{'Lines' if lines[1:] else 'Line'} {', '.join(lines)}", "  ", "dim")
