"""The extra-points cards."""

from spoilers_deck.layout.design import Design
from spoilers_deck.layout.faces import ornaments
from spoilers_deck.layout.faces.front_art import MARGIN
from spoilers_deck.layout.shapes import (
    MM,
    Artwork,
    Box,
    Figure,
    Shape,
    circle,
    joined,
    polar,
    star,
    upside_down,
)

_PLACE = "an extra-points card"


def extra_face(design: Design, points: int) -> Artwork:
    """Return one side of a two-sided extra-points card."""
    shapes = [*ornaments.blank_ticket(design), *_medal(design, points, design.card.inset(MARGIN))]
    return Artwork(shapes, design.bleed_box)


def one_sided_face(design: Design) -> Artwork:
    """Return a one-sided card, which shows 2 one way up and 4 the other."""
    card = design.card
    half = card.inset(MARGIN)._replace(height=card.height / 2 - MARGIN - 1.5 * MM)
    shapes = [
        *ornaments.blank_ticket(design),
        *ornaments.perforation(design, card.height / 2),
        *_medal(design, 2, half, design.labels.turn_card),
        upside_down(_medal(design, 4, half, design.labels.turn_card), card.width, card.height),
    ]
    return Artwork(shapes, design.bleed_box)


def _medal(design: Design, points: int, box: Box, hint: str = "") -> list[Shape]:
    """The number in a ring of bulbs, with its caption below."""
    colors = design.template.colors
    caption_room = box._replace(height=box.height - design.smallest * 1.5)
    size = min(box.height / 9, 17)
    caption = design.fitted(design.labels.extra_points, caption_room, size, _PLACE, is_heading=True)
    captions = [(caption, colors.accent)]
    if hint and box.height > 28 * MM:
        room = box._replace(height=box.height * 0.4)
        captions.append((design.fitted(hint, room, design.smallest, _PLACE), colors.muted))
    below = sum(block.height for block, _ in captions) + box.height / 30
    radius = max(min(box.height - below, box.width * 0.82) / 2, design.smallest * 0.6)
    x, y = box.centre[0], box.y + (box.height - below) / 2
    ring = (polar(x, y, radius * 0.88, angle) for angle in range(0, 360, 15))
    size = max(radius * 1.35, design.smallest)
    shapes: list[Shape] = [
        ornaments.sign(design, circle(x, y, radius)),
        Figure(circle(x, y, radius * 0.76), colors.paper, colors.accent),
        Figure(joined(circle(*point, radius * 0.05) for point in ring), colors.trim),
        design.bold.glyph(str(points), x, y + size * 0.335, size, colors.accent),
    ]
    side_room, headroom = box.width / 2 - radius, y - radius - box.y
    count, pitch = points // 2, 6.8 * MM
    offsets = [(n - (count - 1) / 2) * pitch for n in range(count)]
    stars = []
    if side_room > 9 * MM:
        stars = [
            (x + side * (radius + side_room / 2), y + at) for side in (-1, 1) for at in offsets
        ]
    elif headroom > 9 * MM:
        ys = (box.y + headroom / 2, box.bottom - headroom / 2)
        stars = [(x + at, level) for level in ys for at in offsets]
    shapes.append(Figure(joined(star(*point, 2.6 * MM) for point in stars), colors.trim))
    top = y + radius + box.height / 30
    for block, color in captions:
        shapes += block.at(box.x, top, color, "centre")
        top += block.height
    return shapes
