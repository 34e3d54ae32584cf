import json

import pytest

import flipside
from flipside.cli import main

FIRST = "def choose(view):\n    return view.moves()[0]\n"
RANDOM = (
    "import random\ndef choose(view):\n    print('hm')\n    return random.choice(view.moves())\n"
)


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line, bot=FIRST):
        (tmp_path / "bot.py").write_bytes(bot.encode())
        main(["arena", *line.split()])
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in line else printed

    return run


def records(folder):
    return [flipside.Match.loads(file.read_text()) for file in sorted(folder.iterdir())]


def test_every_deal_is_played_from_each_seat_and_can_be_saved(arena, tmp_path):
    report = arena("sunrise bot.py beginner --games 4 --json --save games --jobs 1")
    games = records(tmp_path / "games")
    assert [game.names for game in games] == [("bot.py", "beginner"), ("beginner", "bot.py")] * 2
    assert games[0].seed == games[1].seed != games[2].seed == games[3].seed
    wins = sum(game.names[game.state.winners[0]] == "bot.py" for game in games)
    assert [entrant["score"] for entrant in report["entrants"]] == [wins / 4, 1 - wins / 4]


def test_a_bot_that_prints_and_rolls_dice_gets_the_same_games_on_any_number_of_cores(
    arena, tmp_path
):
    for jobs in "12":
        arena(f"verso bot.py beginner --games 4 --json --save {jobs} --jobs {jobs}", RANDOM)
    one, two = ([game.steps for game in records(tmp_path / jobs)] for jobs in "12")
    assert one == two
    assert len(set(one)) == 4


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return 1 / 0", "bot.py, line 3, in choose: ZeroDivisionError"),
        ("return view.sample(None)", "bot.py, line 3, in choose: AttributeError"),
        ("while True: pass", "bot.py, line 3, in choose"),
        ("time.sleep(99)", "gave no answer in 0.6 s at"),
        ("os._exit(0)", "stopped without an answer"),
        ("return 'bank B12'", "played 'bank B12', which is illegal"),
        ("view.moves()", "returned None"),
    ],
)
def test_a_bot_that_fails_loses_that_game_and_is_told_where(arena, body, told):
    bot = f"import os, time\ndef choose(view):\n    {body}\n"
    report = arena("sunrise bot.py beginner --games 1 --limit 0.2 --json", bot)
    assert [(e["score"], e["forfeits"]) for e in report["entrants"]] == [(0, 1), (1, 0)]
    assert report["forfeits"][0]["message"].startswith("Game 1, move 1: bot.py ")
    assert told in report["forfeits"][0]["message"]


def test_a_bot_plays_on_after_the_game_that_it_crashed_in(arena):
    bot = "def choose(view):\n    assert view.seat\n    return view.moves()[0]\n"
    report = arena("verso bot.py beginner --games 4 --jobs 1 --json", bot)
    assert [forfeit["game"] for forfeit in report["forfeits"]] == [1, 3]


def test_a_bot_saved_on_windows_can_import_the_file_beside_it(arena, tmp_path):
    (tmp_path / "beside.py").write_text(FIRST)
    printed = arena("verso bot.py --games 2 --jobs 1", "\ufefffrom beside import choose\r\n")
    assert printed.splitlines()[1].split()[:2] == ["bot.py", "2"]
    assert "Elo" not in printed


@pytest.mark.parametrize(
    ("line", "bot", "told"),
    [
        ("chess casual strong", "", "verso, viceversi or sunrise"),
        ("sunrise casual", "", "Name a second entrant"),
        ("sunrise casual strong --players 3", "", "for 2 players"),
        ("verso casual grandmaster", "", "no level or file 'grandmaster'"),
        ("verso casual strong --option fast", "", "no option 'fast'"),
        ("verso beginner casual strong --games 2", "", "at least 3 games"),
        ("verso bot.py casual", "def chose(view): ...", r"must define a function choose\(view\)"),
        ("verso bot.py casual", "\ndef choose(view)\n", r"SyntaxError.*bot.py, line 2"),
    ],
)
def test_a_bad_command_says_what_is_wrong_before_any_game(arena, line, bot, told):
    with pytest.raises(SystemExit, match=told):
        arena(line, bot)
