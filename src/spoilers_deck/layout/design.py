"""A template, a language, a card size and fonts, made ready to lay out a deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from spoilers_deck.formats.templates.labels import ENGLISH, labels_for
from spoilers_deck.layout.shapes import MM, Box, blend
from spoilers_deck.layout.text.blocks import Block, fit_block
from spoilers_deck.layout.text.fonts import FontFile
from spoilers_deck.layout.text.roles import Roles
from spoilers_deck.layout.text.typeface import Typeface
from spoilers_deck.model.sizes import Size
from spoilers_deck.model.template.labels import Labels, language_code
from spoilers_deck.model.template.template import Colors, Template


class DoesNotFitError(Exception):
    """`text` has no room in `place`."""

    def __init__(self, text: str, place: str) -> None:
        super().__init__(text, place)
        self.text, self.place = text, place


@dataclass(frozen=True)
class Design:
    template: Template
    language: str
    labels: Labels
    regular: Typeface
    bold: Typeface
    # For titles and headings.
    display: Typeface
    size: Size
    bleed: float
    notices: tuple[str, ...]

    @property
    def card(self) -> Box:
        return Box(0, 0, self.size.width * MM, self.size.height * MM)

    @property
    def bleed_box(self) -> Box:
        return self.card.inset(-self.bleed)

    @property
    def smallest(self) -> float:
        return self.template.sizes.smallest

    @cached_property
    def page_colors(self) -> Colors:
        """The colours for white paper, where a dark card's light text would vanish."""
        colors = self.template.colors
        inks = {name: getattr(colors, name) for name in ("text", "muted", "accent")}
        legible = {
            name: blend(ink, "#000000", 0.75) for name, ink in inks.items() if _is_light(ink)
        }
        if not _is_light(colors.border):
            legible["border"] = blend(colors.border, "#ffffff", 0.9)
        return colors.model_copy(update=legible)

    def fitted(
        self, text: str, box: Box, size: float, place: str, *, is_heading: bool = False
    ) -> Block:
        """Set text in a box on a card, shrinking it as far as the template allows."""
        paragraph = (self.display if is_heading else self.regular).paragraph(text)
        if block := fit_block(paragraph, box, size, self.smallest):
            return block
        raise DoesNotFitError(text, place)


def make_design(
    template: Template,
    language: str | None,
    size: Size,
    further_fonts: Sequence[FontFile] = (),
    bleed_mm: float = 0,
) -> Design:
    """Choose the fonts and labels for a template, a language and a card size."""
    code = language_code(language or ENGLISH)
    roles = Roles(template.fonts, further_fonts, code)
    labels, notices = labels_for(template, code)
    return Design(
        template,
        code,
        labels,
        roles.regular,
        roles.bold,
        roles.display,
        size,
        bleed_mm * MM,
        notices,
    )


def _is_light(color: str) -> bool:
    red, green, blue = bytes.fromhex(color[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue > 150
