"""Leads a player through their games of a round robin."""

from collections.abc import Mapping
from functools import partial

from flipside.clubs.club import ClubCopy
from flipside.clubs.robin import RobinGame
from flipside.clubs.tables import TableState
from flipside.core.language import _
from flipside.online.invitation import Invitation
from flipside.online.status import GamePhase
from flipside.ui.kit.sounds import Cue
from flipside.ui.kit.widgets import Action
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.leaving import way_out
from flipside.ui.online.play import OnlinePlay
from flipside.ui.online.summons import tell_of_arrival
from flipside.ui.shell.app import App


class Usher:
    def __init__(self, app: App, play: OnlinePlay) -> None:
        self.games: Mapping[str, FollowedGame] = {}
        """All that the page follows."""
        self._app, self._play = app, play
        self._awaited: set[str] = set()
        """Those that the player has come to, and the opponent has not."""

    def sit(self, club: ClubCopy, invitation: Invitation) -> None:
        self._play.join(followed := self._play.visit(invitation), club.signer)
        followed.act(lambda: None)

    def come_to(self, club: ClubCopy) -> list[tuple[RobinGame, FollowedGame]]:
        """The games without a result at which the player has sat down."""
        copies = ((game, self.games.get(game.id)) for game in club.view.games_left(club.key))
        return [(game, copy) for game, copy in copies if copy and copy.has_key]

    def next_games(self, club: ClubCopy) -> list[RobinGame]:
        """In one evening there is one at most."""
        view, come_to = club.view, dict(self.come_to(club))
        if not (view.robin and view.robin.is_one_evening):
            return [game for game in view.games_left(club.key) if game not in come_to]
        is_free = all(each.status.phase is GamePhase.LOBBY for each in come_to.values())
        game = view.next_of_the_evening({game.id for game in come_to})
        return [game] if game and is_free else []

    def begin(self, club: ClubCopy) -> None:
        for game in self.next_games(club):
            self._awaited.add(game.id)
            self.sit(club, game.invitation)

    def withdraw(self, club: ClubCopy) -> None:
        for _game, followed in self.come_to(club):
            if way := way_out(followed):
                way.run()
        club.withdraw(club.key)

    def way_on(self, club: ClubCopy, followed: FollowedGame) -> Action:
        has_next = followed.has_ended and bool(self.next_games(club))

        def go() -> None:
            self._app.go({"club": club.link.id}, replace=True)
            if has_next:
                self.begin(club)

        return Action("again", _("Next game") if has_next else _("Standings"), go)

    def keep_up(self, club: ClubCopy, followed: FollowedGame) -> None:
        """Call with a copy that has caught up."""
        later, view = partial(self._play.device.later, 0), club.view
        if followed.status.phase is GamePhase.LOBBY:
            self._awaited.add(followed.id)
            if (result := view.results.get(followed.id)) and result.state is TableState.CALLED_OFF:
                later(self._app.background(partial(self._clear_away, followed)))
        elif followed.id in self._awaited:
            self._awaited.remove(followed.id)
            if view.robin and view.robin.is_one_evening and not followed.has_ended:
                later(self._app.background(partial(self._call_to, followed)))

    def _clear_away(self, followed: FollowedGame) -> None:
        """Its other player has dropped out. To leave it would be to forfeit it."""
        if followed.record:
            self._app.storage.online.close(followed.id)
            self._app.library.remove(followed.id)
            self._play.storage_changed()

    def _call_to(self, followed: FollowedGame) -> None:
        """A TV may be one of the player's paired devices."""
        app = self._app
        if app.link.get("view") == "tv" or self._play.is_shown(followed):
            return
        if "club" in app.link:
            app.sound(Cue.SCORE)
            app.go({"save": followed.id})
        else:
            tell_of_arrival(app, followed)
