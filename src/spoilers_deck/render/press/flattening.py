"""Takes the transparency out of a face, which PDF/X-1a does not allow.

Only a see-through picture or a colour emoji changes. It is drawn over what lies below it, and that
becomes an opaque bitmap with a hard edge. All else stays as sharp as it was.
"""

from collections.abc import Sequence

from PIL.Image import Image

from spoilers_deck.design.picture_files import PictureFile, decode
from spoilers_deck.layout.faces.appearance import Appearances
from spoilers_deck.layout.shapes import (
    Artwork,
    Bitmap,
    Box,
    Group,
    Page,
    Part,
    Picture,
    Shape,
    Text,
)
from spoilers_deck.render.pdf_images import PRINT_DPI
from spoilers_deck.render.raster import render_images, to_pixels
from spoilers_deck.support.memo import Memo

_PROBE_PIXELS = 300
# A small thing has fine edges, and costs little at twice the resolution.
_SMALL_AREA = 150 * 150


class Flattener:
    def __init__(self) -> None:
        self._appearances = Appearances()
        self._is_see_through: Memo[PictureFile, bool] = Memo(
            lambda file: decode(file, _PROBE_PIXELS).mode == "RGBA"
        )
        self._is_opaque: Memo[Artwork, bool] = Memo(
            lambda artwork: self._are_opaque(artwork.shapes)
        )
        # What many cards share is flattened, and stored, once.
        self._flat: dict[bytes, list[Shape]] = {}

    def flatten(self, face: Sequence[Shape]) -> Sequence[Shape]:
        return self._flattened(face, [])

    def _are_opaque(self, shapes: Sequence[Shape]) -> bool:
        for shape in shapes:
            match shape:
                case Artwork() if not self._is_opaque[shape]:
                    return False
                case Group() | Part() if not self._are_opaque(shape.shapes):
                    return False
                case Picture() if self._is_see_through[shape.file]:
                    return False
                case Text() if shape.font.has_colors:
                    return False
        return True

    def _flattened(self, shapes: Sequence[Shape], below: list[Shape]) -> list[Shape]:
        """`below` is in the same coordinates as the shapes."""
        flat: list[Shape] = []
        for at, shape in enumerate(shapes):
            flat += (
                [shape] if self._are_opaque([shape]) else self._over(shape, [*below, *shapes[:at]])
            )
        return flat

    def _over(self, shape: Shape, below: list[Shape]) -> list[Shape]:
        if isinstance(shape, Part):
            return self._flattened(shape.shapes, below)
        if isinstance(shape, Group):
            return [shape._replace(shapes=self._flattened(shape.shapes, _seen_from(shape, below)))]
        key = self._appearances.digest([*below, shape])
        if key not in self._flat:
            if isinstance(shape, Artwork):
                self._flat[key] = [Artwork(self._flattened(shape.shapes, below), shape.bounds)]
            else:
                assert isinstance(shape, Picture | Text)
                self._flat[key] = [_bitmap(shape, below)]
        # For a press, colour text paints only the invisible letters that a search can find.
        return [shape, *self._flat[key]] if isinstance(shape, Text) else self._flat[key]


def _seen_from(group: Group, below: list[Shape]) -> list[Shape]:
    """Undo a group's move, turn and scale."""
    unturned = Group([Group(below, -group.x, -group.y)], turn=-group.turn)
    return [Group([unturned], scale=(1 / group.scale[0], 1 / group.scale[1]))] if below else []


def _bitmap(shape: Picture | Text, below: list[Shape]) -> Bitmap:
    if isinstance(shape, Picture):
        box = shape.box
    else:
        ems = sum(letter.advance for letter in shape.letters)
        box = Box(shape.x, shape.y, ems * shape.size, 0).inset(-shape.size / 4, -1.25 * shape.size)
    dpi = PRINT_DPI * (2 if box.width * box.height < _SMALL_AREA else 1)
    across, down = to_pixels(box.width, box.height, dpi)

    def drawn(shapes: list[Shape], *, is_clear: bool) -> Image:
        page = Page(box.width, box.height, [Group(shapes, -box.x, -box.y)])
        (image,) = render_images([page], (max(across, 1), max(down, 1)), is_clear=is_clear)
        return image

    image = drawn([*below, shape], is_clear=False)
    is_inked = drawn([shape], is_clear=True).getchannel("A").point(lambda level: 255 * (level > 2))
    image.putalpha(is_inked)
    return Bitmap(image, box)
