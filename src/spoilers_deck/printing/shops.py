"""What each print shop asks for."""

from typing import Literal, NamedTuple

from spoilers_deck.support.arguments import check_choice

SHOP_DPI = 300


class Shop(NamedTuple):
    # A PDF has single pages in CMYK, with each back before its front.
    takes: Literal["pdf", "png"]
    bleed_mm: float
    # The size of a face with its bleed at SHOP_DPI, by card size. The first is the usual one.
    pixels: dict[str, tuple[int, int]]
    # The most ink on one spot, in percent, if the shop sets a limit.
    ink_limit: int | None = None

    @property
    def usual_card_size(self) -> str:
        return next(iter(self.pixels))


SHOPS = {
    "drivethrucards": Shop("pdf", 3.175, {"poker": (825, 1125)}, ink_limit=240),
    "gamecrafter": Shop("png", 3.175, {"poker": (825, 1125)}),
    "makeplayingcards": Shop("png", 3.048, {"standard": (816, 1110), "poker": (822, 1122)}),
}


def shops_taking(kind: str) -> list[str]:
    return [name for name, shop in SHOPS.items() if shop.takes == kind]


def shop_named(name: str, kind: str) -> Shop:
    """Return a shop that takes this kind of file, or refuse the name."""
    return SHOPS[check_choice("a shop", name, shops_taking(kind))]
