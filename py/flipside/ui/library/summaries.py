"""A saved game at a glance, for the home screen and the library."""

from functools import cache

from flipside.core.words import counted, listed
from flipside.manifests import MANIFESTS
from flipside.ui.kit.markup import Node, h
from flipside.ui.play.seats import names_of
from flipside.ui.saves.save import FRIEND, HUMAN, Summary
from flipside.ui.saves.statistics import outcome

OUTCOME_WORDS = {"won": "Won", "lost": "Lost", "drawn": "Drew"}


def company_words(game: Summary) -> str:
    names = names_of(game.seats, game.names)
    if game.seats == (HUMAN,):
        return "Daily deal" if game.daily else "Solo"
    if game.seats.count(HUMAN) != 1:
        return listed(names)
    others = [name for name, who in zip(names, game.seats, strict=True) if who != HUMAN]
    return f"With {listed(others)}"


def standing_words(game: Summary) -> str:
    if game.mover is not None:
        who = game.seats[game.mover]
        if who == HUMAN and game.seats.count(HUMAN) == 1:
            return "Your turn"
        return "Their turn" if who == FRIEND else counted(game.move_count, "move")
    if len(game.seats) == 1:
        return counted(game.scores[0], "point")
    if result := outcome(game):
        own = game.scores[game.seats.index(HUMAN)]
        best_other = max(n for n, who in zip(game.scores, game.seats, strict=True) if who != HUMAN)
        return f"{OUTCOME_WORDS[result]} {own}–{best_other}"
    names = names_of(game.seats, game.names)
    winners = [names[seat] for seat in game.winners]
    return f"{listed(winners)} won" if winners else "Draw"


def title_of(game: Summary) -> str:
    return MANIFESTS[game.game].box().title


@cache
def thumbnail(game: str) -> Node:
    return h("div.box-art", MANIFESTS[game].box().cover(), aria_hidden=True)
