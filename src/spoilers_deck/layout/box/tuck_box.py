"""The tuck box on its sheet: the net in the template's look, and the steps beside it."""

from typing import NamedTuple

from spoilers_deck.deck.sizes import PAPERS, Size, paper_name
from spoilers_deck.layout.box.net import Net
from spoilers_deck.layout.box.panel import Panel
from spoilers_deck.layout.colors import WHITE, contrast_ratio
from spoilers_deck.layout.design import DoesNotFitError
from spoilers_deck.layout.pages.columns import Column, Strip, stacked
from spoilers_deck.layout.shapes import MM, Box, Figure, Group, Page, Shape, joined, line, rect
from spoilers_deck.layout.sheets.card_sheets import Face
from spoilers_deck.layout.sheets.marks import INK
from spoilers_deck.layout.sheets.sheet_options import SheetOptions
from spoilers_deck.layout.text.blocks import LAST_RESORT_SIZE, fit_block, sizes_to_try
from spoilers_deck.support.arguments import option
from spoilers_deck.support.diagnostics import UsageError

_BLEED = 1.2 * MM
_GAP = 5 * MM
_LEAST_WIDTH_FOR_STEPS = 45 * MM
_FOLD_GREY = "#8c8c8c"


class Contents(NamedTuple):
    title: str
    credit: str | None
    movie_cards: int
    extra_cards: int
    has_rule_cards: bool


