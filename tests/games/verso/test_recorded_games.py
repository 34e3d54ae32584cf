from tests.shared_data import replay_recorded, shared_rows


def test_every_recorded_game_replays_step_by_step():
    games = shared_rows("verso/games.jsonl")
    assert games
    for game in games:
        end = replay_recorded(game)[-1]
        held = [sorted(card.face.code for row in rows for card in row) for rows in end.table.rows]
        assert held == [sorted(faces) for faces in game["rows"]], game["id"]
