"""Turns a run of one script into glyphs, and tells the direction of each character."""

import re
from functools import lru_cache
from itertools import accumulate

import uharfbuzz as hb

from spoilers_deck.layout.shapes import Glyph
from spoilers_deck.layout.text.fonts import Font

_MAY_BE_RTL = re.compile(
    "[\u0590-\u08ff\u200f\u202b-\u202e\u2067\ufb1d-\ufefc\U00010800-\U0001efff]"
)


def embedding_levels(text: str, right_to_left: bool) -> list[int]:
    """Return each character's Unicode bidirectional level. Odd is right to left."""
    if not right_to_left and not _MAY_BE_RTL.search(text):
        return [0] * len(text)
    from bidi import get_display

    # python-bidi gives its levels only in this listing, one for each byte of UTF-8.
    listing = get_display(text, base_dir="R" if right_to_left else "L", debug=True)
    by_byte = re.findall(r"Level\(\s*(\d+)", listing[listing.rindex("levels: [") :])
    offsets = accumulate((len(char.encode()) for char in text), initial=0)
    return [int(by_byte[offset]) for offset, _ in zip(offsets, text, strict=False)]


@lru_cache(maxsize=20_000)
def shape(font: Font, text: str, rtl: bool, language: str) -> tuple[Glyph, ...]:
    """Return the glyphs for a run of text in one font and direction."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char) for char in text])
    buffer.direction = "rtl" if rtl else "ltr"
    # Left unset, the language would come from the computer's locale.
    buffer.language = language or "und"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.cluster_level = hb.BufferClusterLevel.CHARACTERS
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer)
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    spelling = {
        start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)
    }
    return tuple(
        Glyph(
            info.codepoint,
            spelling.pop(info.cluster, ""),
            place.x_advance / font.units,
            place.x_offset / font.units,
            place.y_offset / font.units,
        )
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    )