class TuckBox:
    def __init__(self, panel: Panel, net: Net, front: Face, contents: Contents) -> None:
        self._panel, self._design, self._net, self._front = panel, panel.design, net, front
        words, self._title = self._design.labels.box, contents.title
        self._facts = f"{words.players}\n{words.age} · {words.minutes}"
        back = self._back_words(contents, contents.credit)
        # If so, the box points to the rules page for it.
        self.is_credit_deferred = back is None and bool(contents.credit)
        back = back or self._back_words(
            contents, contents.credit and self._design.labels.long_credit
        )
        if back is None:
            raise DoesNotFitError(contents.title, "the card-sized back of the tuck box")
        self._back = panel.face(self._design.labels.game, back)

    def pages(self, sheet_options: SheetOptions) -> list[Page]:
        """Return the box's sheet. If the steps have no room beside the box, they get a second."""
        paper, margin = sheet_options.paper, sheet_options.margin_mm * MM
        page = self._page_that_fits(paper, margin)
        if page is None:
            raise UsageError(self._too_large(paper, margin))
        area, size = page.inset(margin), self._net.bounds.inset(-_BLEED)
        x = area.x + (area.width - size.width) / 2
        below = Box(x, area.y + size.height + _GAP, size.width, area.height - size.height - _GAP)
        beside = Box(
            area.x + size.width + _GAP, area.y, area.width - size.width - _GAP, area.height
        )
        for left, room in ((x, below), (area.x, beside)):
            if steps := self._steps(room, self._design.smallest):
                return [Page(page.width, page.height, [self._box_at(left, area.y), *steps])]
        pages = [[self._box_at(x, area.y)], self._steps(area, LAST_RESORT_SIZE)]
        return [Page(page.width, page.height, shapes) for shapes in pages]

    def _page_that_fits(self, paper: Size, margin: float) -> Box | None:
        size = self._net.bounds.inset(-_BLEED - margin)
        pages = (Box(0, 0, width * MM, height * MM) for width, height in (paper, paper[::-1]))
        return next(
            (each for each in pages if size.width <= each.width and size.height <= each.height),
            None,
        )

    def _too_large(self, paper: Size, margin: float) -> str:
        size = self._net.bounds.inset(-_BLEED - margin)
        least = "x".join(str(int(side / MM) + 1) for side in sorted(size[2:]))
        fitting = [name for name, each in PAPERS.items() if self._page_that_fits(each, margin)]
        if paper in (PAPERS["letter"], PAPERS["legal"]) and "tabloid" in fitting:
            fitting = [name for name in fitting if name not in ("a3", "a4")]
        enough = option("paper", fitting[0] if fitting else least)
        return (
            f"The tuck box is {self._net.depth / MM:.0f} mm deep, and does not fit on "
            f"{paper_name(paper)} paper. {enough} would do; to print the box by itself, "
            f"add {option('only', 'tuckbox')}."
        )

    def _box_at(self, x: float, y: float) -> Shape:
        net, ground = self._net, self._panel.border
        outline, glue = net.outline(), net.panels["glue"]
        ink = max(INK, WHITE, key=lambda each: contrast_ratio(each, ground))
        folds = joined(line(*start, *end) for start, end in net.folds())
        glue_flap = Box(-_BLEED, glue.y - _BLEED, glue.width + _BLEED, glue.height + 2 * _BLEED)
        shapes: list[Shape] = [
            # The wide line is the bleed.
            Figure(outline, ground, ground, 2 * _BLEED * 0.7),
            Figure(rect(glue_flap), WHITE),
            Group([*self._faces(), *self._glue_word(glue)], clip=outline),
            Figure(folds, None, _FOLD_GREY, 0.5, (3, 2.5)),
            Figure([*outline, *net.slits()], None, ink, 0.6),
            *(
                [Group([Figure(outline, None, INK, 0.6)], clip=rect(glue_flap))]
                if ink != INK
                else []
            ),
        ]
        return Group(shapes, x + _BLEED, y + _BLEED)

    def _faces(self) -> list[Shape]:
        net, card = self._net, self._design.card
        scale = (net.width / card.width, net.height / card.height)
        faces: list[Shape] = [
            Group(
                [Group(face, clip=rect(card))], net.panels[name].x, net.panels[name].y, scale=scale
            )
            for name, face in (("front", self._front), ("back", self._back))
        ]
        # The sides read downward, like a book's spine. The lid reads from the front once closed.
        sides = {
            "left": ([self._title], 90),
            "right": ([self._facts, self._facts.replace("\n", " · ")], 90),
            "lid": ([_with_a_subtitle(self._title), self._title], 180),
            "bottom": ([self._design.labels.game], 0),
        }
        for name, (words, turn) in sides.items():
            length = net.height if turn == 90 else net.width
            upright = Box(-length / 2, -net.depth / 2, length, net.depth)
            side = self._panel.box_side(words, upright)
            faces.append(Group(side, *net.panels[name].centre, turn, rect(upright)))
        return faces

    def _glue_word(self, flap: Box) -> list[Shape]:
        box = Box(-flap.height / 2, -flap.width / 2, flap.height, flap.width)
        paragraph = self._design.regular.paragraph(self._design.labels.box.glue)
        block = fit_block(paragraph, box, self._design.smallest, LAST_RESORT_SIZE)
        return [Group(block.within(box, _FOLD_GREY), *flap.centre, 90)] if block else []

    def _back_words(self, contents: Contents, credit: str | None) -> list[Shape] | None:
        """Return the title, facts, contents and credit in the largest type that fits."""
        design, panel, words = self._design, self._panel, self._design.labels.box
        counts = [
            words.movie_cards.replace("{n}", str(contents.movie_cards)),
            words.extra_cards.replace("{n}", str(contents.extra_cards)),
            *([words.rule_cards] if contents.has_rule_cards else []),
        ]
        for size in sizes_to_try(design.smallest + 1, LAST_RESORT_SIZE - 0.5):
            small = min(size, design.smallest)
            paragraphs = [
                (design.display, _with_a_subtitle(contents.title), 1.7 * size, panel.accent),
                (design.regular, words.warning, size, panel.color),
                (design.bold, self._facts, size, panel.color),
                (design.regular, "\n".join(counts), size, panel.color),
                (
                    design.regular,
                    f"{design.labels.unofficial}\n{credit or ''}".strip(),
                    small,
                    panel.color,
                ),
            ]
            columns = [Column(0, panel.body.width) for _ in paragraphs]
            for column, paragraph in zip(columns, paragraphs, strict=True):
                column.write(*paragraph, is_centred=True)
            spare = panel.body.height - sum(column.height for column in columns)
            if spare >= size:
                gap = Strip([], spare / (len(columns) + 1))
                strips = [strip for column in columns for strip in (gap, *column.strips)]
                return stacked(strips, panel.body.x, panel.body.y)
        return None

    def _inside_size(self) -> str:
        sides = (self._net.width, self._net.height, self._net.depth)
        return " × ".join(f"{side / MM:.1f}" for side in sides) + " mm"

    def _steps(self, room: Box, smallest: float) -> list[Shape]:
        """Return the steps of assembly, or nothing if they do not fit."""
        design, words = self._design, self._design.labels.box
        for size in sizes_to_try(10, smallest) if room.width >= _LEAST_WIDTH_FOR_STEPS else ():
            column = Column(0, room.width, is_mirrored=self._panel.is_mirrored)
            column.write(design.bold, words.steps_heading, size + 3, INK)
            for number, step in enumerate(words.steps, 1):
                column.write(design.regular, step, size, INK, (str(number), 1.5 * size, INK))
            column.write(design.regular, self._inside_size(), design.smallest, _FOLD_GREY)
            if column.height <= room.height:
                return stacked(column.strips, room.x, room.y)
        return []


def _with_a_subtitle(title: str) -> str:
    return title.replace(": ", ":\n", 1)
