"""An online game that this page is following, whether or not it is on show."""

from collections.abc import Callable

from flipside.online.invitation import OPEN
from flipside.online.message import Reaction
from flipside.online.player import LEAVE, Player
from flipside.online.relay import Reach, Relays
from flipside.online.room import Room
from flipside.online.standing import Motion
from flipside.ui.library.game import SavedGame
from flipside.ui.online.mirror import Mirror
from flipside.ui.online.stored import StoredDrawer
from flipside.ui.shell.app import App
from flipside.ui.shell.thinker import Thinker

COMPUTER_EFFORT = 8000
"""About a second in a browser. It is counted, not timed, so every device finds the same move."""


class OnlineGame:
    """It calls `changed` when it has signed a computer's move."""

    def __init__(
        self,
        app: App,
        room: Room,
        drawer: StoredDrawer,
        relays: Relays,
        changed: Callable[[], None],
    ) -> None:
        self.id = room.invitation.identity
        self.room, self.drawer = room, drawer
        self.player = Player(room)
        self.mirror = Mirror(app.library, self.player)
        self._app, self._relays, self._changed = app, relays, changed
        self._thinker = Thinker(app.host, app.messages, app.background)
        self._thought_about = ""
        self._news: object = None
        self._reactions = self._latest_reactions()

    @property
    def game(self) -> SavedGame:
        return self.mirror.saved

    @property
    def title(self) -> str:
        return self.game.match.game.title

    @property
    def reach(self) -> Reach:
        return self._relays.reach(self.room)

    @property
    def has_caught_up(self) -> bool:
        return self._relays.has_caught_up(self.room)

    @property
    def has_lost_seat(self) -> bool:
        seating = self.room.ledger.seating
        return self.player.seat is None and seating.is_final and not seating.is_contested

    @property
    def open_motions(self) -> list[Motion]:
        """One refusal ends a motion for everyone."""
        return [motion for motion in self.room.standing.motions if not motion.declined]

    @property
    def needs_player(self) -> bool:
        """Whether others are waiting for this person's move, or for their answer."""
        standing, seat = self.room.standing, self.player.seat
        if standing.dispute:
            return seat in standing.voters and seat not in standing.dispute.chosen
        is_asked = any(seat in motion.undecided for motion in self.open_motions)
        is_anyone_there = standing.seating.is_full
        return is_anyone_there and (self.player.is_to_move or (is_asked and self.player.is_playing))

    @property
    def lacks_someone(self) -> bool:
        """Whether someone has yet to join. The host of an open table has, heard from or not."""
        ledger, invitation = self.room.ledger, self.room.invitation
        if OPEN in invitation.seats:
            return not ledger.seating.is_full
        standing = self.room.standing
        seats = enumerate(invitation.seats)
        return not all(standing.level_of(seat) or ledger.latest(key) for seat, key in seats)

    def take_reactions(self) -> list[tuple[int, str]]:
        """The seats that have reacted since this was last asked, or since the page loaded."""
        latest = self._latest_reactions()
        seen, self._reactions = self._reactions, latest
        return [(seat, each.kind) for seat, each in latest.items() if each != seen.get(seat)]

    def _latest_reactions(self) -> dict[int, Reaction]:
        ledger = self.room.ledger
        newest = enumerate(map(ledger.latest, ledger.seating.seats))
        return {s: n.message.reaction for s, n in newest if n and n.message.reaction}

    @property
    def leavers(self) -> list[int]:
        """The people still playing who have gone on by link."""
        return [s for s in self.player.seats_that_said(LEAVE) if not self.room.standing.level_of(s)]

    @property
    def has_news(self) -> bool:
        """Most of what relays say changes nothing, and must not cost a redraw."""
        return self._news != self._latest_news()

    def _latest_news(self) -> object:
        ledger = self.room.ledger
        ids = [signed.event.id for signed in ledger]
        return ids, ledger.has_newer_player, self.room.is_delivered, self.reach, self.has_caught_up

    def take_in_news(self) -> None:
        self._news = self._latest_news()
        self.mirror.update()
        self._think_for_computer()

    def _think_for_computer(self) -> None:
        level, head = self.player.computer_to_move, self.room.standing.head
        # Another device may have thought of it long ago.
        if level is None or self._thought_about == head.name or self.reach is Reach.CONNECTING:
            return
        self._thought_about = head.name

        def sign(move: str) -> None:
            self._thought_about = ""
            self.player.move_for_computer(move, head.name)
            self._changed()

        invitation, view = self.room.invitation, head.state.view(head.state.mover or 0)
        seed = invitation.seed_for("computer")
        self._thinker.ask(
            view.game, "move", sign, view=view, level=level, effort=COMPUTER_EFFORT, seed=seed
        )
