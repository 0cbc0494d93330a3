"""Building a balanced deck from pools."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from spoilers_deck import files, limits, progress
from spoilers_deck.arguments import check_choice, option, seed_or_random
from spoilers_deck.builder.candidates import Constraints, make_candidates
from spoilers_deck.builder.choosing import ShortfallError, choose_deck
from spoilers_deck.diagnostics import (
    ContentError,
    PictureError,
    Problem,
    Report,
    UsageError,
    make_report,
    refusal,
)
from spoilers_deck.formats.deck_writer import (
    deck_bytes,
    format_of,
    rebase_path,
    rebase_paths,
    rebase_pictures,
)
from spoilers_deck.formats.decks import PLACEHOLDER_CARD, DeckFile, unsaved_deck
from spoilers_deck.formats.media.pictures import find_damage
from spoilers_deck.game.referee import FULL_BOX
from spoilers_deck.jobs.authoring import join_credits, title_for
from spoilers_deck.jobs.design.loading import DesignOptions
from spoilers_deck.jobs.inputs import distinct_decks, open_deck
from spoilers_deck.jobs.outputs import input_files
from spoilers_deck.jobs.run_rules import (
    check_deck,
    check_for_errors,
    deck_context,
    require_no_errors,
)
from spoilers_deck.jobs.validating import require_design
from spoilers_deck.layout.design import DoesNotFitError
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.faces.content import card_picture_path
from spoilers_deck.messages import counted, listed, quoted
from spoilers_deck.model import typography
from spoilers_deck.model.deck import CARD_PICTURES, DIFFICULTIES, Card, Deck, with_path


class Built(NamedTuple):
    """`report` is that of the new deck; `pools` have the warnings and notices of reading them."""

    seed: int
    pooled: int
    left_out: str
    report: Report
    pools: list[Report]


def build_deck(
    pools: Sequence[str],
    output: Path,
    *,
    size: int | None,
    seed: int | None,
    title: str | None,
    difficulty: str | None,
    max_per_movie: int | None,
    tags: Sequence[str],
    exclude: Sequence[str],
    template: str | None,
    card_size: str | None,
    fonts: Sequence[Path],
    force: bool,
    encoding: str | None,
) -> Built:
    """Choose a balanced deck from the pools, and write it to `output`."""
    kind, constraints, seed = (
        format_of(output),
        _constraints(size, difficulty, max_per_movie),
        seed_or_random(seed),
    )
    DesignOptions(template, card_size, fonts)  # Refuses a bad option before any work.
    pool_files = [open_deck(source, encoding) for source in distinct_decks(pools)]
    excluded_files = [open_deck(source, encoding) for source in exclude]
    empty_deck = _empty_deck(pool_files, output, title, template, card_size, fonts)
    loaded = require_design(unsaved_deck(empty_deck), DesignOptions())
    inputs = input_files(*(file.deck for file in pool_files + excluded_files))
    files.guard_output(output, [*inputs, *loaded.files], replace=force)
    offered = [
        (_spelt_for(empty_deck, rebase_pictures(card, file.folder, output.parent), file.deck), file)
        for file in pool_files
        for card in _valid_cards(file)
    ]
    excluded = [card for file in excluded_files for card in _all_cards(file)]
    faces = CardFaces(loaded.design, empty_deck)

    total = sum(len(file.deck.cards) for file in pool_files)
    wanted = {files.comparable_text(tag).casefold() for tag in tags}
    tagged = [
        pair for pair in offered if not wanted or wanted & {t.casefold() for t in pair[0].tags}
    ]
    printable = [
        pair for pair in progress.tracked("Fitting cards", tagged) if _will_print(faces, pair[0])
    ]
    candidates = make_candidates([card for card, _ in printable], excluded, constraints)
    left_out = _left_out(
        ("with errors", total - len(offered)),
        ("without the tag", len(offered) - len(tagged)),
        ("that will not print", len(tagged) - len(printable)),
        ("excluded", len(printable) - len(candidates)),
        (
            "repeated",
            len(candidates) - len({candidate.duplicate_group for candidate in candidates}),
        ),
    )
    try:
        chosen = choose_deck(candidates, constraints, Random(seed))
    except ShortfallError as error:
        problem = Problem(rule="constraint", message=f"{error} {left_out}".strip(), hint=error.hint)
        raise refusal(pool_files[0].name, [problem]) from None

    cards = [card.model_copy(update={"id": str(n)}) for n, (_, card) in enumerate(chosen, 1)]
    used = {printable[candidate.position][1].name for candidate, _ in chosen}
    credit = join_credits(file.deck.credit for file in pool_files if file.name in used)
    deck = empty_deck.model_copy(update={"credit": credit, "cards": tuple(cards)})
    files.write_whole(output, deck_bytes(deck, kind))
    # The cards are known to print, but the title and the joined credit are new.
    report = check_deck(deck_context(open_deck(output), loaded.design, cards_to_print=()))
    notices = [error.explanation for error in report.errors]
    if max_per_movie and not any(candidate.movie for candidate in candidates):
        notices.append("No card names its `movie`, so none was held back.")
    report = replace(report, notices=tuple(notices))
    return Built(seed, total, left_out, report, list(map(_reading_warnings, pool_files)))


def _constraints(
    size: int | None, difficulty: str | None, max_per_movie: int | None
) -> Constraints:
    mix: dict[str, int] = {}
    for part in difficulty.split(",") if difficulty else ():
        share = re.fullmatch(r"\s*(\w+)\s*[=:]\s*([0-9]{1,9})\s*", part)
        if not share or share[1].lower() in mix:
            raise UsageError(
                f"{quoted(difficulty or '')} is not a mix like easy=18,medium=24,hard=12."
            )
        mix[check_choice("a difficulty", share[1], DIFFICULTIES)] = int(share[2])
    if size is None:
        size = sum(mix.values()) if len(mix) == len(DIFFICULTIES) else FULL_BOX
    if not 1 <= size <= limits.CARDS:
        raise UsageError(f"A deck's size is from 1 to {limits.CARDS:,}, not {size}.")
    if max_per_movie is not None and max_per_movie < 1:
        raise UsageError(f"{option('max_per_movie')} is 1 or more, not {max_per_movie}.")
    return Constraints(size, mix, max_per_movie)


def _valid_cards(file: DeckFile) -> list[Card]:
    """Return a pool's cards that have no error. An error outside the cards refuses it."""
    report = check_for_errors(file)
    errors = [error for error in report.errors if error.rule != "duplicate-id"]
    if any(error.card is None for error in errors):
        raise ContentError(report)
    starts = file.card_starts() if errors else []
    invalid = {bisect_right(starts, error.order) - 1 for error in errors}
    return [card for index, card in enumerate(file.deck.cards) if index not in invalid]


