"""Rules that look at all of a deck's cards together."""

from collections.abc import Iterator

from spoilers_deck.checking.registry import Context, rule
from spoilers_deck.game.referee import PLAYER_COUNTS, cards_needed, player_counts
from spoilers_deck.support.diagnostics import Problem
from spoilers_deck.support.messages import counted, quoted


@rule("duplicate-id")
def duplicate_id(context: Context) -> Iterator[Problem]:
    """Two cards have the same id.

    Reprints and game records name a card by its id. A card with no `id` takes its position.

    Bad:
        - question: What is Rosebud?
          answers: [A sled *, A horse, A yacht]
        - id: "1"
          question: Who is Wilson?
          answers: [A pilot, A volleyball *, A parrot]
    Good:
        - question: What is Rosebud?
          answers: [A sled *, A horse, A yacht]
        - id: "2"
          question: Who is Wilson?
          answers: [A pilot, A volleyball *, A parrot]
    """
    first_with: dict[str, int] = {}
    for index, card in enumerate(context.deck.cards):
        first = first_with.setdefault(card.id, index)
        if first != index:
            place = context.file.place(("cards", first, "id"))
            message = f"The id {quoted(card.id)} also belongs to the card on {place}."
            hint = "Give one of them another id."
            if not all(context.file.raw_card(at).get("id") for at in (first, index)):
                hint += " A card with no `id` takes its position in the deck."
            yield context.problem(("cards", index, "id"), message, hint)


@rule("small-deck")
def small_deck(context: Context) -> Iterator[Problem]:
    """The deck is too small for six players.

    No card comes twice in a game, so each player needs three cards, and six need 18. A smaller
    deck can still be shuffled together with another.

    Bad:
        # 12 cards, which are enough for four players
    Good:
        # 18 cards or more
    """
    count, wanted = len(context.deck.cards), cards_needed(max(PLAYER_COUNTS))
    if 0 < count < wanted:
        seats = (
            f"is enough for at most {max(tables)} players"
            if (tables := player_counts(count))
            else ""
        )
        least = f"is too small to play: 3 players need {cards_needed(min(PLAYER_COUNTS))}"
        message = f"With {counted(count, 'card')}, the deck {seats or least}."
        hint = (
            f"Add {wanted - count} more for six players, or shuffle it together with another deck."
        )
        yield context.problem(("cards",), message, hint)
