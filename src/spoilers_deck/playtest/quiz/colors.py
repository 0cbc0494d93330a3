"""The quiz page's colours: the template's, made readable on a screen."""

from spoilers_deck.layout.colors import WHITE, colors_for, contrast_ratio
from spoilers_deck.layout.design import Design
from spoilers_deck.layout.shapes import blend

_BLACK = "#000000"
# What WCAG asks of ordinary text.
_LEAST_CONTRAST = 4.5
_GREEN, _RED = "#1f9d55", "#d63a3a"


def page_colors(design: Design) -> dict[str, str]:
    """Return the page's colours by their names in its style sheet."""
    colors = colors_for(design.template, design.conditions)
    paper, border = colors["paper"], colors["border"]
    is_dark = _extreme_for(paper) == WHITE
    if is_dark and _extreme_for(border) == _BLACK:
        border = blend(paper, _BLACK, 0.5)  # A pale frame would glare around a dark card.
    text = _readable(colors["text"], paper)
    accent = _readable(colors["accent"], paper)
    return {
        "scheme": "dark" if is_dark else "light",
        "paper": paper,
        "border": border,
        "trim": colors["trim"],
        "text": text,
        "muted": _readable(colors["muted"], paper),
        "accent": accent,
        "on-accent": _readable(colors["on_accent"], accent),
        "on-border": _readable(colors["muted"], border),
        "wash": blend(paper, accent, 0.09),
        "line": blend(paper, text, 0.45),
        "right": _readable(_GREEN, blend(paper, _GREEN, 0.1)),
        "right-wash": blend(paper, _GREEN, 0.1),
        "wrong": _readable(_RED, paper),
    }


def _readable(color: str, ground: str) -> str:
    """Return the colour, darkened or lightened only as far as its ground needs."""
    extreme = _extreme_for(ground)
    steps = (blend(color, extreme, tenths / 10) for tenths in range(10))
    return next(
        (each for each in steps if contrast_ratio(each, ground) >= _LEAST_CONTRAST), extreme
    )


def _extreme_for(ground: str) -> str:
    return max(_BLACK, WHITE, key=lambda each: contrast_ratio(each, ground))
