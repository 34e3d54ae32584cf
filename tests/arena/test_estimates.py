from collections import Counter
from math import log10
from random import Random

import pytest

from flipside.arena.entrants import Entrant
from flipside.arena.estimates import elo, share_of_wins
from flipside.arena.tournament import Tournament


def duels(one, other, wins, losses):
    return [[(one, 1.0), (other, 0.0)]] * wins + [[(other, 1.0), (one, 0.0)]] * losses


def test_a_share_of_wins_has_wilsons_interval():
    assert share_of_wins([1] * 364 + [0] * 36) == pytest.approx((0.91, 0.878, 0.934), abs=0.001)


def test_two_ratings_differ_by_the_log_of_the_odds_with_one_draw_added():
    known, rated = elo(2, duels(1, 0, 75, 25), {0: 1000})
    assert known == pytest.approx((1000, 1000, 1000))
    assert rated.value == pytest.approx(1000 + 400 * log10(75.5 / 25.5))
    assert rated.high - rated.value == pytest.approx(78, abs=1)


def test_a_clean_sweep_gives_finite_ratings_that_average_zero():
    winner, loser = elo(2, duels(0, 1, 500, 0), {})
    assert winner.value == pytest.approx(-loser.value) == pytest.approx(200 * log10(1001))


@pytest.mark.parametrize("players", [2, 3])
def test_about_nineteen_intervals_in_twenty_hold_the_true_rating(players):
    truth, rng, held = [0, 150, 300], Random(1), 0
    seatings = Tournament("verso", [Entrant("", Random)] * 3, players).seatings
    for _ in range(200):
        games = []
        for table in seatings * 15:
            [winner] = rng.choices(table, [10 ** (truth[each] / 400) for each in table])
            games.append([(each, float(each == winner)) for each in table])
        _, low, high = elo(3, games, {0: 0})[1]
        held += low < 150 < high
    assert 182 <= held <= 198


@pytest.mark.parametrize(("entrants", "players"), [(2, 2), (4, 2), (4, 3), (2, 4), (3, 6), (2, 1)])
def test_in_one_deal_each_entrant_has_every_seat_equally_often(entrants, players):
    seatings = Tournament("verso", [Entrant("", Random)] * entrants, players).seatings
    by_seat = [Counter(column) for column in zip(*seatings, strict=True)]
    assert by_seat == [by_seat[0]] * players
    assert len(by_seat[0]) == entrants
