"""Writes PNG files in strips, so that every core can compress a part of one.

Pillow's writer uses one core, and spends most of its time choosing row filters that make the flat
colours of a card no smaller.
"""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from spoilers_deck.design.picture_files import Pixels

_SIGNATURE, _ZLIB_HEADER = b"\x89PNG\r\n\x1a\n", b"\x78\x5e"
_LEVEL = 3
_ADLER_MODULUS = 65521
_METRES_PER_INCH = 0.0254


class Strip(NamedTuple):
    deflated: bytes
    checksum: int
    length: int


def compress_strip(rows: bytes) -> Strip:
    """Each row is a zero byte, for "no filter", and then its RGB pixels."""
    compressor = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS)
    deflated = compressor.compress(rows) + compressor.flush(zlib.Z_SYNC_FLUSH)
    return Strip(deflated, zlib.adler32(rows), len(rows))


def png_of(strips: Sequence[Strip], pixels: Pixels, dpi: int, credit: str | None) -> bytes:
    """Return the file for an image's strips, from the top down."""
    end = zlib.compressobj(wbits=-zlib.MAX_WBITS).flush() + struct.pack(">I", _checksum(strips))
    per_metre = round(dpi / _METRES_PER_INCH)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *pixels, 8, 2, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        **({b"iTXt": b"Copyright\0\0\0\0\0" + credit.encode()} if credit else {}),
        b"IDAT": b"".join([_ZLIB_HEADER, *(strip.deflated for strip in strips), end]),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )


def _checksum(strips: Sequence[Strip]) -> int:
    """Return the Adler-32 of the whole from those of its parts."""
    total, weighted = 1, 0
    for _, checksum, length in strips:
        weighted += (checksum >> 16) + length * (total - 1)
        total += (checksum & 0xFFFF) - 1
    return (weighted % _ADLER_MODULUS) << 16 | total % _ADLER_MODULUS
