"""Play levels and your own bots against each other, and rate them."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from flipside.ai.scale import LEVELS
from flipside.arena import entrants
from flipside.arena.entrants import Entrant
from flipside.arena.processes import EntrantFailed, Process
from flipside.arena.progress import ProgressBar
from flipside.arena.standings import Standings
from flipside.arena.tournament import Result, Tournament
from flipside.core.limits import MAX_NAME_LENGTH
from flipside.core.starting import check_players, checked_options, find_game
from flipside.core.words import listed, quoted
from flipside.manifests import MANIFESTS

SUMMARY = "play levels and your own bots against each other, and rate them"
DEFAULT_GAMES = 100
LONGEST_TIME = 86_400
OPENING_WITHOUT_CHANCE = 2
"""Without it, two bots that use no random numbers would play the same game every time."""


def main(arguments: Sequence[str] | None = None) -> None:
    chosen = parser().parse_intermixed_args(arguments)
    standings = None
    try:
        tournament = tournament_for(chosen)
        games, standings = games_for(tournament, chosen.games), Standings(tournament)
        hold(standings, games, chosen.jobs, chosen.save)
    except ValueError as error:
        sys.exit(f"flipside: {error}")
    except OSError as error:
        sys.exit(f"flipside: Cannot use {error.filename or 'the system'}: {error.strerror}.")
    except KeyboardInterrupt:
        if standings and standings.rows():
            print(f"Stopped after game {standings.games} of {games}.", file=sys.stderr)
            report(standings, chosen.json)
        sys.exit(130)
    report(standings, chosen.json)


def report(standings: Standings, as_json: bool) -> None:
    print(json.dumps(standings.as_json(), indent=2) if as_json else standings.as_text())


def parser() -> argparse.ArgumentParser:
    arena = argparse.ArgumentParser(prog="flipside arena", description=__doc__)
    add = arena.add_argument
    add("game", metavar="GAME", help=listed(list(MANIFESTS), "or"))
    add(
        "entrants",
        metavar="ENTRANT",
        nargs="+",
        help=f"a level ({', '.join(LEVELS)}), a rating, or a Python file that defines choose(view)",
    )
    add("--games", type=whole, metavar="N", help=f"games in all; default about {DEFAULT_GAMES}")
    add("--json", action="store_true", help="print the results as JSON")
    add("--save", type=Path, metavar="DIR", help="write each game there, as a record")
    add(
        "--players",
        type=whole,
        metavar="N",
        help="seats in a game; default 2, or 1 for one entrant",
    )
    add("--option", action="append", default=[], help="switch a rule on; may be repeated")
    add("--seed", type=int, default=0, metavar="N", help="picks the deals; default 0")
    add("--opening", type=int, metavar="N", help="random first moves; default 2 without cards")
    budget = arena.add_mutually_exclusive_group()
    budget.add_argument(
        "--seconds", type=time, metavar="S", help="a level's time a move; default 1"
    )
    budget.add_argument("--effort", type=whole, metavar="N", help="a level's counted work a move")
    add(
        "--limit",
        type=time,
        default=entrants.DEFAULT_LIMIT,
        metavar="S",
        help="a bot loses if a move takes more processor time; default %(default)g",
    )
    add(
        "--jobs", type=whole, default=cores(), metavar="N", help="games at once; default one a core"
    )
    return arena


def whole(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"give a whole number above 0, not {quoted(text)}")
    return int(text)


def time(text: str) -> float:
    if not 0 < float(text) <= LONGEST_TIME:
        raise argparse.ArgumentTypeError(f"give seconds, above 0 and at most {LONGEST_TIME:,}")
    return float(text)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def tournament_for(chosen: argparse.Namespace) -> Tournament:
    game = find_game(chosen.game)
    if len(chosen.entrants) == 1 and (chosen.players or game.players[0]) > 1:
        raise ValueError(f"Name a second entrant, as in: {chosen.entrants[0]} casual")
    players = chosen.players or min(len(chosen.entrants), 2)
    check_players(game, players)
    options = checked_options(game, chosen.option)
    usual_opening = 0 if game.has_chance else OPENING_WITHOUT_CHANCE
    opening = usual_opening if chosen.opening is None else chosen.opening
    field, seen = [], Counter[str]()
    for text in chosen.entrants:
        seen[text] += 1
        name = text if seen[text] == 1 else f"{text} ({seen[text]})"
        field.append(replace(entrant_for(text, chosen), name=name))
    return Tournament(game.id, field, players, options, opening, chosen.seed)


def entrant_for(text: str, chosen: argparse.Namespace) -> Entrant:
    if text in LEVELS or text.removeprefix("-").isdecimal():
        strength = text if text in LEVELS else int(text)
        return entrants.ours(chosen.game, strength, chosen.seconds, chosen.effort)
    if not Path(text).is_file():
        raise ValueError(
            f"There is no level or file {text!r}. An entrant is {', '.join(LEVELS)}, a rating, "
            "or a Python file that defines choose(view)."
        )
    bot = entrants.bot(text, chosen.limit)
    process = Process(bot)
    try:
        process.start_game(0)
    except EntrantFailed as fault:
        raise ValueError(f"{text} cannot be loaded. It {fault}") from None
    finally:
        process.stop()
    return bot


def games_for(tournament: Tournament, asked: int | None) -> int:
    per_deal = len(tournament.seatings)
    if asked is None:
        return max(round(DEFAULT_GAMES / per_deal), 2) * per_deal
    fewest = tournament.fewest_games
    if asked < fewest:
        raise ValueError(f"It takes at least {fewest} games to rate these entrants, not {asked}.")
    return asked


def hold(standings: Standings, games: int, jobs: int, folder: Path | None) -> None:
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    tournament = standings.tournament
    with closing(ProgressBar(games)) as progress, closing(tournament.play(games, jobs)) as results:
        for result in results:
            standings.add(result)
            if result.forfeit:
                progress.say(standings.forfeits[-1]["message"])
            if folder:
                save(tournament, result, folder)
            progress.advance()


def save(tournament: Tournament, result: Result, folder: Path) -> None:
    names = (Path(tournament.entrants[each].name).name for each in result.seating)
    result.match.names = tuple(name[:MAX_NAME_LENGTH] for name in names)
    file = folder / f"{tournament.game}-{result.number + 1:04}.txt"
    file.write_text(result.match.dumps(), encoding="utf-8")
