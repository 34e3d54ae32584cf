"""One game on the home screen: whom Play meets, the player's rating, and the other ways in."""

from typing import NamedTuple

from flipside.ai.matching import Estimate
from flipside.core.language import _
from flipside.ui.dialogs.portraits import portrait, rival_words, your_rating_words
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import button, opens_rules
from flipside.ui.players.people import lone_rival, lone_seat, names_of
from flipside.ui.screens.summaries import seating_words, thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.storage.usual import USUAL, Usual
from flipside.ui.tables.parts import box_of


class BoxFacts(NamedTuple):
    """Where the player stands with a game. The build knows none of it."""

    usual: Usual | None = None
    rating: Estimate | None = None
    is_learned: bool = False


def draw_box(app: App | None, game: str, facts: BoxFacts) -> Node:
    def open_setup() -> None:
        from flipside.ui.dialogs.setup import SetupDialog

        if app:
            app.open_dialog(SetupDialog(app, game))

    def open_friend() -> None:
        from flipside.ui.dialogs.friend import FriendDialog

        if app:
            app.open_dialog(FriendDialog(app, game))

    box, rating = box_of(game), facts.rating
    return h(
        "section.box.game-box",
        thumbnail(game),
        h(
            "div.box-words",
            h("h2", box.title),
            h("p", _(box.tagline)),
            _draw_rating(rating) if rating and rating.games else h("p.small", _(box.players)),
        ),
        h(
            "div.box-ways",
            _draw_play(game, facts.usual),
            button(_("Play a friend"), open_friend, data_tap=f"friend-{game}"),
        ),
        h(
            "div.box-links",
            h(
                "a.button.quiet",
                facts.is_learned and icon("check"),
                _("Learn"),
                aria_label=_("Learn {game}", game=box.title),
                href=fragment_of({"learn": game}),
            ),
            button(
                _("Rules"),
                None,
                aria_label=_("Rules of {game}", game=box.title),
                kind="quiet",
                **opens_rules(game),
            ),
            h(
                "a.button.quiet",
                _("Puzzles"),
                aria_label=_("{game} puzzles", game=box.title),
                href=fragment_of({"puzzles": game}),
            ),
            button(
                _("Set up"),
                open_setup,
                aria_label=_("Set up {game}", game=box.title),
                kind="quiet",
                data_tap=f"setup-{game}",
            ),
        ),
        data_theme_of=game,
    )


def _draw_play(game: str, usual: Usual | None) -> Node:
    """Its link is the same for everyone, so a tap before Python arrives starts the same game."""
    face, company = None, ""
    if usual and lone_seat(usual.seats) is not None and (rival := lone_rival(usual.seats)):
        face, company = portrait(game, rival), rival_words(game, rival)
    elif usual:
        company = seating_words(usual.seats, names_of(game, usual.seats, usual.names))
    return h(
        "a.button.primary.box-play",
        face,
        h("span", _("Play"), " ", h("small", h("bdi", company), id=f"company-{game}"), key="words"),
        href=fragment_of({"game": game, "seats": USUAL}),
        aria_label=_("Play {game}", game=box_of(game).title),
        aria_describedby=f"company-{game}",
    )


def _draw_rating(rating: Estimate) -> Node:
    words = your_rating_words(rating)
    return h("p", h("a.rating-link", words, href=fragment_of({"library": "statistics"})))
