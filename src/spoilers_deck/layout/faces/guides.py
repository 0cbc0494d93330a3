"""Lines over a face that help to design it."""

from collections.abc import Sequence

from spoilers_deck.layout.design import SAFE_MARGIN, Design
from spoilers_deck.layout.faces.parts import parts_in
from spoilers_deck.layout.shapes import Box, Figure, Shape, rect
from spoilers_deck.layout.text.blocks import set_block

CUT, SAFE, ART, TEXT = "#ff0000", "#00c000", "#00a0ff", "#ff00ff"
_NAME_SIZE = 4


def with_guides(design: Design, face: Sequence[Shape]) -> list[Shape]:
    """Return the face under its cut line, its safe line and each element's box."""
    shapes = list(face)
    # Elements that share a corner share a tag, so that their names can be read.
    names: dict[tuple[int, int], list[str]] = {}
    for placed in parts_in(face):
        part = placed.part
        color = ART if part.kind == "art" else TEXT
        shapes += placed.holding([Figure(rect(part.box), None, color, 0.25)], is_clipped=False)
        if len(part.keys) == 2:
            corner = (round(max(placed.bounds.x, 0)), round(max(placed.bounds.y, 0)))
            names.setdefault(corner, []).append(part.keys[-1])
    shapes += [
        Figure(rect(design.card), None, CUT, 0.5),
        Figure(rect(design.card.inset(SAFE_MARGIN)), None, SAFE, 0.5, (2, 1.5)),
    ]
    for (x, y), own in names.items():
        text = ", ".join(
            name for name in dict.fromkeys(own) if not design.regular.stack.missing(name)
        )
        block = set_block(design.regular.paragraph(text or "?"), _NAME_SIZE, design.card.width)
        tag = Box(x, y, block.used_width + 1, block.height)
        shapes += [Figure(rect(tag), "#ffffff", ART, 0.25), *block.at(x + 0.5, y, "#000000")]
    return shapes
