"""Draws an SVG file as pixels, from nothing but the file itself."""

import json
import re
import subprocess
import sys
import tempfile
from base64 import b64decode
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from PIL import Image

from spoilers_deck.design.font_files import bundled_font_bytes, open_bundled_font
from spoilers_deck.support.diagnostics import PictureError
from spoilers_deck.support.messages import listed, quoted

# resvg runs in a process of its own, because some files make it crash or never finish.
_DRAW = """
import json, sys, resvg_py
sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(**json.load(sys.stdin))))
"""
_SECONDS = 60
_EMBEDDED = re.compile(r"data:[\w/+-]*(;[\w=-]+)*,")
_EMBEDDED_BITMAP = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,")
_PART_OF_THE_FILE = re.compile(r"#[^/\\]*")
_FONTS = ("firago", "firago-bold", "firago-italic")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_SAVE_AGAIN = "Open it in a drawing program, and save it again as plain SVG, or as PNG."


def as_png(path: Path, pixels: tuple[int, int]) -> bytes:
    """Return the drawing as large as fits in those pixels, or raise PictureError."""
    root = _parse(path)
    _refuse_links(path, root)
    _refuse_what_would_vanish(path, root)
    try:
        # Written out again, so that resvg reads exactly what was checked.
        return _drawn(ElementTree.tostring(root, "unicode"), pixels, _has_text(path, root))
    except subprocess.SubprocessError:
        raise PictureError(f"The SVG file {path} cannot be drawn.", _SAVE_AGAIN) from None


# Each drawing starts a process, and a template's art is needed again and again.
@lru_cache(maxsize=8)
def _drawn(svg: str, pixels: tuple[int, int], has_text: bool) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        fonts = [Path(folder, name) for name in _FONTS] if has_text else []
        for font in fonts:
            font.write_bytes(bundled_font_bytes(font.name))
        arguments = {
            "svg_string": svg,
            "width": pixels[0],
            "height": pixels[1],
            "dpi": 96,
            "resources_dir": folder,
            "skip_system_fonts": True,
            "font_files": list(map(str, fonts)),
            **{f"{family}_family": "FiraGO" for family in _FAMILIES},
        }
        return subprocess.run(
            [sys.executable, "-P", "-c", _DRAW],
            input=json.dumps(arguments).encode(),
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        ).stdout


def _parse(path: Path) -> ElementTree.Element:
    try:
        root = ElementTree.parse(path).getroot()
        ElementTree.tostring(root)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise PictureError(f"{path} is not valid SVG: {error}.", _SAVE_AGAIN) from None
    except RecursionError:
        raise PictureError(f"The groups of {path} are nested too deep.", _SAVE_AGAIN) from None
    if _name(root.tag) != "svg":
        hint = "If it came from a web page, save the picture itself, not the page."
        raise PictureError(f"{path} is not a picture.", hint)
    return root


def _refuse_links(path: Path, root: ElementTree.Element) -> None:
    for element in root.iter():
        for name, link in element.items():
            if _name(name) != "href" or _name(element.tag) == "a" or _EMBEDDED.match(link):
                continue
            if _name(element.tag) == "image" or not _PART_OF_THE_FILE.fullmatch(link):
                message = f"{path} links to {quoted(link)}, and an SVG may load no other file."
                raise PictureError(message, "Embed that picture in it, or save it all as PNG.")


def _refuse_what_would_vanish(path: Path, root: ElementTree.Element) -> None:
    """resvg leaves these out without a word."""
    for element in root.iter():
        if _name(element.tag) == "flowRoot" and "".join(element.itertext()).strip():
            message = f"{path} has flowed text, which only Inkscape can draw."
            raise PictureError(message, "Convert its text to outlines (Object to Path).")
        for link in element.attrib.values():
            if bitmap := _EMBEDDED_BITMAP.match(link):
                try:
                    Image.open(BytesIO(b64decode(unquote(link[bitmap.end() :])))).load()
                except (OSError, SyntaxError, ValueError):
                    raise PictureError(
                        f"A picture inside {path} is damaged.", _SAVE_AGAIN
                    ) from None


def _has_text(path: Path, root: ElementTree.Element) -> bool:
    """Text is set in the bundled font, so that it prints alike on every computer."""
    texts = ["".join(each.itertext()) for each in root.iter() if _name(each.tag) == "text"]
    if not texts:
        return False
    known = open_bundled_font(_FONTS[0]).unicodes
    letters = dict.fromkeys("".join("".join(texts).split()))
    if missing := [char for char in letters if ord(char) not in known]:
        message = (
            f"The text in {path} has {listed(missing, limit=3)}, which the bundled font lacks."
        )
        raise PictureError(message, "Convert its text to outlines (Object to Path).")
    return True


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]
