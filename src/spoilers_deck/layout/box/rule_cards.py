"""The rules on card-sized faces, and then a warning that lists the deck's films."""

from collections.abc import Iterator, Sequence

from spoilers_deck.layout.box.panel import Panel
from spoilers_deck.layout.design import DoesNotFitError
from spoilers_deck.layout.pages.columns import Column, Strip, stacked
from spoilers_deck.layout.pages.rules import Entry, rule_entries
from spoilers_deck.layout.shapes import Shape
from spoilers_deck.layout.text.blocks import set_block

# A paragraph is split between two cards only if it is longer than this share of one.
_KEPT_WHOLE = 0.3


def rule_faces(panel: Panel, credit: str | None, films: Sequence[str]) -> list[list[Shape]]:
    """Return as many faces as the rules and the warning need, in the template's smallest type."""
    labels = panel.design.labels
    rules = rule_entries(panel.design, None)
    warning = [Entry("intro", labels.box.warning)]
    if films:
        warning.append(Entry("heading", labels.box.films))
        warning += [Entry("films", row) for row in _rows_of_films(panel, films)]
    warning += [rules.pop(), *([Entry("credit", credit)] if credit else [])]
    faces = []
    for title, entries in ((labels.rules_page, rules), (labels.box.warning_heading, warning)):
        # On a very small card, the title goes above the text, and only the count in the frame.
        fits = panel.has_room_for(f"{title} 10/10")
        heading = title if fits else ""
        bodies = list(_bodies(panel, entries if fits else [Entry("heading", title), *entries]))
        for number, strips in enumerate(bodies, 1):
            counter = f" {number}/{len(bodies)}" if bodies[1:] else ""
            faces.append(
                panel.face((heading + counter).strip(), stacked(strips, panel.body.x, panel.body.y))
            )
    return faces


def _rows_of_films(panel: Panel, films: Sequence[str]) -> Iterator[str]:
    """Put as many whole titles on each line as fit, so that none is split between two cards."""
    design, row = panel.design, films[0]
    for film in films[1:]:
        longer = f"{row} · {film}"
        if (
            len(
                set_block(design.regular.paragraph(longer), design.smallest, panel.body.width).lines
            )
            > 1
        ):
            yield row
            longer = film
        row = longer
    yield row


def _bodies(panel: Panel, entries: Sequence[Entry]) -> Iterator[list[Strip]]:
    """Share the entries' lines out among cards."""
    room, body = panel.body.height, list[Strip]()
    for strips, kept_together in _paragraphs(panel, entries):
        if body and _height(body) + _height(strips[:kept_together]) > room:
            yield body
            body = []
        for strip in strips:
            if strip.shapes and _height(body) + strip.height > room:
                if not body:
                    raise DoesNotFitError(panel.design.labels.rules_page, "a rule card")
                yield body
                body = []
            if strip.shapes or body:
                body.append(strip)
    yield body


def _paragraphs(panel: Panel, entries: Sequence[Entry]) -> Iterator[tuple[list[Strip], int]]:
    """Yield each paragraph under its headings, and how many of the lines must stay together."""
    design, size = panel.design, panel.design.smallest
    column = None
    for entry in entries:
        column = column or Column(0, panel.body.width, is_mirrored=panel.is_mirrored)
        if entry.kind in ("heading", "colophon"):
            column.strips.append(Strip([], size / 3))
        if entry.kind == "heading":
            column.write(design.bold, entry.text, size + 1, panel.accent)
            continue
        if entry.kind == "version":
            column.write(design.bold, entry.lead, size, panel.color)
        headings = len(column.strips)
        lead = {"step": entry.lead, "ruling": "•"}.get(entry.kind)
        hanging = (lead, 1.2 * size, panel.accent) if lead else None
        column.write(design.regular, entry.text, size, panel.color, hanging)
        is_short = _height(column.strips[headings:]) <= _KEPT_WHOLE * panel.body.height
        together = len(column.strips) - 1 if is_short else headings + 2
        gap = [] if entry.kind == "films" else [Strip([], size / 5)]
        yield [*column.strips, *gap], together
        column = None


def _height(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)
