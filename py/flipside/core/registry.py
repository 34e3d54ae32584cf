"""Finds a game by its id, and checks how it is set up."""

from collections.abc import Iterable

from flipside.core.catalogue import Catalogue
from flipside.core.contract import Game, State
from flipside.core.words import listed, quoted

GAMES: Catalogue[Game] = Catalogue()
register = GAMES.add


def find_game(game: str) -> Game:
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"There is no game {quoted(game)}. Choose {listed(list(GAMES), 'or')}.")
    return GAMES[game]


def check_players(game: Game, players: int) -> None:
    if type(players) is not int or players not in game.players:
        fewest, most = game.players[0], game.players[-1]
        allowed = f"{fewest}" if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"{game.title} is for {allowed} players, not {quoted(players)}.")


def checked_options(game: Game, options: Iterable[str]) -> tuple[str, ...]:
    """The options sorted and without repeats, so that equal games are set up equally."""
    chosen = [options] if isinstance(options, str) else list(options)
    known = [option.id for option in game.options]
    for option in chosen:
        if option not in known:
            allowed = f"Choose from {listed(known)}." if known else "It has no options."
            raise ValueError(f"{game.title} has no option {quoted(option)}. {allowed}")
    return tuple(sorted(set(chosen)))


def start(
    game: str, players: int = 2, options: Iterable[str] = (), *, rules: int | None = None
) -> State:
    """The state before any step. `rules` picks a version of the rules; by default the latest."""
    found = find_game(game)
    check_players(found, players)
    latest = len(found.editions)
    if rules is not None and not 1 <= rules <= latest:
        raise ValueError(
            f"This release knows {found.title}'s rules up to version {latest}, not {rules}."
        )
    return found.editions[(rules or latest) - 1](players, checked_options(found, options))
