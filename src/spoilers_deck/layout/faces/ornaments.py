"""The cinema's motifs, shared by every face and page: the ticket, the marquee and its bulbs."""

from spoilers_deck.layout.design import Design
from spoilers_deck.layout.shapes import (
    MM,
    Box,
    Figure,
    PathStep,
    Point,
    Shape,
    circle,
    joined,
    line,
    polar,
    polygon,
    quarter,
    rect,
)

WHITE = "#ffffff"
TICKET_INSET = 2.5 * MM
NOTCH = 2 * MM
OUTLINE = 0.7


def ticket(box: Box, *, square_below: bool = False) -> list[PathStep]:
    """Return a rectangle with its corners punched out."""
    left, top, right, bottom, r = box.x, box.y, box.right, box.bottom, NOTCH
    below: list[PathStep] = [("line", right, bottom), ("line", left, bottom)]
    if not square_below:
        below = [
            ("line", right, bottom - r),
            quarter((right, bottom - r), (right - r, bottom - r), (right - r, bottom)),
            ("line", left + r, bottom),
            quarter((left + r, bottom), (left + r, bottom - r), (left, bottom - r)),
        ]
    return [
        ("move", left + r, top),
        ("line", right - r, top),
        quarter((right - r, top), (right - r, top + r), (right, top + r)),
        *below,
        ("line", left, top + r),
        quarter((left, top + r), (left + r, top + r), (left + r, top)),
        ("close",),
    ]


def blank_ticket(design: Design) -> list[Shape]:
    """Return the ticket on a border of one colour, which hides a slightly wrong cut."""
    colors = design.template.colors
    return [
        Figure(rect(design.bleed_box), colors.border),
        Figure(ticket(design.card.inset(TICKET_INSET)), colors.paper, colors.accent, OUTLINE),
    ]


def sign(design: Design, outline: list[PathStep]) -> Figure:
    colors = design.template.colors
    fill = colors.accent if design.template.solid else colors.paper
    return Figure(outline, fill, colors.accent, OUTLINE)


def sign_text_color(design: Design) -> str:
    colors = design.template.colors
    return colors.on_accent if design.template.solid else colors.accent


def bulbs(design: Design, box: Box, pitch: float, radius: float) -> Figure:
    """Return bulbs along the edges of a box. A box with no height gives a single row."""
    across, down = max(round(box.width / pitch), 1), round(box.height / pitch)
    points = [
        (box.x + box.width * column / across, box.y + box.height * row / max(down, 1))
        for row in range(down + 1)
        for column in range(across + 1)
        if row in (0, down) or column in (0, across)
    ]
    return Figure(joined(circle(x, y, radius) for x, y in points), design.template.colors.trim)


def perforation(design: Design, y: float) -> list[Shape]:
    """Return the line where the stub would tear off, with a notch at each end."""
    colors, box, r = design.template.colors, design.card.inset(TICKET_INSET), 1.3 * MM
    tear = line(box.x + 1.8 * r, y, box.right - 1.8 * r, y)
    shapes: list[Shape] = [Figure(tear, None, colors.accent, OUTLINE, (1.6, 2))]
    for edge, inward in ((box.x, r), (box.right, -r)):
        notch: list[PathStep] = [
            ("move", edge, y - r),
            quarter((edge, y - r), (edge + inward, y - r), (edge + inward, y)),
            quarter((edge + inward, y), (edge + inward, y + r), (edge, y + r)),
        ]
        gap = Box(edge - OUTLINE, y - r + OUTLINE / 2, 2 * OUTLINE, 2 * r - OUTLINE)
        shapes += [
            Figure(rect(gap), colors.border),
            Figure(notch, colors.border, colors.accent, OUTLINE),
        ]
    return shapes


def rays(box: Box, count: int) -> list[PathStep]:
    """Return searchlights that fan out from the centre of a box to its edges."""
    x, y = box.centre

    def on_edge(degrees: float) -> Point:
        across, down = polar(0, 0, 1, degrees)
        reach = 1 / max(abs(across) / box.width, abs(down) / box.height) / 2
        return x + across * reach, y + down * reach

    step = 360 / count
    return joined(
        polygon([(x, y), *(on_edge((n + part / 16) * step) for part in range(-4, 5))])
        for n in range(count)
    )
