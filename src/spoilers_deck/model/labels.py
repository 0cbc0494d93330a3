"""The fixed words on cards, score pages and the rules page, which a template can translate."""

from pydantic import Field

from spoilers_deck.model.fields import PartialModel, Text, TextList


class Labels(PartialModel):
    """The printed words of one language. Any that is left out prints in English."""

    game: Text = Field(default="", description="The game's name, on every card.")
    after_reveal: Text = Field(default="", description="Heads a card's movie, year and note.")
    extra_points: Text = ""
    turn_card: Text = Field(default="", description="On a one-sided extra-points card.")
    ruler: Text = Field(default="", description="Beside the ruler in a sheet's margin.")
    long_credit: Text = Field(default="", description="Stands in for a credit too long for it.")

    score_page: Text = ""
    score_help: Text = ""
    date: Text = ""
    names: Text = ""
    round: Text = Field(default="", description="{n} stands for the round's number.")
    turn: Text = ""
    round_total: Text = ""
    total: Text = ""

    log_page: Text = ""
    log_help: Text = ""
    full_throttle: Text = ""
    alone: Text = ""
    captain: Text = ""
    names_clockwise: Text = ""
    card: Text = ""
    prices: Text = ""
    right: Text = ""
    picks: Text = ""
    group: Text = ""

    rules_page: Text = ""
    rules_intro: Text = ""
    turn_heading: Text = ""
    turn_steps: TextList = ()
    versions_heading: Text = ""
    full_throttle_rule: Text = ""
    alone_rule: Text = ""
    captain_rule: Text = ""
    rulings_heading: Text = ""
    rulings: TextList = ()
    unofficial: Text = ""


def language_code(language: str) -> str:
    return language.lower().replace("_", "-")
