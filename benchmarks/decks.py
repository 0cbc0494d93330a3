"""Makes decks whose text is as long, and as varied, as real trivia's."""

import json
import math
from itertools import accumulate
from pathlib import Path
from random import Random

from spoilers_deck import load_deck
from spoilers_deck.deck.fingerprint import wording_of

_COMMON = "the of in a to and is which what movie who was this does his her film for with from"
_SYLLABLES = "ba be co da di el en fi ga ho in ki la le lo ma mi né or pa ra ri ro sa st ta th un"


class Writer:
    """Question lengths are log-normal, with real trivia's median (92) and 90th centile (173)."""

    def __init__(self, seed: int) -> None:
        self.rng = rng = Random(seed)
        syllables = _SYLLABLES.split()
        rare = ["".join(rng.choices(syllables, k=rng.randint(2, 4))) for _ in range(30_000)]
        self.words = _COMMON.split() + rare
        # Zipf's law: the nth word is n times rarer than the first.
        self.weights = list(accumulate(1 / rank for rank in range(1, len(self.words) + 1)))

    def text(self, length: float) -> str:
        count = max(round(length / 5.7), 1)
        return " ".join(
            self.rng.choices(self.words, cum_weights=self.weights, k=count)
        ).capitalize()

    def name(self) -> str:
        return " ".join(self.rng.choices(self.words[20:], k=self.rng.randint(1, 3))).title()

    def card(self, number: int) -> dict:
        rng, movie = self.rng, self.name()
        length = min(rng.lognormvariate(math.log(92), 0.49), 400)
        answers = set()
        while len(answers) < 3:
            answers.add(self.name())
        answers = rng.sample(sorted(answers), 3)
        answers[rng.randrange(3)] += " *"
        card = {
            "question": f'{self.text(length - len(movie) - 6)} in "{movie}"?',
            "answers": answers,
        }
        card["difficulty"] = rng.choice(["easy", "medium", "hard"])
        if number % 2:
            card |= {"movie": movie, "year": rng.randint(1930, 2025)}
        return card


def cards_of(count: int) -> list[dict]:
    writer = Writer(seed=count)
    return [writer.card(number) for number in range(count)]


def write_yaml(path: Path, cards: list[dict]) -> Path:
    lines = ["title: Benchmark", "cards:"]
    for card in cards:
        lines += [f"  - question: {card['question']}", "    answers:"]
        lines += [f"      - {answer}" for answer in card["answers"]]
        lines += [
            f"    {name}: {card[name]}" for name in card if name not in ("question", "answers")
        ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def write_json(path: Path, cards: list[dict]) -> Path:
    path.write_text(json.dumps({"title": "Benchmark", "cards": cards}), encoding="utf-8")
    return path


def with_faults(cards: list[dict]) -> list[dict]:
    """Every card has a fault: no marker, a misspelt field, a YAML trap or a syntax error."""

    def faulty(number: int, card: dict) -> dict:
        return [
            card | {"answers": [answer.removesuffix(" *") for answer in card["answers"]]},
            card | {"dificulty": "easy"},
            card | {"question": f"Part two: {card['question']}", "year": "soon"},
            card | {"note": "Fine\n      movie: Indented too far"},
        ][number % 4]

    return [faulty(number, card) for number, card in enumerate(cards)]


def with_one_right_answer(cards: list[dict]) -> list[dict]:
    return [
        card | {"answers": ["Rosebud *" if a.endswith("*") else a for a in card["answers"]]}
        for card in cards
    ]


def write_sheets(folder: Path, count: int, cards: int) -> None:
    """Answer sheets as the quiz page writes them, with every card answered at random."""
    deck, rng = load_deck(f"{cards}.yaml"), Random(count)
    folder.mkdir()
    for number in range(count):
        lines = [f"tester: Friend {number}", "date: 2026-03-14", f"sitting: s{number}", "answers:"]
        for card in deck.cards:
            knows = rng.random() < 0.45
            lines += [
                f"  - card: {card.id}",
                f"    pick: {'ABC'[card.right if knows else rng.randrange(3)]}",
                f"    sure: {str(knows).lower()}",
                f'    wording: "{wording_of(card)}"',
            ]
        (folder / f"{number}.yaml").write_text("\n".join(lines) + "\n", "utf-8")
