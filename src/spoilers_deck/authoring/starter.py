"""The deck that `new` starts a designer with."""

from spoilers_deck.deck.model import to_data
from spoilers_deck.deck_files.deck_reader import deck_from_yaml
from spoilers_deck.deck_files.deck_writer import deck_bytes, json_bytes
from spoilers_deck.deck_files.yaml.quoting import as_yaml

SCHEMA_NAME = "deck.schema.json"

_STARTER = """\
# yaml-language-server: $schema={schema}
# The line above lets an editor complete and check this file as you type. In VS Code, install
# the YAML extension. Check the whole deck with `spoilers-deck validate`.
format: 1
title: {title}
language: en
typography: true               # _italics_, curly quotes, dashes for -- and ellipses for ...
# code: HN                     # a short set code, printed with each id: HN-1
# credit: Your name, CC BY 4.0   # printed on each sheet
cards:
  # A card is a question and three answers. End the right one with an asterisk.
  - id: "1"
    question: In _The Italian Job_ (1969), which cars carry the gold out of Turin?
    answers:
      - Three Fiat 500s
      - Three Mini Coopers *
      - Three Jaguars
    # The rest is optional. Movie, year and note print at the foot, for after the reveal.
    movie: The Italian Job
    year: 1969
    difficulty: easy           # easy, medium or hard
    tags: [heist, cars]
    note: The film ends on a real cliffhanger.

  # Put quotes around text that has ": " or " #" in it, or that starts with a sign.
  - id: "2"
    question: Which film ends with a giant baby floating above the Earth?
    answers:
      - "_2001: A Space Odyssey_ *"
      - _Close Encounters of the Third Kind_
      - _Interstellar_

  # Six players need 18 cards, and a full box has 54.
  - id: "3"
    question: What finally destroys the Wicked Witch of the West?
    answers:
      - A falling piano
      - The first light of dawn
      - A bucket of water *
"""


def starter_bytes(title: str, kind: str) -> bytes:
    """Return the starter deck as a file of that format."""
    text = _STARTER.format(schema=SCHEMA_NAME, title=as_yaml(title))
    if kind == "yaml":
        return text.encode()
    deck = deck_from_yaml(text)
    if kind == "json":
        return json_bytes({"$schema": SCHEMA_NAME, **to_data(deck)})
    return deck_bytes(deck, kind)
