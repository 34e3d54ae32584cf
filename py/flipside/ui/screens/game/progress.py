"""What a game against the computer says of the rival, and of the player's rating."""

from flipside.core.language import _
from flipside.ui.dialogs.portraits import GAMES_BEFORE_A_NUMBER, portrait, your_rating_words
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.library.game import SavedGame
from flipside.ui.players.credit import counts, is_rated
from flipside.ui.players.people import lone_rival, lone_seat
from flipside.ui.players.rivals import is_matched, rating_of
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.tables.parts import box_of


def rival_heading(saved: SavedGame) -> Child:
    """For the bar of a game against one rival."""
    game, rival = saved.match.game.id, lone_rival(saved.seats)
    if rival is None or lone_seat(saved.seats) is None:
        return None
    name = saved.names[saved.seats.index(rival)]
    return h(
        "span.rival-heading",
        portrait(game, rival),
        h("span.spoken-title", box_of(game).title, " "),
        h("span", h("bdi", name), " ", h("small", rating_of(game, rival))),
    )


def lesson_offer(app: App, saved: SavedGame) -> Node | None:
    """For a newcomer. Show it while `saved.is_untouched`."""
    game = saved.match.game.id
    if not saved.is_untouched or saved.marks or not is_matched(lone_rival(saved.seats) or ""):
        return None
    if app.library.rating(game).games or app.storage.has_learnt(game):
        return None
    return h(
        "div.lesson-offer",
        h("p", _("New to this game?")),
        h("a.button", _("Learn by playing"), href=fragment_of({"learn": game})),
    )


def rating_remarks(app: App, saved: SavedGame) -> list[Child]:
    save = saved.snapshot()
    if app.embed is not None or lone_rival(saved.seats) is None or not counts(save.summary):
        return []
    if not is_rated(save.summary):
        return [_("This game is not rated: a move was taken back.")]
    if not (change := app.storage.results.rating_change(save.summary.game, save.family)):
        return []
    before, after = change
    words = your_rating_words(after)
    step = f"{after.rating - before.rating:+}".replace("-", "−").replace("+0", "±0")
    link = h("a.rating-link", words, href=fragment_of({"library": "statistics"}))
    return [
        h("span.rating-remark", link, before.games >= GAMES_BEFORE_A_NUMBER and [" ", h("b", step)])
    ]
