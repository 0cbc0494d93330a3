"""Tabletop Simulator's sheets of cards, and the saved object that deals from them."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from spoilers_deck.design.picture_files import Pixels
from spoilers_deck.layout.shapes import Box, Group, Page, rect
from spoilers_deck.layout.sheets.card_sheets import Face
from spoilers_deck.render.raster import to_pixels

_MAX_PIXELS = 4096
_COLUMNS, _ROWS = range(2, 11), range(2, 8)
CARDS_PER_SHEET = max(_COLUMNS) * max(_ROWS)


class SheetGrid(NamedTuple):
    columns: int
    rows: int
    card_pixels: Pixels

    @property
    def pixels(self) -> Pixels:
        return self.columns * self.card_pixels[0], self.rows * self.card_pixels[1]


class Sheet(NamedTuple):
    """`names` has one name a card, to show under the pointer."""

    number: int
    grid: SheetGrid
    face_url: str
    back_url: str
    names: Sequence[str]
    # Whether the back is a sheet too, with one back for each card.
    has_own_backs: bool


def sharpest_grid(cards: int, card: Box, dpi: int) -> SheetGrid:
    """Return the grid that gives each card the most pixels, and has the fewest gaps."""

    def grid(columns: int, rows: int) -> SheetGrid:
        most = 72 * _MAX_PIXELS / max(columns * card.width, rows * card.height)
        width, height = to_pixels(card.width, card.height, min(dpi, most))
        pixels = min(width, _MAX_PIXELS // columns), min(height, _MAX_PIXELS // rows)
        return SheetGrid(columns, rows, pixels)

    grids = [grid(across, down) for across in _COLUMNS for down in _ROWS if across * down >= cards]
    return max(grids, key=lambda grid: (grid.card_pixels, -grid.columns * grid.rows, grid.columns))


def sheet_page(faces: Sequence[Face], grid: SheetGrid, card: Box) -> Page:
    """Return one page with the faces in a grid."""
    shapes = [
        Group(
            face,
            slot % grid.columns * card.width,
            slot // grid.columns * card.height,
            clip=rect(card),
        )
        for slot, face in enumerate(faces)
    ]
    return Page(grid.columns * card.width, grid.rows * card.height, shapes)


def saved_object(
    title: str, credit: str | None, piles: Sequence[tuple[str, Sequence[Sheet]]]
) -> bytes:
    """Return the saved object. Its piles lie side by side, so that they are not mixed."""
    states = [
        _pile(name, credit or "", sheets, place) for place, (name, sheets) in enumerate(piles)
    ]
    saved = {"SaveName": title, "ObjectStates": states}
    return (json.dumps(saved, indent=2, ensure_ascii=False) + "\n").encode()


def _pile(name: str, credit: str, sheets: Sequence[Sheet], place: int) -> dict[str, Any]:
    transform = {
        "posX": 3 * place,
        "posY": 1,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 0 if place else 180,
        "scaleX": 1,
        "scaleY": 1,
        "scaleZ": 1,
    }
    cards = [
        {
            "Name": "Card",
            "Nickname": card_name,
            "CardID": sheet.number * 100 + slot,
            "Transform": transform,
            "CustomDeck": _images([sheet]),
        }
        for sheet in sheets
        for slot, card_name in enumerate(sheet.names)
    ]
    if len(cards) == 1:
        return cards[0] | {"Description": credit}  # The game has no deck of one card.
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "Description": credit,
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": _images(sheets),
        "ContainedObjects": cards,
    }


def _images(sheets: Sequence[Sheet]) -> dict[str, Any]:
    return {
        str(sheet.number): {
            "FaceURL": sheet.face_url,
            "BackURL": sheet.back_url,
            "NumWidth": sheet.grid.columns,
            "NumHeight": sheet.grid.rows,
            "BackIsHidden": True,
            "UniqueBack": sheet.has_own_backs,
        }
        for sheet in sheets
    }
