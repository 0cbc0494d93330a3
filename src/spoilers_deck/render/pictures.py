"""Embeds images in the PDF."""

import zlib
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image

from spoilers_deck.formats.media.pictures import PictureFile, decode, in_threads
from spoilers_deck.render.pdf_objects import stream

PRINT_DPI = 300
# A drawing's sharp edges show the printer's full resolution, where a photo does not.
_SVG_SHARPNESS = 2
_MOST_COLORS_OF_A_DRAWING = 4096
_JPEG_QUALITY = 88


class _Compressed(NamedTuple):
    size: tuple[int, int]
    filter: str
    colors: bytes
    opacity: bytes | None


class PictureStore:
    """Holds each picture once, with only as many pixels as its largest use needs."""

    def __init__(self, dpi: float) -> None:
        self._dpi = dpi
        self._names: dict[PictureFile, str] = {}
        self._widths: dict[PictureFile, float] = {}

    def name_for(self, picture: PictureFile, width: float) -> str:
        """Return the picture's name in the PDF. `width` is in points."""
        self._widths[picture] = max(width, self._widths.get(picture, 0))
        return self._names.setdefault(picture, f"P{len(self._names)}")

    def embed(self, document: Any) -> None:
        pictures = list(self._names)
        for picture, image in zip(pictures, in_threads(self._shrunk, pictures), strict=True):
            _add(document, image, self._names[picture])

    def _shrunk(self, picture: PictureFile) -> _Compressed:
        dpi = self._dpi * (_SVG_SHARPNESS if picture.kind == "SVG" else 1)
        image = decode(picture, self._widths[picture] / 72 * dpi)
        is_photo = picture.kind == "JPEG" or not image.getcolors(_MOST_COLORS_OF_A_DRAWING)
        return _compressed(image, as_jpeg=is_photo)


def embed_image(document: Any, image: Image.Image, name: str) -> None:
    """Add an RGB or RGBA image to the document, pixel for pixel, under that name."""
    _add(document, _compressed(image, as_jpeg=False), name)


def _compressed(image: Image.Image, *, as_jpeg: bool) -> _Compressed:
    opacity = zlib.compress(image.getchannel("A").tobytes()) if image.mode == "RGBA" else None
    colors = image.convert("RGB")
    if not as_jpeg:
        return _Compressed(image.size, "/FlateDecode", zlib.compress(colors.tobytes()), opacity)
    jpeg = BytesIO()
    colors.save(jpeg, "JPEG", quality=_JPEG_QUALITY, subsampling="4:4:4")
    return _Compressed(image.size, "/DCTDecode", jpeg.getvalue(), opacity)


def _add(document: Any, image: _Compressed, name: str) -> None:
    def image_stream(data: bytes, **entries: object) -> Any:
        width, height = image.size
        return stream(
            data,
            Type="/XObject",
            Subtype="/Image",
            Width=width,
            Height=height,
            BitsPerComponent=8,
            **entries,
        )

    entries = {"ColorSpace": "/DeviceRGB", "Filter": image.filter}
    if image.opacity:
        mask = image_stream(image.opacity, ColorSpace="/DeviceGray", Filter="/FlateDecode")
        entries["SMask"] = document.Reference(mask)
    document.addForm(name, image_stream(image.colors, **entries))
