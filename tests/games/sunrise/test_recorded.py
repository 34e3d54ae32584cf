import flipside
from flipside.games.sunrise.events import LaneDecided
from tests.shared_data import replay_recorded, shared_rows


def test_recorded_games_replay_with_the_same_moves_scores_and_combat():
    games = shared_rows("sunrise/games.jsonl")
    assert games
    for game in games:
        states = [flipside.start("sunrise"), *replay_recorded(game)]
        for recorded in game["rounds"]:
            last = recorded["after"] - 1
            beats = states[last].unfold(game["steps"][last])
            fights = [event.fight for event, _ in beats if isinstance(event, LaneDecided)]
            assert recorded == {
                "value": [fight.value for fight in fights],
                "power": [list(fight.totals) for fight in fights],
                "result": [fight.winner for fight in fights],
                "control": list(beats[-1].state.table.control),
                "after": last + 1,
            }, game["id"]
        assert states[-1].table.round == len(game["rounds"])
