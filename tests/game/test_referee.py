from itertools import permutations, product

import pytest

from spoilers_deck.game import referee
from spoilers_deck.game.referee import IllegalPlayError, Turn, Version

A, B, C = range(3)
FULL, ALONE, CAPTAIN = Version


def turn(stake, *picks, group=None, card=None):
    """A is right."""
    prices = (stake, *(price for price in (1, 2, 3) if price != stake))
    return Turn(card or object(), A, prices, picks, group)


def after(version, players, *turns):
    game = referee.start(version, players)
    for each in turns:
        game = referee.play(game, each)
    return game


@pytest.mark.parametrize("players", [2, 7])
def test_the_game_is_for_three_to_six(players):
    with pytest.raises(IllegalPlayError, match="3 to 6"):
        referee.start(FULL, players)


def test_the_spoiler_passes_clockwise():
    spoilers = [after(FULL, 3, *[turn(1, A, A) for _ in range(n)]).spoiler for n in range(5)]
    assert spoilers == [0, 1, 2, 0, 1]


@pytest.mark.parametrize("prices", [(1, 1, 2), (0, 1, 2), (1, 2), (1, 2, 3, 4), (2, 3, 4)])
def test_the_prices_are_one_two_and_three(prices):
    with pytest.raises(IllegalPlayError, match="worth 1"):
        after(FULL, 3, Turn("card", A, prices, (A, A)))


def test_full_throttle_pays_each_right_hunter_the_stake_and_the_spoiler_one_a_miss():
    assert after(FULL, 5, turn(2, A, B, C, A)).scores == (2, 2, 0, 0, 2)


def test_alone_pays_every_hunter_when_the_group_is_right():
    assert after(ALONE, 4, turn(2, A, B, A)).scores == (0, 2, 2, 2)


def test_alone_pays_the_spoiler_the_stake_when_the_group_is_wrong():
    assert after(ALONE, 4, turn(2, B, B, A)).scores == (2, 0, 0, 0)


def test_the_captain_sits_on_the_spoilers_left():
    assert after(CAPTAIN, 3, turn(1, B, B), turn(1, B, B), turn(2, A, A)).scores == (5, 3, 0)


def test_the_captain_scores_double_whatever_the_captain_voted():
    assert after(CAPTAIN, 4, turn(2, B, A, A)).scores == (0, 4, 2, 2)


def test_there_is_no_captain_in_full_throttle():
    with pytest.raises(IllegalPlayError, match="no Team Captain"):
        Version.of("full-throttle", captain=True)


def test_a_draw_goes_to_the_captains_vote():
    assert after(CAPTAIN, 3, turn(1, B, A)).scores == (1, 0, 0)


def test_a_captain_outside_the_draw_must_state_a_choice():
    with pytest.raises(IllegalPlayError, match="draw between A and B"):
        after(CAPTAIN, 6, turn(1, C, A, A, B, B))
    assert after(CAPTAIN, 6, turn(1, C, A, A, B, B, group=A)).scores == (0, 2, 1, 1, 1, 1)


def test_a_draw_without_a_captain_must_be_stated():
    with pytest.raises(IllegalPlayError, match="draw"):
        after(ALONE, 3, turn(1, A, B))


def test_a_stated_group_answer_overrides_the_votes():
    assert after(ALONE, 3, turn(1, B, B, group=A)).scores == (0, 1, 1)


def test_full_throttle_has_no_group_answer():
    with pytest.raises(IllegalPlayError, match="no group"):
        after(FULL, 3, turn(1, A, A, group=A))


@pytest.mark.parametrize("picks", [(), (A,), (A, A, A)])
def test_a_hunter_neither_passes_nor_picks_twice(picks):
    with pytest.raises(IllegalPlayError, match="exactly one"):
        after(FULL, 3, turn(1, *picks))


@pytest.mark.parametrize(("version", "pick"), list(product(Version, (A, B))))
def test_extra_points_depend_only_on_the_stake(version, pick):
    extras = [after(version, 3, turn(stake, pick, pick)).extra[0] for stake in (1, 2, 3)]
    assert extras == [0, 0, 2]


def test_each_player_has_a_cap_of_four_that_counts_in_the_score():
    game = after(FULL, 3, *[turn(3, A, A) for _ in range(9)])
    assert (game.extra, game.scores) == ((4, 4, 4), (22, 22, 22))


def test_a_card_does_not_come_twice():
    with pytest.raises(IllegalPlayError, match="twice"):
        after(FULL, 3, turn(1, A, A, card="7"), turn(1, A, A, card="7"))


def test_the_game_ends_after_three_rounds():
    turns = [turn(1, A, A, A) for _ in range(13)]
    assert after(FULL, 4, *turns[:11]).winners == ()
    assert after(FULL, 4, *turns[:12]).finished
    with pytest.raises(IllegalPlayError, match="three rounds"):
        after(FULL, 4, *turns)


def test_a_tie_for_the_highest_score_is_a_shared_win():
    turns = [turn(2, A, A), *[turn(1, A, A) for _ in range(8)]]
    assert after(FULL, 3, *turns).winners == (1, 2)


@pytest.mark.parametrize("players", referee.PLAYER_COUNTS)
def test_every_possible_turn_scores_by_the_table(players):
    hunters = players - 1
    for prices, right, picks in product(
        permutations((1, 2, 3)), range(3), product(range(3), repeat=hunters)
    ):
        stake, hits = prices[right], picks.count(right)
        points = after(FULL, players, Turn(1, right, prices, picks)).points
        assert (points[0], sum(points[1:])) == (hunters - hits, hits * stake)
        for version in (ALONE, CAPTAIN):
            for group in referee.group_choices(version, picks):
                assert picks.count(group) == max(map(picks.count, range(3)))
                points = after(version, players, Turn(1, right, prices, picks, group)).points
                paid = stake * (hunters + version.captain)
                assert (points[0], sum(points[1:])) == ((0, paid) if group == right else (stake, 0))
