"""The face of a movie card. `validate` and `print` both ask this fitter whether a card fits."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from spoilers_deck.game.referee import LETTERS
from spoilers_deck.layout.design import Design, DoesNotFitError
from spoilers_deck.layout.faces import ornaments
from spoilers_deck.layout.faces.front_art import GAP, STAR_PITCH, FrontArt
from spoilers_deck.layout.shapes import MM, Group, Shape
from spoilers_deck.layout.text.blocks import BASELINE, Align, Block, set_block
from spoilers_deck.layout.text.direction import reads_right_to_left
from spoilers_deck.layout.text.paragraph import LEADING, Paragraph
from spoilers_deck.model.deck import DIFFICULTIES, Card, Deck
from spoilers_deck.model.typography import shown_card, shown_spans

_GUTTER = 2.2 * MM
_ROW_PADDING = 0.55 * MM
_ROOMY_ROW_PADDING = 2.6 * MM
_STUB_PADDING = 1.3 * MM
_FIXED_HEIGHT = GAP + 6 * _ROW_PADDING
# The last resort. Kerning widens a few pairs, and that must not stop a full card from fitting.
_OVERHANG = 0.5 * MM


class _Sizes(NamedTuple):
    question: float
    answer: float
    footer: float
    # How far lines may run into the margin.
    overhang: float = 0


class _Paragraphs(NamedTuple):
    question: Paragraph
    answers: list[Paragraph]
    # Each paragraph of the stub, with its colour.
    footer: list[tuple[Paragraph, str]]
    id_in_marquee: bool


class _FittedText(NamedTuple):
    question: Block
    answers: list[Block]
    footer: list[Block]
    spare: float

    @property
    def breaks_a_word(self) -> bool:
        return any(block.breaks_a_word for block in (self.question, *self.answers, *self.footer))


def movie_line(card: Card) -> str:
    if card.movie and card.year:
        return f"{card.movie} ({card.year})"
    return card.movie or str(card.year or "")


class FrontLayout:
    """Lays out the faces of one deck."""

    def __init__(self, design: Design, deck: Deck) -> None:
        self._deck = deck
        self.design, self.colors = design, design.template.colors
        self.art = FrontArt(design)
        self.body, self.heading = self.art.body, self.art.heading
        self.size_steps = list(self._size_steps())
        self._after_reveal = design.bold.paragraph(design.labels.after_reveal)

    def _size_steps(self) -> Iterator[_Sizes]:
        sizes, smallest = self.design.template.sizes, self.design.smallest
        largest = max(sizes.question, sizes.answer, sizes.footer, smallest)
        for step in range(int((largest - smallest) * 2 + 0.99) + 1):
            wanted = (sizes.question, sizes.answer, sizes.footer)
            yield _Sizes(*(max(size - step / 2, smallest) for size in wanted))
        yield _Sizes(smallest, smallest, smallest, _OVERHANG)

    def lines_over(self, card: Card, printed_id: str) -> int:
        """Return by how many lines the card is too long at the smallest type."""
        setting = self._set(self._paragraphs(card, printed_id), self.size_steps[-1])
        return max(math.ceil(-setting.spare / (self.design.smallest * LEADING)), 0)

    def missing_glyphs(self, card: Card) -> list[str]:
        """Return the characters of the card that no font has."""
        words = shown_card(card, self._deck).printed_words()
        return self.design.regular.stack.missing(f"{words} {card.id}")

    def face(self, card: Card, printed_id: str) -> list[Shape]:
        """Return the card's face, in the largest type that fits."""
        words = self._paragraphs(card, printed_id)
        setting = self._largest_setting(words)
        if setting is None:
            raise DoesNotFitError(card.question, "its card")
        rtl = reads_right_to_left(card.question)
        align: Align = "right" if rtl else "left"
        shapes = self._heading(card, printed_id if words.id_in_marquee else "")

        # Spare room goes first to the answers' rows, and the rest around the question.
        stub_air = min(setting.spare / 10, 0.5 * MM) if setting.footer else 0
        air = min((setting.spare - stub_air) / 12, _ROOMY_ROW_PADDING - _ROW_PADDING)
        around_question = setting.spare - stub_air - 6 * air
        y = self.body.y + around_question / 2
        shapes += setting.question.at(self.body.x, y, self.colors.text, align)
        y += setting.question.height + around_question / 2 + GAP
        for index, block in enumerate(setting.answers):
            padding = _ROW_PADDING + air
            shapes += self._answer(block, index, card.answers[index].right, y, padding, rtl)
            y += block.height + 2 * padding
        if setting.footer:
            shapes.append(Group((self.art.perforation,), 0, y + _STUB_PADDING / 2))
            y += 1.5 * _STUB_PADDING + stub_air
        for block, (_, color) in zip(setting.footer, words.footer, strict=True):
            shapes += block.at(self.body.x, y, color, align)
            y += block.height
        return shapes

    def _paragraphs(self, card: Card, printed_id: str) -> _Paragraphs:
        regular, bold, colors = self.design.regular, self.design.bold, self.colors
        deck, footer = self._deck, []
        if card.movie or card.year or card.note:
            footer.append((self._after_reveal, colors.accent))
            if movie := movie_line(card):
                footer.append((bold.paragraph(movie), colors.text))
            if card.note:
                footer.append((regular.paragraph(shown_spans(card.note, deck)), colors.muted))
        id_lines, _ = bold.paragraph(printed_id).wrap(self.heading.width / self.design.smallest)
        if len(id_lines) > 1:
            footer.append((regular.paragraph(printed_id), colors.muted))
        answers = [regular.paragraph(shown_spans(answer.text, deck)) for answer in card.answers]
        return _Paragraphs(
            bold.paragraph(shown_spans(card.question, deck)), answers, footer, len(id_lines) == 1
        )

    def _set(self, words: _Paragraphs, sizes: _Sizes) -> _FittedText:
        width = self.body.width + sizes.overhang
        question = set_block(words.question, sizes.question, width)
        spare = self.body.height - question.height - _FIXED_HEIGHT
        answer_width = width - self._indent(sizes.answer)
        answers = [set_block(answer, sizes.answer, answer_width) for answer in words.answers]
        footer = [set_block(paragraph, sizes.footer, width) for paragraph, _ in words.footer]
        for block in answers + footer:
            spare -= block.height
        if footer:
            spare -= 1.5 * _STUB_PADDING
        return _FittedText(question, answers, footer, spare)

    def _largest_setting(self, words: _Paragraphs) -> _FittedText | None:
        with_broken_word = None
        for sizes in self.size_steps:
            setting = self._set(words, sizes)
            if setting.spare >= 0:
                if not setting.breaks_a_word:
                    return setting
                with_broken_word = with_broken_word or setting
        return with_broken_word

    def _letter_size(self, answer_size: float) -> float:
        return max(answer_size * 0.75, self.design.smallest)

    def _badge_radius(self, answer_size: float) -> float:
        return max(answer_size * 0.58, self._letter_size(answer_size) * 0.65)

    def _indent(self, answer_size: float) -> float:
        return _GUTTER + 2 * self._badge_radius(answer_size) + 1.5 * MM

    def _answer(
        self, block: Block, index: int, is_right: bool, top: float, padding: float, rtl: bool
    ) -> list[Shape]:
        """Only the marker may differ on the right answer: more would show through paper."""
        body, bold, regular = self.body, self.design.bold, self.design.regular
        edge, inward = (body.right, -1) if rtl else (body.x, 1)
        middle = block.baseline(top + padding) - BASELINE * block.size
        radius = self._badge_radius(block.size)
        badge_x = edge + inward * (_GUTTER + radius)
        shapes: list[Shape] = [
            Group((self.art.divider,), 0, top),
            Group((self.art.badge(radius),), badge_x, middle),
        ]
        if is_right:
            baseline = middle + BASELINE * block.size
            x = edge + inward * _GUTTER * 0.35
            shapes.append(regular.glyph("*", x, baseline, block.size, self.colors.text))
        size = self._letter_size(block.size)
        shapes.append(
            bold.glyph(LETTERS[index], badge_x, middle + size * 0.34, size, self.colors.accent)
        )
        if rtl:
            return shapes + block.at(body.x, top + padding, self.colors.text, "right")
        return shapes + block.at(body.right - block.width, top + padding, self.colors.text)

    def _heading(self, card: Card, printed_id: str) -> list[Shape]:
        """The id always prints. The game's name and the stars give way to a long one."""
        design, box = self.design, self.heading
        block = set_block(design.bold.paragraph(printed_id), design.smallest, box.width)
        id_width = block.used_width
        name, name_width = self.art.name
        room = box.width - id_width - name_width - 1.5 * MM
        shapes: list[Shape] = [self.art.frame, name] if room >= 0 else [self.art.frame]
        if card.difficulty and room >= 3 * STAR_PITCH + 1.5 * MM:
            stars = self.art.stars(DIFFICULTIES.index(card.difficulty) + 1)
            x = box.right - id_width - 1.5 * MM - 3 * STAR_PITCH
            shapes.append(Group((stars,), x, box.centre[1]))
        color = ornaments.sign_text_color(design)
        return shapes + block.within(box._replace(x=box.right - id_width), color, "left")
