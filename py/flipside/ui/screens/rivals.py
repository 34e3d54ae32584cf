"""One game's own screen: its ladder of rivals, and the ways in that home has no room for."""

from flipside.core.language import _
from flipside.core.starting import find_game
from flipside.markup import Node, h
from flipside.ui.dialogs.portraits import portrait, rating_link, rival_rating
from flipside.ui.dialogs.setup import SetupDialog
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import button, opens_rules, page_header
from flipside.ui.players.people import HUMAN, LEVEL_NAMES
from flipside.ui.players.rivals import ladder, next_rival, rival_name
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.shell.screen import Screen
from flipside.ui.storage.results import Tally
from flipside.ui.tables.parts import box_of


class RivalsScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        self._app, self._game = app, find_game(game).id

    @property
    def title(self) -> str:
        return box_of(self._game).title

    def draw(self) -> Node:
        game, title = self._game, self.title
        tally = self._app.storage.results.tally(game)
        coming, rungs = next_rival(game, tally.beaten), list(ladder(game))
        who = coming or rungs[-1]
        standing = _("Rivals beaten: {count} of {all}", count=len(tally.beaten), all=len(rungs))
        rating = rating_link(tally.now)
        return h(
            "main.page.narrow",
            page_header(title),
            h(
                "section.box.stack",
                h("h2", standing),
                h("ol.ladder", (self._draw_rung(rung, tally, coming) for rung in rungs)),
                h(
                    "a.button.primary",
                    _("Play against {name}", name=rival_name(game, who)),
                    href=self._challenge(who),
                ),
                rating and h("p", rating),
            ),
            h(
                "div.menu",
                button(
                    _("Set up"),
                    lambda: self._app.open_dialog(SetupDialog(self._app, game)),
                    glyph="settings",
                    aria_label=_("Set up {game}", game=title),
                    data_tap=f"setup-{game}",
                ),
                button(_("Rules"), None, glyph="rules", **opens_rules(game)),
                h("a.button", icon("puzzle"), _("Puzzles"), href=fragment_of({"puzzles": game})),
                h("a.button", icon("gauge"), _("Analyse"), href=fragment_of({"analyse": game})),
            ),
            data_theme_of=game,
        )

    def _draw_rung(self, who: str, tally: Tally, coming: str | None) -> Node:
        game = self._game
        is_beaten = list(ladder(game)).index(who) in tally.beaten
        level = _(LEVEL_NAMES[who]) if who in LEVEL_NAMES else ""
        state = _("Beaten") if is_beaten else _("Next up") if who == coming else ""
        return h(
            "li",
            h(
                "a",
                portrait(game, who),
                is_beaten and icon("check"),
                h("b", rival_name(game, who)),
                " ",
                h("small", rival_rating(game, who, tally.now) or level),
                state and h("span.unseen", " ", state),
                classes=[is_beaten and "beaten"],
                href=self._challenge(who),
                aria_current="step" if who == coming else None,
            ),
        )

    def _challenge(self, who: str) -> str:
        return fragment_of({"game": self._game, "seats": f"{HUMAN},{who}"})
