"""Embeds images in the PDF."""

from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from PIL import ExifTags, Image, ImageOps

from spoilers_deck.render.pdf_objects import stream


class EmbeddedPicture(NamedTuple):
    name: str
    width: int
    height: int


def embed_picture(document: Any, path: Path, name: str) -> EmbeddedPicture:
    """Add an image file to the document, turned upright, under that name."""
    data = path.read_bytes()
    image: Image.Image = Image.open(BytesIO(data))
    is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
    if image.format == "JPEG" and image.mode == "RGB" and is_upright:
        # A JPEG goes in as it is, and stays small.
        document.addForm(name, _image_stream(image, data, Filter="/DCTDecode"))
        return EmbeddedPicture(name, *image.size)
    return embed_image(document, ImageOps.exif_transpose(image), name)


def embed_image(document: Any, image: Image.Image, name: str) -> EmbeddedPicture:
    """Add an image to the document, with its transparency, under that name."""
    extra = {}
    if image.mode.startswith("I"):
        image = image.point(lambda grey: grey / 256)  # Converting would clip 16 bits to white.
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
        extra["SMask"] = document.Reference(_image_stream(alpha, alpha.tobytes()))
    image = image.convert("RGB")
    document.addForm(name, _image_stream(image, image.tobytes(), **extra))
    return EmbeddedPicture(name, *image.size)


def _image_stream(image: Image.Image, data: bytes, **entries: object) -> Any:
    return stream(
        data,
        Type="/XObject",
        Subtype="/Image",
        Width=image.width,
        Height=image.height,
        BitsPerComponent=8,
        ColorSpace="/DeviceGray" if image.mode == "L" else "/DeviceRGB",
        **entries,
    )
