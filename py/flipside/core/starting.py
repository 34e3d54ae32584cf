"""Finds a game by its id, and checks how it is set up."""

from typing import cast

from flipside.core.contract import Game, State
from flipside.core.errors import Refusal
from flipside.core.language import _, ngettext
from flipside.core.setup import Texts, check_whole_number, texts
from flipside.core.words import listed, quoted
from flipside.manifests import MANIFESTS, load


def find_game(game: str) -> Game:
    if not isinstance(game, str) or game not in MANIFESTS:
        games = listed(list(MANIFESTS), "or")
        raise Refusal(_("There is no game {game}. Choose {games}.", game=quoted(game), games=games))
    return cast(Game, load(MANIFESTS[game].game))


def check_players(game: Game, players: int) -> None:
    if type(players) is int and players in game.players:
        return
    fewest, most = game.players[0], game.players[-1]
    raise Refusal(
        ngettext(
            "{game} is for {n} player, not {given}.",
            "{game} is for {n} players, not {given}.",
            most,
            game=game.title,
            given=players if type(players) is int else quoted(players),
        )
        if fewest == most
        else _(
            "{game} is for {fewest} to {most} players, not {given}.",
            game=game.title,
            fewest=fewest,
            most=most,
            given=players if type(players) is int else quoted(players),
        )
    )


def checked_options(game: Game, options: Texts) -> tuple[str, ...]:
    """The options sorted and without repeats, so that equal games are set up equally."""
    chosen = texts(options, "options")
    known = [option.id for option in game.options]
    for option in chosen:
        if not known:
            raise Refusal(_("{game} has no options.", game=game.title))
        if option not in known:
            raise Refusal(
                _(
                    "{game} has no option {option}. Choose from {options}.",
                    game=game.title,
                    option=quoted(option),
                    options=listed(known),
                )
            )
    return tuple(sorted(set(chosen)))


def checked_rules(game: Game, rules: int | None) -> int:
    """The edition of the rules; by default the latest."""
    latest = len(game.editions)
    if rules is None:
        return latest
    check_whole_number(rules, "A version of the rules")
    if not 1 <= rules <= latest:
        raise Refusal(
            _(
                "This release knows the rules of {game} up to version {latest}, not {given}.",
                game=game.title,
                latest=latest,
                given=rules,
            )
        )
    return rules


def start(
    game: str,
    players: int = 2,
    options: Texts = (),
    *,
    rules: int | None = None,
    position: str | None = None,
) -> State:
    """The state before any step. `rules` picks a version of the rules; by default the latest.

    `position` is where to begin instead, as `State.position_text` writes it.
    """
    found = find_game(game)
    check_players(found, players)
    set_up = found.editions[checked_rules(found, rules) - 1]
    state = set_up(players, checked_options(found, options))
    if position is None:
        return state
    if not isinstance(position, str):
        raise Refusal(f"A position is text, not {quoted(position)}.")
    if found.arrange is None:
        raise Refusal(_("{game} cannot start from a set position.", game=found.title))
    return found.arrange(state, position)
