"""The one page of rules."""

from typing import NamedTuple

from spoilers_deck.deck.model import Deck
from spoilers_deck.deck.sizes import Size
from spoilers_deck.layout.design import Design, DoesNotFitError
from spoilers_deck.layout.pages.page_builder import PageBuilder
from spoilers_deck.layout.shapes import MM, Box, Figure, Page, circle, star
from spoilers_deck.layout.text.blocks import (
    BASELINE,
    LAST_RESORT_SIZE,
    Block,
    set_block,
    sizes_to_try,
)

_STEP_INDENT = 8 * MM
_RULING_INDENT = 5.5 * MM
_VERSION_INDENT = 38 * MM


class Entry(NamedTuple):
    """A paragraph. `lead` is a step's number, or a version's name to stand beside it."""

    kind: str
    text: str
    lead: str = ""


class _Row(NamedTuple):
    entry: Entry
    block: Block
    lead: Block | None
    # The least room above it. Room to spare is shared out in proportion.
    gap: float

    @property
    def height(self) -> float:
        return max(self.block.height, self.lead.height if self.lead else 0)


def rules_page(design: Design, size: Size, deck: Deck) -> Page:
    """Return the rules, in the largest type that fits one page."""
    page = PageBuilder(design, size, design.labels.rules_page, deck)
    entries = rule_entries(design, deck.credit)
    for type_size in sizes_to_try(page.size, LAST_RESORT_SIZE):
        rows = [_row(page, entry, type_size) for entry in entries]
        room = page.body.height - sum(row.height for row in rows)
        gaps = sum(row.gap for row in rows)
        if room >= gaps:
            y = page.body.y
            for row in rows:
                y += row.gap * min(room / gaps, 3.2)
                _draw(page, row, y)
                y += row.height
            return page.finish()
    longest = max((entry.text for entry in entries), key=len)
    raise DoesNotFitError(longest, f"the page {page.place}")


def rule_entries(design: Design, credit: str | None) -> list[Entry]:
    """Return the paragraphs of the rules."""
    labels = design.labels
    return [
        Entry("intro", labels.rules_intro),
        Entry("heading", labels.turn_heading),
        *(Entry("step", step, str(number)) for number, step in enumerate(labels.turn_steps, 1)),
        Entry("heading", labels.versions_heading),
        Entry("version", labels.full_throttle_rule, labels.full_throttle),
        Entry("version", labels.alone_rule, labels.alone),
        Entry("version", labels.captain_rule, labels.captain),
        Entry("heading", labels.rulings_heading),
        *(Entry("ruling", ruling) for ruling in labels.rulings),
        Entry("colophon", labels.unofficial),
        *([Entry("credit", credit)] if credit else []),
    ]


def _row(page: PageBuilder, entry: Entry, size: float) -> _Row:
    design, width = page.design, page.body.width
    if entry.kind == "heading":
        return _Row(
            entry, set_block(design.display.paragraph(entry.text), size + 2.5, width), None, 7
        )
    lead = None
    if entry.kind == "version":
        lead = set_block(design.bold.paragraph(entry.lead), size, _VERSION_INDENT - 3 * MM)
    if entry.kind in ("colophon", "credit"):
        size = min(size, design.smallest)
    indent = {"step": _STEP_INDENT, "ruling": _RULING_INDENT, "version": _VERSION_INDENT}
    gap = {"intro": 1, "step": 2.6, "version": 3, "ruling": 1.8, "colophon": 6, "credit": 0}
    paragraph = design.regular.paragraph(entry.text)
    block = set_block(paragraph, size, width - indent.get(entry.kind, 0))
    return _Row(entry, block, lead, gap[entry.kind])


def _draw(page: PageBuilder, row: _Row, y: float) -> None:
    body, colors, block, kind = page.body, page.colors, row.block, row.entry.kind
    box = Box(body.right - block.width, y, block.width, block.height)
    middle = block.baseline(y) - BASELINE * block.size
    x = page.in_reading_order(
        Box(body.x, y, block.size * (1.3 if kind == "step" else 0.8), 0)
    ).centre[0]
    if kind == "heading":
        page.underline(box._replace(height=box.height + 1), colors.trim)
    elif kind == "step":
        size = min(max(block.size * 0.8, page.design.smallest), block.size)
        ring = Figure(circle(x, middle, block.size * 0.63), None, colors.accent, 0.6)
        number = set_block(page.design.bold.paragraph(row.entry.lead), size, 4 * size)
        page.shapes += [
            ring,
            *number.within(Box(x - 2 * size, middle, 4 * size, 0), colors.accent),
        ]
    elif kind == "ruling":
        page.shapes.append(Figure(star(x, middle, block.size * 0.38), colors.trim))
    elif row.lead:
        lead_box = page.in_reading_order(box._replace(x=body.x, width=row.lead.width))
        page.shapes += row.lead.at(lead_box.x, y, colors.text, page.text_align)
    color = {"heading": colors.accent, "colophon": colors.muted, "credit": colors.muted}
    page.shapes += block.at(
        page.in_reading_order(box).x, y, color.get(kind, colors.text), page.text_align
    )
