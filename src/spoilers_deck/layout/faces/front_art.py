"""What is the same on every movie card: its frame, and where the text goes in it."""

from functools import cached_property

from spoilers_deck.layout.design import Design
from spoilers_deck.layout.faces import ornaments
from spoilers_deck.layout.faces.ornaments import TICKET_INSET
from spoilers_deck.layout.shapes import (
    MM,
    Artwork,
    Box,
    Figure,
    circle,
    joined,
    line,
    picture_in,
    star,
)
from spoilers_deck.layout.text.blocks import set_block
from spoilers_deck.layout.text.paragraph import LEADING

# Well inside the 3.2 mm that print shops ask to keep clear.
MARGIN = 4.8 * MM
GAP = 1.2 * MM
STAR_PITCH = 2.9 * MM


class FrontArt:
    def __init__(self, design: Design) -> None:
        self.design, self.colors = design, design.template.colors
        card, smallest = design.card, design.smallest
        self.marquee = card.inset(TICKET_INSET)._replace(height=smallest * LEADING + 3.9 * MM)
        top = self.marquee.bottom + GAP
        self.body = Box(MARGIN, top, card.width - 2 * MARGIN, card.height - top - 4.5 * MM)
        self.heading = Box(
            MARGIN + MM, TICKET_INSET + 1.1 * MM, self.body.width - 2 * MM, smallest * LEADING
        )
        self._artwork: dict[tuple[str, float], Artwork] = {}

    @cached_property
    def frame(self) -> Artwork:
        """The ticket, with the marquee and its bulbs."""
        design, marquee = self.design, self.marquee
        row = Box(marquee.x + 1.8 * MM, marquee.bottom - 1.25 * MM, marquee.width - 3.6 * MM, 0)
        shapes = [
            *ornaments.blank_ticket(design),
            ornaments.sign(design, ornaments.ticket(marquee, square_below=True)),
            ornaments.bulbs(design, row, 2.2 * MM, 0.42 * MM),
        ]
        return Artwork(shapes, design.bleed_box)

    @cached_property
    def name(self) -> tuple[Artwork, float]:
        """The game's name or logo, and its width."""
        design, box = self.design, self.heading
        if logo := design.template.images.logo:
            slot = box.inset(0, -0.3 * MM)._replace(width=min(18 * MM, box.width / 2))
            return Artwork([picture_in(logo, slot)], design.card), slot.width
        block = set_block(design.display.paragraph(design.labels.game), design.smallest, 1e6)
        shapes = block.within(box, ornaments.sign_text_color(design), "left")
        return Artwork(shapes, design.card), block.used_width

    @cached_property
    def divider(self) -> Artwork:
        rule = Figure(line(self.body.x, 0, self.body.right, 0), None, self.colors.trim, 0.4)
        return Artwork([rule], Box(0, -1, self.design.card.width, 2))

    @cached_property
    def perforation(self) -> Artwork:
        bounds = Box(0, -2 * MM, self.design.card.width, 4 * MM)
        return Artwork(ornaments.perforation(self.design, 0), bounds)

    def badge(self, radius: float) -> Artwork:
        if ("badge", radius) not in self._artwork:
            ring = Figure(circle(0, 0, radius), self.colors.paper, self.colors.accent, 0.6)
            self._artwork["badge", radius] = Artwork([ring], Box(0, 0, 0, 0).inset(-radius - 1))
        return self._artwork["badge", radius]

    def stars(self, lit: int) -> Artwork:
        """Return three stars, of which the first `lit` are filled."""
        if ("stars", lit) not in self._artwork:
            stars = [star((n + 0.5) * STAR_PITCH, 0, 1.2 * MM) for n in range(3)]
            trim = self.colors.trim
            shapes = [Figure(joined(stars[:lit]), trim), Figure(joined(stars), None, trim, 0.35)]
            self._artwork["stars", lit] = Artwork(shapes, Box(0, -2 * MM, 3 * STAR_PITCH, 4 * MM))
        return self._artwork["stars", lit]
