"""A digest of how shapes look, by which faces from different decks and designs are compared."""

from collections.abc import Sequence
from hashlib import sha256

from spoilers_deck.layout.shapes import Artwork, Figure, Group, Part, Picture, Shape, Text
from spoilers_deck.layout.text.fonts import Font
from spoilers_deck.support.memo import Memo


class Appearances:
    """Two faces look the same if they have the same digest."""

    def __init__(self) -> None:
        self._artworks: Memo[Artwork, bytes] = Memo(lambda artwork: self.digest(artwork.shapes))
        self._fonts = Memo(_font_digest)

    def digest(self, shapes: Sequence[Shape]) -> bytes:
        return sha256(repr(self._painted(shapes)).encode()).digest()

    def _painted(self, shapes: Sequence[Shape]) -> list[object]:
        """Return what a renderer would be given, without names, files and the text's spelling."""
        painted: list[object] = []
        for shape in shapes:
            match shape:
                case Part():
                    painted += self._painted(shape.shapes)
                case Artwork():
                    painted.append(self._artworks[shape])
                case Group():
                    painted.append((self._painted(shape.shapes), *shape[1:]))
                case Text(x, y, size, color, font, letters):
                    glyphs = [tuple(glyph) for letter in letters for glyph in letter.glyphs]
                    painted.append((x, y, size, color, self._fonts[font], glyphs))
                case Picture(file, box):
                    painted.append((file.digest, box))
                case Figure():
                    painted.append(shape)
        return painted


def _font_digest(font: Font) -> tuple[object, ...]:
    return sha256(font.face.blob.data).digest(), font.face.index, font.axes, font.slant
