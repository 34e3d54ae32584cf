"""Notes what finished games leave behind: a result each, and a day's score for a daily deal."""

from collections.abc import Iterable
from datetime import date

from flipside.ui.players.dailies import day_dealt, is_overdue
from flipside.ui.players.statistics import result_of
from flipside.ui.players.summary import Summary
from flipside.ui.storage.days import TaskResult, place_of
from flipside.ui.storage.entries import PlacedRow, put_rows
from flipside.ui.storage.player_data import PlayerData
from flipside.ui.storage.results import group_of
from flipside.ui.storage.save import Save


def credit(storage: PlayerData, save: Save, today: str) -> None:
    """For a game that was just played. Until it is finished, this does nothing."""
    game = save.summary
    if result := result_of(game):
        storage.results.record(game.game, save.family, result)
        if day := day_dealt(game):
            storage.days.record(day, game.game, _task_result(game, day, today))


def credit_all(storage: PlayerData, saves: Iterable[Save], *, hold: bool = True) -> bool:
    """Whatever is missing for those games, in a few writes. Returns whether all is stored."""
    news: list[PlacedRow] = []
    results, days = storage.results, storage.days
    for save in saves:
        game, name = save.summary, save.family
        if (result := result_of(game)) is None:
            continue
        if results.is_news(game.game, name, result):
            news.append((results.collection, group_of(game.game, name), name, result))
        if (day := day_dealt(game)) and days.is_news(
            day, game.game, task := _task_result(game, day)
        ):
            news.append((days.collection, *place_of(day, game.game), task))
    return put_rows(news, hold=hold)


def _task_result(game: Summary, day: str, ended: str = "") -> TaskResult:
    is_late = not game.daily or is_overdue(
        day, ended or date.fromtimestamp(game.updated).isoformat()
    )
    return TaskResult(is_late, game.updated, game.scores[0], bool(game.marks))
