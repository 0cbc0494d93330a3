"""Template format 1. A field that a template leaves out comes from the one it extends."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from spoilers_deck.messages import quoted
from spoilers_deck.model import fields
from spoilers_deck.model.fields import FieldError, Flag, Format, PartialModel, Text, TextList
from spoilers_deck.model.template.labels import Labels

DEFAULT_TEMPLATE = "classic"
_COLOR_PATTERN = r"#(?:[0-9a-fA-F]{3}){1,2}"
_SMALLEST_TYPE, _LARGEST_TYPE = 8, 72


def _color(value: object) -> str:
    raw = fields.text(value).lower()
    if not re.fullmatch(_COLOR_PATTERN, raw):
        raise FieldError(f"is {quoted(raw)}", 'Write a colour in quotes, like "#8c1c2b".')
    return raw if len(raw) == 7 else "#" + "".join(digit * 2 for digit in raw[1:])


def _points(value: object) -> float:
    raw = fields.text(value)
    number = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?) ?(?:pt)?", raw)
    if not number or not _SMALLEST_TYPE <= float(number[1]) <= _LARGEST_TYPE:
        hint = f"Write a size in points, from {_SMALLEST_TYPE} to {_LARGEST_TYPE}."
        raise FieldError(f"is {quoted(raw)}", hint)
    return float(number[1])


_Color = Annotated[
    str,
    BeforeValidator(_color),
    WithJsonSchema({"type": "string", "format": "color-hex", "pattern": f"^{_COLOR_PATTERN}$"}),
]
_Points = Annotated[
    float,
    BeforeValidator(_points),
    WithJsonSchema({"type": "number", "minimum": _SMALLEST_TYPE, "maximum": _LARGEST_TYPE}),
]


class Colors(PartialModel):
    """Colours, each as "#rrggbb"."""

    text: _Color = Field(default="", description="Questions, answers and the marker.")
    muted: _Color = Field(default="", description="Notes, hints and the lines of tables.")
    accent: _Color = Field(default="", description="The marquee, letters, headings and curtains.")
    on_accent: _Color = Field(default="", description="Text on a solid accent.")
    trim: _Color = Field(default="", description="Bulbs, stars and the lines between answers.")
    paper: _Color = Field(default="", description="The ticket behind a card's text.")
    border: _Color = Field(default="", description="Around the ticket, and out into the bleed.")


class Fonts(PartialModel):
    """Font files relative to the template, or firago, with -bold, -italic or -bold-italic."""

    regular: Text = Field(default="", description="For answers and notes.")
    bold: Text = Field(default="", description="For questions.")
    italic: Text = Field(default="", description="By default, the regular font's italics.")
    bold_italic: Text = Field(default="", description="By default, the bold font's italics.")
    display: Text = Field(default="", description="For titles and headings. By default, bold.")
    fallback: TextList = Field(default=(), description="For characters that the others lack.")


class TypeSizes(PartialModel):
    """Type sizes in points. Text starts at its size and shrinks to fit."""

    question: _Points = 0
    answer: _Points = 0
    footer: _Points = Field(default=0, description="The movie, year and note.")
    title: _Points = Field(default=0, description="The deck's title on a card's back.")
    page: _Points = Field(default=0, description="The score pages and the rules.")
    smallest: _Points = Field(default=0, description="No text on a card is ever smaller.")


class Images(PartialModel):
    """PNG or JPEG files, relative to the template."""

    logo: Text = Field(default="", description="Stands in place of the game's name.")
    back: Text = Field(default="", description="Fills a card's back, behind the title.")


class Template(PartialModel):
    """The design of a deck's cards, and the words printed with them."""

    format: Format = Field(default=fields.FORMAT, description="The version of this file format.")
    extends: Text = Field(
        default="", description="A bundled template, or a file. By default, classic."
    )
    solid: Flag = Field(default=False, description="Whether shapes are filled, or only outlined.")
    colors: Colors = Field(default_factory=Colors)
    fonts: Fonts = Field(default_factory=Fonts)
    sizes: TypeSizes = Field(default_factory=TypeSizes)
    images: Images = Field(default_factory=Images)
    labels: dict[Text, Labels] = Field(default={}, description="By language code: en, es, pt-BR.")
