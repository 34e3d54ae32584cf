"""What the invitation and the lobby have in common."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _, pgettext
from flipside.core.words import sentences
from flipside.markup import Child, Node, h
from flipside.online.invitation import Invitation
from flipside.online.status import SeatStatus
from flipside.ui.dialogs.friend import what_relays_see
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import icon_button
from flipside.ui.online.followed import FollowedGame
from flipside.ui.players.people import LEVEL_NAMES


def draw_seats(followed: FollowedGame, remove: Callable[[int], None] | None = None) -> Child:
    names, status, invitation = followed.saved.names, followed.status, followed.invitation

    def draw(number: int, seat: SeatStatus) -> Node:
        if seat.is_open:
            return h("li.free", icon("plus"), pgettext("a seat", "Free"), key=number)
        is_person = seat.has_joined or not seat.level
        if not is_person and seat.level:
            level = h("small", _(LEVEL_NAMES[seat.level]))
            return h("li", h("bdi", names[number]), level, key=number)
        is_host, name = invitation.seats[number] == invitation.host, names[number]
        if not seat.name and number != status.seat:
            name = pgettext("of a table", "Host") if is_host else pgettext("at a table", "Guest")
        label = _("Remove {name}", name=name)
        return h(
            "li",
            seat.has_joined and icon("check"),
            h("bdi", name),
            remove and not is_host and icon_button("close", label, partial(remove, number)),
            key=number,
            classes=[not seat.has_joined and "free"],
        )

    seats = h("ul.lobby-seats", map(draw, range(len(names)), status.seats), aria_live="polite")
    return seats, invitation.clock and h("p", clock_words(invitation))


def clock_words(invitation: Invitation) -> str:
    return _("Clock: {time}", time=invitation.clock.words) if invitation.clock else ""


def draw_small_print(followed: FollowedGame) -> Node:
    has_cards = followed.saved.match.game.has_chance
    deal = _("Your devices shuffle together, so nobody can see or choose the deal.")
    return h("p.small", sentences([what_relays_see(), deal if has_cards else ""]))
