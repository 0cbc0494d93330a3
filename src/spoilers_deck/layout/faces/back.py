"""The back of a movie card: the deck's title in lights, between curtains."""

from spoilers_deck.layout.design import Design
from spoilers_deck.layout.faces import ornaments
from spoilers_deck.layout.shapes import (
    MM,
    Artwork,
    Box,
    Figure,
    Group,
    PathStep,
    Shape,
    blend,
    circle,
    joined,
    line,
    picture_in,
    polar,
    rect,
    star,
)
from spoilers_deck.layout.text.blocks import set_block
from spoilers_deck.layout.text.paragraph import LEADING

# Far enough in to cover the marker's gutter, on whichever side the card's script puts it.
_CURTAIN = 8.2 * MM
_VALANCE = 5.5 * MM


def back_face(design: Design, title: str) -> Artwork:
    """Return the back that all the movie cards share."""
    template = design.template
    if template.images.back:
        scene: list[Shape] = [picture_in(template.images.back, design.bleed_box, covers=True)]
    else:
        scene = _stage(design)
    return Artwork([*scene, _camouflage(design), *_title_sign(design, title)], design.bleed_box)


def _stage(design: Design) -> list[Shape]:
    """The stage has the same border as the front, which hides a slightly shifted back."""
    colors, box = design.template.colors, design.card.inset(ornaments.TICKET_INSET)
    scene: list[Shape] = []
    if design.template.solid:
        rays = ornaments.rays(box, 20)
        scene.append(Figure(rays, blend(colors.paper, colors.trim, 0.3)))
    corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    notches = joined(circle(x, y, ornaments.NOTCH) for x, y in corners)
    return [
        *ornaments.blank_ticket(design),
        *scene,
        *_curtains(design, box),
        Group([Figure(notches, colors.border)], clip=box.inset(-0.6)),
        Figure(ornaments.ticket(box), None, colors.accent, ornaments.OUTLINE),
    ]


def _curtains(design: Design, stage: Box) -> list[Shape]:
    colors, card = design.template.colors, design.card
    sides = [
        stage._replace(x=x, width=_CURTAIN - stage.x) for x in (stage.x, card.width - _CURTAIN)
    ]
    shapes: list[Shape] = [ornaments.sign(design, joined(map(rect, sides)))]
    if design.template.solid:
        xs = [x for offset in (4.4 * MM, 6.4 * MM) for x in (offset, card.width - offset)]
        folds = joined(line(x, stage.y, x, stage.bottom) for x in xs)
        shapes.append(Figure(folds, None, blend(colors.accent, "#000000", 0.2), 0.7 * MM))
    edge = colors.trim if design.template.solid else colors.accent
    return [*shapes, ornaments.sign(design, _valance(stage))._replace(stroke=edge)]


def _valance(stage: Box) -> list[PathStep]:
    count = max(round(stage.width / (12 * MM)), 1)
    pitch, dip = stage.width / count, _VALANCE + 3.6 * MM
    steps: list[PathStep] = [("move", stage.x, stage.y), ("line", stage.x, _VALANCE)]
    for n in range(count):
        left, right = stage.x + n * pitch, stage.x + (n + 1) * pitch
        steps.append(("curve", left + pitch / 6, dip, right - pitch / 6, dip, right, _VALANCE))
    return [*steps, ("line", stage.right, stage.y), ("close",)]


def _camouflage(design: Design) -> Figure:
    """Asterisks all down both gutters, so that the real one cannot be seen through the paper."""
    card, colors, pitch = design.card, design.template.colors, 1.5 * MM
    rows = range(int((card.height - _VALANCE - 9.5 * MM) / pitch) + 1)
    points = [
        (x, _VALANCE + 4.5 * MM + row * pitch)
        for row in rows
        for offset in ((5.4 * MM,) if row % 2 else (3.8 * MM, 7 * MM))
        for x in (offset, card.width - offset)
    ]
    spokes = joined(
        line(x, y, *polar(x, y, 0.62 * MM, angle)) for x, y in points for angle in range(0, 360, 72)
    )
    return Figure(spokes, None, colors.trim if design.template.solid else colors.text, 0.45)


def _title_sign(design: Design, title: str) -> list[Shape]:
    card, template = design.card, design.template
    side = _CURTAIN + (1.2 * MM if card.width > 50 * MM else 0)
    rim = 2.8 * MM if card.width > 50 * MM else 1.2 * MM
    room = card.inset(side + rim + MM, _VALANCE + rim + MM)
    crest_height = 12 * MM if template.images.logo else design.smallest * LEADING + 1.5 * MM
    if card.height < 60 * MM or card.width < 50 * MM:
        crest_height = 0
    title_room = room._replace(height=room.height - 2 * crest_height)
    block = design.fitted(title, title_room, template.sizes.title, "a card's back", is_heading=True)
    if len(block.lines) == 2 and ": " in title:
        at_colon = set_block(
            design.display.paragraph(title.replace(": ", ":\n", 1)), block.size, block.width
        )
        block = at_colon if at_colon.height <= block.height else block
    height = min(block.height + 2 * crest_height + 2 * MM, room.height)
    inner = room._replace(y=(card.height - height) / 2, height=height)
    outer = inner.inset(-rim - MM)
    shapes: list[Shape] = [
        ornaments.sign(design, rect(outer)),
        Figure(rect(outer.inset(rim)), template.colors.paper, template.colors.accent, 0.5),
        ornaments.bulbs(design, outer.inset(rim / 2), 3.2 * MM, rim / 4.6),
    ]
    if crest_height:
        shapes += _crest(design, inner._replace(height=crest_height))
        x, y = inner.centre[0], inner.bottom - crest_height / 2
        stars = joined(star(x + n * 4 * MM, y, 1.4 * MM) for n in (-1, 0, 1))
        shapes.append(Figure(stars, template.colors.trim))
    return shapes + block.within(inner, template.colors.text)


def _crest(design: Design, box: Box) -> list[Shape]:
    if logo := design.template.images.logo:
        return [picture_in(logo, box.inset(0.5 * MM))]
    name = design.fitted(design.labels.game, box, design.smallest, "a card's back", is_heading=True)
    return name.within(box, design.template.colors.accent)