def _spelt_for(deck: Deck, card: Card, pool: Deck) -> Card:
    """Keep the underscores of a plain pool as text in a deck that has typography."""
    if deck.typography and not pool.typography:
        return typography.respelt(card, typography.escape)
    return card


def _all_cards(file: DeckFile) -> Sequence[Card]:
    """Return the cards of an excluded deck. It is refused only if a question cannot be read."""
    if not all(card.question and any(a.right for a in card.answers) for card in file.deck.cards):
        require_no_errors(check_for_errors(file))
    return file.deck.cards or _valid_cards(file)


def _reading_warnings(file: DeckFile) -> Report:
    """Return the warnings that say that a card may have been misread."""
    problems = (problem for problem in file.problems if problem.severity == "warning")
    return make_report(file.name, problems, notices=file.document.notices)


def _empty_deck(
    pools: list[DeckFile],
    output: Path,
    title: str | None,
    template: str | None,
    card_size: str | None,
    fonts: Sequence[Path],
) -> Deck:
    """Return the new deck without cards, with the template, size and fonts to fit them to."""
    decks = [rebase_paths(file.deck, file.folder, output.parent) for file in pools]

    def agreed(name: str) -> str | None:
        values = {getattr(deck, name) for deck in decks}
        return values.pop() if len(values) == 1 else None

    own_fonts = [rebase_path(str(font), Path(), output.parent) for font in fonts]
    deck = Deck(
        title=title_for(output, title),
        language=agreed("language"),
        template=rebase_path(template, Path(), output.parent) if template else agreed("template"),
        card_size=card_size or agreed("card_size"),
        fonts=tuple(dict.fromkeys([*own_fonts, *(font for deck in decks for font in deck.fonts)])),
        typography=any(deck.typography for deck in decks),
        cards=(PLACEHOLDER_CARD,),
    )
    return with_path(deck, output)


def _will_print(faces: CardFaces, card: Card) -> bool:
    """Return whether the card has all its glyphs and pictures, and fits with any short id."""
    numbered = card.model_copy(update={"id": "1"})
    fields = [field for field in CARD_PICTURES if getattr(card, field)]
    with suppress(DoesNotFitError, PictureError):
        paths = [card_picture_path(faces.deck, getattr(card, field)) for field in fields]
        return not (
            faces.missing_glyphs(numbered)
            or faces.lines_over(numbered)
            or find_damage(faces.design.pictures[path] for path in paths)
            or not all(faces.has_place_for(card, field) for field in fields)
        )
    return False


def _left_out(*counts: tuple[str, int]) -> str:
    reasons = [f"{counted(count, 'card')} {reason}" for reason, count in counts if count]
    return f"Left out: {listed(reasons)}." if reasons else ""
