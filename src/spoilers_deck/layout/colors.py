"""The colour that each name stands for, and the contrast between two colours."""

from collections.abc import Collection

from spoilers_deck.design.template.model import Mix, Template
from spoilers_deck.layout.shapes import blend

WHITE = "#ffffff"
# As WCAG defines them: the brightness of each level of a channel, and each channel's share.
LINEAR = [n / 255 / 12.92 if n <= 10 else ((n / 255 + 0.055) / 1.055) ** 2.4 for n in range(256)]
CHANNEL_SHARES = (0.2126, 0.7152, 0.0722)


def colors_for(template: Template, conditions: Collection[str]) -> dict[str, str]:
    """Return the main colours and the palette, after the changes of `colors_when`."""
    main: dict[str, str] = dict(template.colors)
    changes: dict[str, Mix] = {}
    for condition, mixes in template.colors_when.items():
        if condition in conditions:
            changes |= mixes
    main |= {name: _mixed(mix, main) for name, mix in changes.items() if name in main}
    if "page" in conditions:
        main |= _for_white_paper(main)
    palette = {name: _mixed(changes.get(name, mix), main) for name, mix in template.palette.items()}
    return main | palette


def luminance_of(color: str) -> float:
    levels = bytes.fromhex(color[1:])
    return sum(LINEAR[level] * share for level, share in zip(levels, CHANNEL_SHARES, strict=True))


def luminance_ratio(one: float, other: float) -> float:
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def contrast_ratio(color: str, other: str) -> float:
    return luminance_ratio(luminance_of(color), luminance_of(other))


def _mixed(mix: Mix, main: dict[str, str]) -> str:
    return blend(main.get(mix.color, mix.color), main.get(mix.mix, mix.mix), mix.amount)


def _for_white_paper(main: dict[str, str]) -> dict[str, str]:
    """A full page has no background, so a dark card's light text would vanish on it."""
    inks = [name for name in ("text", "muted", "accent") if _is_light(main[name])]
    legible = {name: blend(main[name], "#000000", 0.75) for name in inks}
    if not _is_light(main["border"]):
        legible["border"] = blend(main["border"], WHITE, 0.9)
    return legible


def _is_light(color: str) -> bool:
    red, green, blue = bytes.fromhex(color[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue > 150
