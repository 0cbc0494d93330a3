"""Finds and decodes HTML entities, such as `&quot;`."""

import html
import re
from html.entities import html5

_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")


def find_entities(text: str) -> list[str]:
    return [entity for entity in _ENTITY.findall(text) if _decoded(entity) != entity]


def decode_entities(text: str) -> str:
    """Decode entities, even if escaped twice as in `&amp;quot;`. `R&D` is unchanged."""
    while (decoded := _ENTITY.sub(lambda entity: _decoded(entity[0]), text)) != text:
        text = decoded
    return text


def _decoded(entity: str) -> str:
    decoded = html.unescape(entity) if entity[1] == "#" else html5.get(entity[1:], entity)
    return decoded if decoded not in ("", "\ufffd") else entity
