"""One game on the home screen: Play, Friend and Learn, and the way to all else."""

from typing import NamedTuple

from flipside.ai.matching import Estimate
from flipside.core.language import _, pgettext
from flipside.manifests import MANIFESTS
from flipside.markup import Node, h
from flipside.ui.dialogs.portraits import portrait, rival_words
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import button, icon_button, opens_rules, pips
from flipside.ui.players.people import lone_rival, lone_seat, names_of
from flipside.ui.players.rivals import ladder
from flipside.ui.screens.summaries import seating_words, thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.storage.usual import USUAL, Usual
from flipside.ui.tables.parts import box_of


class BoxFacts(NamedTuple):
    """Where the player stands with a game. The build knows none of it."""

    usual: Usual | None = None
    rating: Estimate | None = None
    beaten: tuple[int, ...] = ()


def draw_box(app: App | None, game: str, facts: BoxFacts) -> Node:
    def open_friend() -> None:
        from flipside.ui.dialogs.friend import FriendDialog

        if app:
            app.open_dialog(FriendDialog(app, game))

    box = box_of(game)
    has_begun = app and (app.storage.has_learnt(game) or (facts.rating and facts.rating.games))
    is_past_the_rules = has_begun and MANIFESTS[game].course
    return h(
        "section.box.game-box",
        thumbnail(game),
        h("div.box-words", h("h2", box.title), h("p", _(box.tagline)), _draw_ladder(game, facts)),
        icon_button("rules", _("Rules of {game}", game=box.title), None, **opens_rules(game)),
        h(
            "div.box-ways",
            _draw_play(game, facts),
            button(
                pgettext("a way to play", "Friend"),
                open_friend,
                aria_label=_("Play a friend at {game}", game=box.title),
                data_tap=f"friend-{game}",
            ),
            h(
                "a.button",
                _("Learn"),
                aria_label=_("Learn {game}", game=box.title),
                href=fragment_of({"course" if is_past_the_rules else "learn": game}),
            ),
        ),
        data_theme_of=game,
    )


def _draw_ladder(game: str, facts: BoxFacts) -> Node:
    """Styles stretch this link over the box's picture and words."""
    return h(
        "a.box-more",
        _("Rivals and more"),
        pips(place in facts.beaten for place in range(len(ladder(game)))) if facts.beaten else None,
        icon("next"),
        aria_label=_("{game}: rivals and more", game=box_of(game).title),
        href=fragment_of({"rivals": game}),
    )


def _draw_play(game: str, facts: BoxFacts) -> Node:
    """Its link is the same for everyone, so a tap before Python arrives starts the same game."""
    face, company, usual = None, "", facts.usual
    if usual and lone_seat(usual.seats) is not None and (rival := lone_rival(usual.seats)):
        face, company = portrait(game, rival), rival_words(game, rival, facts.rating)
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
