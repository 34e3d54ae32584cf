"""The ways in. No relay is contacted from either screen."""

from functools import partial

from flipside.clubs.entries import MAX_MEMBERS
from flipside.clubs.link import ClubLink
from flipside.core.language import _
from flipside.markup import Node, h
from flipside.ui.clubs.life import ClubLife
from flipside.ui.dialogs.friend import draw_way, what_relays_see
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import button, name_field, page_header
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen


class TogetherScreen(Screen):
    """Where the home screen's one entry for clubs, open tables and devices leads."""

    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def title(self) -> str:
        return _("Play together")

    def draw(self) -> Node:
        clubs = self._app.storage.clubs_joined()

        def way(glyph: str, label: str, detail: str, **link: str) -> Node:
            is_main = "club" in link and not clubs
            return draw_way(glyph, label, detail, partial(self._app.go, link), is_main=is_main)

        found = _("One link for a family, an office or a games night.")
        return h(
            "main.page.narrow",
            page_header(self.title),
            (_draw_club(id, title) for id, title in clubs.items()),
            h(
                "div.ways",
                way("plus", _("Start a club"), found, club="new"),
                way(
                    "speak", _("Open tables"), _("Meet a player, under a made-up name."), tables=""
                ),
                way("out", _("Your devices"), _("Play on any of your devices."), devices=""),
            ),
            h("p.small", what_relays_see()),
        )


def _draw_club(id: str, title: str) -> Node:
    words = h("span", h("b", h("bdi", title or _("Our club"))))
    return h("a.box.daily-link", icon("people"), words, icon("next"), href=f"#club={id}", key=id)


class JoinClubScreen(Screen):
    def __init__(self, app: App, life: ClubLife, link: ClubLink) -> None:
        self._app, self._life, self._link = app, life, link

    @property
    def title(self) -> str:
        return _("Play together")

    def _join(self) -> None:
        self._life.join(self._link)
        self._app.go({"club": self._link.id}, replace=True)

    def draw(self) -> Node:
        app = self._app
        told = _(
            "Up to {most} members will see your name, your games in the club, "
            "and your scores in Today’s three.",
            most=MAX_MEMBERS,
        )
        return h(
            "main.page.narrow.club",
            page_header(self.title),
            h(
                "section.box.stack",
                h("p.overline", _("You are invited to a club")),
                bool(self._link.title) and h("h2", h("bdi", self._link.title)),
                h("p", told),
                name_field(app.settings.name, partial(app.change_setting, "name")),
                button(_("Join"), self._join, kind="primary", data_join=True),
                h("p.small", what_relays_see()),
            ),
        )
