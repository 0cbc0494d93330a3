"""Fills the quiz page's template."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping
from io import BytesIO
from typing import Any

from spoilers_deck.deck.dependent_answers import (
    names_other_options,
    needs_every_option,
    refer_to_each_other,
)
from spoilers_deck.deck.fingerprint import wording_of
from spoilers_deck.deck.model import Card, Deck, movie_key, movies_of
from spoilers_deck.deck.typography import shown_spans
from spoilers_deck.design.picture_files import PictureFile, decode, each_picture
from spoilers_deck.layout.design import Design
from spoilers_deck.layout.text.direction import reads_right_to_left
from spoilers_deck.playtest.html import page_templates
from spoilers_deck.playtest.people.answer_sheet import FLAGS
from spoilers_deck.playtest.quiz.colors import page_colors

# Enough for a phone's screen, and small enough to send in a message.
_CLUE_PIXELS = 720


def quiz_page(deck: Deck, design: Design, clues: Mapping[str, PictureFile], name: str) -> str:
    """Return the page. `clues` are by the card's id, and `name` starts the sheet's name."""
    pictures = list(dict.fromkeys(clues.values()))
    numbers = {picture: number for number, picture in enumerate(pictures)}
    # A film is skipped by its title, so every card must spell that alike.
    films = movies_of(deck.cards)
    titles = {movie_key(film): film for film in films}
    cards = [
        _card(card, deck)
        | {
            "movie": titles.get(movie_key(card.movie or "")),
            "clue": numbers[clues[card.id]] if card.id in clues else None,
        }
        for card in deck.cards
    ]
    # Another edition of the deck starts afresh, even in the same browser.
    edition = hashlib.sha256(repr([(each["id"], each["wording"]) for each in cards]).encode())
    labels = design.labels.quiz
    data = {
        "name": name,
        "edition": edition.hexdigest()[:16],
        "labels": labels.model_dump(),
        "cards": cards,
        "pictures": each_picture(_as_data_url, pictures),
    }
    environment = page_templates(__package__)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template("quiz.html").render(
        deck=deck,
        language=design.language,
        direction="rtl" if reads_right_to_left(labels.start) else "ltr",
        game=design.labels.game,
        labels=labels,
        colors=page_colors(design),
        films=films,
        flags={flag: getattr(labels, flag) for flag in FLAGS},
        data=data,
    )


def _card(card: Card, deck: Deck) -> dict[str, Any]:
    texts = [answer.text for answer in card.answers]
    fixed = [at for at, text in enumerate(texts) if needs_every_option(text, card.question)]
    # "Both A and B" needs the letters as they are, but "All of these" only its own place.
    loose = [text for at, text in enumerate(texts) if at not in fixed]
    lettered = any(map(names_other_options, texts)) or refer_to_each_other(loose, card.question)
    return {
        "id": deck.printed_id(card),
        "wording": wording_of(card),
        "question": shown_spans(card.question, deck),
        "answers": [shown_spans(text, deck) for text in texts],
        "right": card.right,
        "lettered": lettered,
        "fixed": fixed,
        "year": card.year,
        "note": shown_spans(card.note, deck) if card.note else [],
    }


def _as_data_url(picture: PictureFile) -> str:
    image = decode(picture, _CLUE_PIXELS * min(picture.width / picture.height, 1))
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=80)
    return f"data:image/webp;base64,{b64encode(encoded.getvalue()).decode()}"
