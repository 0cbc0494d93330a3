"""Where cards lie on a sheet, and where their backs must lie behind them."""

from dataclasses import dataclass

from spoilers_deck.deck.sizes import Size
from spoilers_deck.layout.shapes import MM, Box

_ROUNDING = 1e-6


@dataclass(frozen=True)
class Grid:
    """Pieces of one size, centred on a page. A piece is a card, or a card and its folded back."""

    page: Box
    piece: Box
    bleed: float
    columns: int
    rows: int
    # What the printer cannot reach.
    margin: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def printable(self) -> Box:
        return self.page.inset(self.margin)

    @property
    def inked(self) -> Box:
        """All the pieces, with their bleed."""
        cell = self.piece.inset(-self.bleed)
        width, height = self.columns * cell.width, self.rows * cell.height
        return Box((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    @property
    def is_landscape(self) -> bool:
        return self.page.width > self.page.height

    def slots(self) -> list[Box]:
        """Return each piece's box, from left to right and top to bottom."""
        cell, inked = self.piece.inset(-self.bleed), self.inked
        return [
            self.piece._replace(
                x=inked.x + column * cell.width + self.bleed,
                y=inked.y + row * cell.height + self.bleed,
            )
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def turns_sideways(self, edge: str) -> bool:
        """Whether turning the paper over on that edge swaps left and right, or top and bottom."""
        return (edge == "long-edge") != self.is_landscape

    def behind(self, slot: Box, edge: str) -> Box:
        if self.turns_sideways(edge):
            return slot._replace(x=self.page.width - slot.right)
        return slot._replace(y=self.page.height - slot.bottom)


def best_grid(paper: Size, piece: Box, bleed: float, margin: float) -> Grid | None:
    """Return the grid with the most pieces. The paper is turned only if more then fit."""
    cell, grids = piece.inset(-bleed), []
    for width, height in (paper, paper[::-1]):
        page = Box(0, 0, width * MM, height * MM)
        printable = page.inset(margin)
        columns = int(printable.width / cell.width + _ROUNDING)
        rows = int(printable.height / cell.height + _ROUNDING)
        grids.append(Grid(page, piece, bleed, max(columns, 0), max(rows, 0), margin))
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None
