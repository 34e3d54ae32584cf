from flipside.ui.players.marks import Mark
from flipside.ui.players.statistics import result_of, statistics
from flipside.ui.players.summary import Summary


def finished(seats, winners=(), *, score=0, marks=(), game="verso", mover=None):
    seats = tuple(seats.split())
    scores = (score,) * len(seats)
    return Summary("", game, seats, (), 0, 1, mover, scores, winners, frozenset(marks), None)


def figures_of(games, game):
    results = {str(n): result_of(each) for n, each in enumerate(games) if each.game == game}
    return statistics({name: result for name, result in results.items() if result}, game)


def test_results_are_counted_by_the_strongest_opponent():
    figures = figures_of(
        [
            finished("human casual", (0,)),
            finished("casual human", (0,)),
            finished("human casual"),
            finished("beginner human expert", (1, 2)),
            finished("friend human", (1,)),
            finished("human human", (0,)),
            finished("human casual", (0,), marks=[Mark("hint")]),
            finished("human casual", mover=0),
            finished("human casual", (0,), game="sunrise"),
            finished("friend casual", (0,)),
        ],
        "verso",
    )
    assert (figures.finished, figures.marked) == (7, 1)
    assert {who: met.outcomes for who, met in figures.against.items()} == {
        "casual": {"won": 1, "lost": 1, "drawn": 1},
        "expert": {"drawn": 1},
        "friend": {"won": 1},
    }


def test_solo_keeps_the_five_best_unmarked_scores():
    games = [finished("human", (0,), score=score) for score in (3, 9, 1, 7, 5, 11)]
    figures = figures_of([*games, finished("human", (0,), score=60, marks=[Mark("undo")])], "verso")
    assert [result.score for _name, result in figures.best_solo] == [11, 9, 7, 5, 3]
    assert (figures.mean_solo, figures.against) == (6, {})
