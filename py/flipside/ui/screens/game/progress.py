"""What a game against the computer says of the rival, and offers a newcomer."""

from flipside.ai.matching import Estimate
from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.dialogs.portraits import portrait, rival_rating
from flipside.ui.library.game import SavedGame
from flipside.ui.players.people import lone_rival, lone_seat
from flipside.ui.players.rivals import is_matched
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.tables.parts import box_of


def rival_heading(saved: SavedGame, own: Estimate) -> Child:
    """For the bar of a game against one rival."""
    game, rival = saved.match.game.id, lone_rival(saved.seats)
    if rival is None or lone_seat(saved.seats) is None:
        return None
    name, rating = saved.names[saved.seats.index(rival)], rival_rating(game, rival, own)
    return h(
        "span.rival-heading",
        portrait(game, rival),
        h("span.spoken-title", box_of(game).title, " "),
        h("span", h("bdi", name), rating and (" ", h("small", rating))),
    )


def is_newcomer(app: App, saved: SavedGame) -> bool:
    game = saved.match.game.id
    if saved.marks or not is_matched(lone_rival(saved.seats) or ""):
        return False
    return not (app.library.rating(game).games or app.storage.has_learnt(game))


def lesson_offer(saved: SavedGame) -> Node:
    game = saved.match.game.id
    return h(
        "div.lesson-offer",
        h("p", _("New to this game?")),
        h("a.button", _("Learn by playing"), href=fragment_of({"learn": game})),
    )
