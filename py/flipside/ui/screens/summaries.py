"""A saved game at a glance, for the home screen and the library."""

from functools import cache

from flipside.core.language import _, ngettext, pgettext
from flipside.core.words import Names, listed, unbroken
from flipside.markup import Node, h
from flipside.ui.players.credit import has_resigned, is_finished, outcome
from flipside.ui.players.dailies import day_dealt
from flipside.ui.players.marks import DISPUTED, TIMED_OUT, Mark
from flipside.ui.players.people import HUMAN, ONLINE, is_computer, lone_seat, names_of
from flipside.ui.players.summary import Summary
from flipside.ui.shell.app import App
from flipside.ui.tables.parts import box_of


def account_of(app: App, game: Summary) -> tuple[str, str, str]:
    """Whom it is with, how it stands, and what others wait for its player to do."""
    company, standing = company_words(game), standing_words(game)
    if news := app.news_of(game.id):
        words = news.words or ("" if news.call else standing)
        return company if news.company is None else news.company, words, news.call
    # Its save cannot tell what has happened on other devices since.
    if ONLINE in game.seats and not is_finished(game):
        standing = "" if app.host.relays else _("No relay answers")
    return company, standing, ""


def company_words(game: Summary) -> str:
    return _("Daily deal") if day_dealt(game) else seating_words(game.seats, _names(game))


def seating_words(seats: tuple[str, ...], names: Names) -> str:
    own = lone_seat(seats)
    if seats == (HUMAN,):
        return _("Solo")
    if own is None:
        return listed(names)
    return _("With {names}", names=listed(names[:own] + names[own + 1 :]))


def is_owners_turn(game: Summary) -> bool:
    return not is_finished(game) and game.mover == lone_seat(game.seats)


def standing_words(game: Summary) -> str:
    if game.mover is None or has_resigned(game):
        return _result_words(game)
    if is_owners_turn(game):
        return _("Your turn")
    who = game.seats[game.mover]
    if who != HUMAN and not is_computer(who):
        return _("Their turn")
    return ngettext("{n} move", "{n} moves", game.move_count)


def _result_words(game: Summary) -> str:
    own, result = lone_seat(game.seats), outcome(game)
    if len(game.seats) == 1:
        return ngettext("{n} point", "{n} points", game.scores[0])
    if own is None or result is None:
        winners = [_names(game)[seat] for seat in game.winners]
        return _("{name} won", name=winners[0]) if len(winners) == 1 else _("A draw")
    words = {
        "won": pgettext("a game's result", "Won"),
        "lost": pgettext("a game's result", "Lost"),
        "drawn": pgettext("a game's result", "Drawn"),
    }[result]
    # Of three or more, a seat that ran out did not decide the others' game.
    losers = [own] if len(game.seats) > 2 else dict(game.resigned)
    if any(Mark(TIMED_OUT, seat) in game.marks for seat in losers) and game.resigned:
        words = _("Won on time") if result == "won" else _("Lost on time")
        return _("{result}, disputed", result=words) if Mark(DISPUTED) in game.marks else words
    if game.resigned or box_of(game.game).countdown:
        # The scores did not decide it.
        return words
    score = f"{game.scores[own]}–{max(game.scores[:own] + game.scores[own + 1 :])}"
    return f"{words} {unbroken(score)}"


def _names(game: Summary) -> Names:
    return names_of(game.game, game.seats, game.names, game.numbers)


def title_of(game: Summary) -> str:
    return box_of(game.game).title


@cache
def thumbnail(game: str) -> Node:
    return h("div.box-art", box_of(game).cover(), aria_hidden=True)
