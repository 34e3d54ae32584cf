from collections import Counter
from itertools import combinations

import pytest

from flipside.clubs.robin import RoundRobin, pairings, read_robin, standings
from flipside.clubs.tables import TableResult, TableState, admitted
from flipside.core.clock import Clock

KEYS = {letter: letter * 64 for letter in "abcdef"}


def robin_of(letters):
    return RoundRobin("5" * 32, "viceversi", 1, Clock(300, 5), tuple(map(KEYS.get, letters)))


def won(*seats):
    return TableResult(TableState.WON, frozenset(seats))


def table(letters, played):
    """`played` has "ab" where a beat b, and "a=b" for a draw."""
    robin, results = robin_of(letters), {}
    for game in robin.games:
        first, second = (key[0] for key in game.players)
        outcomes = {first + second: won(0), second + first: won(1)}
        outcomes |= dict.fromkeys([f"{first}={second}", f"{second}={first}"], won(0, 1))
        for each in outcomes.keys() & played.split():
            results[game.id] = outcomes[each]
    return " ".join(f"{row.place}{row.key[0]}" for row in standings(robin, results))


@pytest.mark.parametrize("count", range(2, 13))
def test_everyone_meets_once_plays_once_a_round_and_begins_half_the_games(count):
    games = pairings(count)
    assert sorted(tuple(sorted(game[1:])) for game in games) == [*combinations(range(count), 2)]
    assert max(Counter((game[0], player) for game in games for player in game[1:]).values()) == 1
    firsts = Counter(first for _round, first, _second in games)
    assert all(abs(2 * firsts[player] - (count - 1)) <= 1 for player in range(count))


@pytest.mark.parametrize(
    ("letters", "played", "order"),
    [
        ("abc", "", "1a 1b 1c"),
        ("abc", "ab bc ca", "1a 1b 1c"),
        ("abc", "ca a=b cb", "1c 2a 2b"),
        # d beat c, but c beat a stronger player.
        ("abcd", "ba ac ad cb bd dc", "1b 2a 3c 4d"),
        # b and c each beat a player with one point, and then c beat b.
        ("abcd", "cb bd da", "1c 2b 3d 4a"),
        # b and c drew, and c took its other points from the stronger player.
        ("abcde", "ab ca ad ae b=c bd be dc ce de", "1a 2c 3b 4d 5e"),
    ],
)
def test_ties_go_by_strength_then_by_the_games_between_them_and_are_else_shared(
    letters, played, order
):
    assert table(letters, played) == order


def test_a_result_needs_no_check_only_if_nobody_gains_by_their_own_word():
    playing, disputed = TableResult(TableState.PLAYING), TableResult(TableState.DISPUTED)
    assert admitted(won(1), None) == admitted(won(1), playing) == admitted(won(1), won(1)) == won(1)
    assert admitted(won(0, 1), won(0, 1)) == won(0, 1)
    for claims in (won(0), None), (won(0), won(1)), (won(0, 1), playing), (won(0), disputed):
        assert admitted(*claims) is None
    assert admitted(won(), playing) is None


def test_a_round_robin_that_no_device_could_play_is_none():
    good = str(robin_of("abc"))
    assert read_robin(good) == robin_of("abc")
    changes = ("viceversi", "chess"), (" 1 ", " 9 "), ("300+5", "soon"), ("b" * 64, "a" * 64)
    assert not any(read_robin(good.replace(*change)) for change in changes)
