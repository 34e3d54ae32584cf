"""A club, as one of its members sees it."""

from functools import partial

from flipside.clubs.club import ClubCopy
from flipside.clubs.entries import MAX_MEMBERS, Topic
from flipside.clubs.link import MAX_NAME_LENGTH, ClubLink, short_name
from flipside.core.language import _, pgettext
from flipside.markup import Child, Node, h
from flipside.ui.clubs.dialogs import open_member
from flipside.ui.clubs.games import ClubGames
from flipside.ui.clubs.life import ClubLife
from flipside.ui.clubs.words import club_title, given_title, shut_out_words
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.widgets import Action, button, icon_button, name_field, page_header
from flipside.ui.online.relay_states import RelaysDialog, trouble_words
from flipside.ui.online.sharing import QrPicture, link_field
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.screen import Screen

TYPING_SECONDS = 1.5


class ClubScreen(Screen):
    def __init__(self, app: App, life: ClubLife, club: ClubCopy) -> None:
        self._app, self._life, self._club = app, life, club
        self._clipboard, self._qr = Clipboard(app), QrPicture(app)
        self._code_of = Reused(ClubLink.code)
        self._typed: str | None = None
        self._is_inviting = club.is_founder and len(club.view.members) == 1
        """The invitation then stays at the top while people scan it."""

    @property
    def title(self) -> str:
        return club_title(self._club)

    def opened(self) -> None:
        self._qr.prepare()

    def draw(self) -> Node:
        club, header = self._club, page_header(self.title)
        more = h("a.button.quiet", _("More ways to play together"), href="#club")
        if club.membership.is_shut_out or club.membership.has_left:
            words = _("You have left this club.") if club.membership.has_left else shut_out_words()
            return h("main.page.narrow", header, h("p.notice", words, role="status"), more)
        ways_out = h("div.actions", more, button(_("Leave the club"), self._leave, kind="quiet"))
        if club.is_full:
            words = _("This club is full. You will get the next place that is given up.")
            return h("main.page.narrow", header, h("p.notice", words, role="status"), ways_out)
        games, invites = (
            ClubGames(self._app, self._life, club),
            self._is_inviting and not club.view.robin,
        )
        invitation = self._draw_invitation(is_main=len(club.view.members) == 1)
        first = invites and invitation, games.draw_own_games(), games.draw_robin()
        return h(
            "main.page.club",
            header,
            self._draw_trouble(),
            h("div.stack", first, games.draw_tables(), key="games"),
            h(
                "div.stack",
                self._draw_members(games.names),
                not invites and invitation,
                key="people",
            ),
            ways_out,
            data_delivery="sent" if club.is_sent else "unsent",
        )

    def _draw_trouble(self) -> Child:
        club, pool = self._club, self._life.play.pool
        if club.has_newer_member:
            words = _("A member has a newer Flipside. Reload the page to update.")
            return h("p.notice", words, role="status")
        if words := trouble_words(pool, self._life.device):
            details = button(_("Details"), partial(self._app.open_dialog, RelaysDialog(pool)))
            return h("div.notice.device", h("span", words, role="status"), details)
        is_lost = not club.view.charter and not club.has_caught_up
        return is_lost and h("p.notice", _("Connecting…"), role="status")

    def _draw_invitation(self, *, is_main: bool) -> Node:
        club = self._club
        code = self._code_of(club.link._replace(title=given_title(club)))
        url, kind = self._app.address_of({"club": code}), "primary" if is_main else ""
        link = (
            link_field(url, data_invite=True),
            self._clipboard.button(_("Copy link"), url, kind=kind),
        )
        return h(
            "section.box.lobby-card",
            h("h2", _("Invite")),
            self._qr.draw(url),
            h("div.stack.lobby-link", link),
            h(
                "div.stack.lobby-people",
                h("p.small", _("Anyone with this link can join, up to {most}.", most=MAX_MEMBERS)),
                club.is_founder and self._draw_title_field(),
            ),
            key="invitation",
        )

    def _draw_title_field(self) -> Node:
        value = self._club.view.title if self._typed is None else self._typed
        field = h("input", type="text", value=value, maxlength=MAX_NAME_LENGTH, on_input=self._type)
        return h("label.field", _("The club’s name"), field)

    def _type(self, title: str) -> None:
        def tell_others() -> None:
            if self._typed == title:
                self._club.say({Topic.TITLE: short_name(title)})

        self._typed = title
        self._app.host.later(TYPING_SECONDS, self._app.background(tell_others))

    def _draw_members(self, names: dict[str, str]) -> Node:
        app, club, view = self._app, self._club, self._club.view

        def draw(key: str) -> Node:
            wins, draws, losses = view.record_against(key)
            facts = [
                key == club.key and pgettext("among members", "You"),
                key == view.founder and _("Founder"),
                wins + draws + losses > 0
                and _(
                    "Your wins: {wins} · draws: {draws} · losses: {losses}",
                    wins=wins,
                    draws=draws,
                    losses=losses,
                ),
            ]
            label, more = (
                _("More for {name}", name=names[key]),
                partial(open_member, app, self._life, club, key),
            )
            return h(
                "li.device",
                h(
                    "span",
                    h("b", h("bdi", names[key])),
                    h("small", " · ".join(map(str, filter(None, facts)))),
                ),
                key != club.key and icon_button("menu", label, more),
                data_member=True,
                key=key,
            )

        return h(
            "section.box.stack",
            h("h2", _("Members")),
            h("ul.members", map(draw, view.members)),
            name_field(app.settings.name, partial(app.change_setting, "name")),
            key="members",
        )

    def _leave(self) -> None:
        def leave() -> None:
            self._life.leave(self._club)
            self._app.go({"club": ""}, replace=True)

        if self._club.is_founder:
            why = _("The club goes on, but nobody else can remove a member or start a round robin.")
        else:
            why = _("Your games stay in your library. The club’s link lets you come back.")
        confirm(self._app, _("Leave the club"), why, Action("close", _("Leave the club"), leave))
