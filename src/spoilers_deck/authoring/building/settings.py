"""The settings of a new deck: from the options, or else from the decks that it is made of."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from spoilers_deck.authoring.new import option_text, title_for
from spoilers_deck.deck.model import Deck, with_path
from spoilers_deck.deck_files.deck_reader import PLACEHOLDER_CARD, DeckFile
from spoilers_deck.deck_files.deck_writer import rebase_path, rebase_paths


class Settings(NamedTuple):
    """What the options say. None leaves a setting to the decks."""

    title: str | None
    code: str | None
    template: str | None
    card_size: str | None
    fonts: Sequence[Path]


def empty_deck(sources: Sequence[DeckFile], output: Path, given: Settings) -> Deck:
    """Return the new deck without cards, with the settings on which its sources agree."""
    decks = [rebase_paths(file.deck, file.folder, output.parent) for file in sources]

    def agreed(name: str) -> str | None:
        values = {getattr(deck, name) for deck in decks}
        return values.pop() if len(values) == 1 else None

    template = given.template and rebase_path(given.template, Path(), output.parent)
    own_fonts = [rebase_path(str(font), Path(), output.parent) for font in given.fonts]
    deck = Deck(
        title=title_for(output, given.title),
        language=agreed("language"),
        # An empty code asks for none.
        code=agreed("code")
        if given.code is None
        else given.code and option_text("code", given.code),
        template=template or agreed("template"),
        card_size=given.card_size or agreed("card_size"),
        fonts=tuple(dict.fromkeys([*own_fonts, *(font for deck in decks for font in deck.fonts)])),
        typography=any(deck.typography for deck in decks),
        cards=(PLACEHOLDER_CARD,),
    )
    return with_path(deck, output)
