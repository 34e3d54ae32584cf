"""What the invitation, the lobby and the table have in common."""

from collections.abc import Sequence

from flipside.core.language import _, pgettext
from flipside.core.words import sentences
from flipside.online.invitation import OPEN
from flipside.ui.dialogs.friend import what_relays_see
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Node, h
from flipside.ui.online.game import OnlineGame
from flipside.ui.online.mirror import distinct, seats_of
from flipside.ui.players.people import LEVEL_NAMES, names_of


def names_at(game: OnlineGame) -> Sequence[str]:
    """Also for someone who has no seat, and so no saved game."""
    player = game.player
    return names_of(game.room.invitation.game, seats_of(player), distinct(player.names))


def draw_seats(game: OnlineGame) -> Node:
    names = names_at(game)

    def draw(seat: int, sitter: str) -> Node:
        if sitter == OPEN:
            return h("li.free", icon("plus"), pgettext("a seat", "Free"), key=seat)
        level = sitter in LEVEL_NAMES and h("small", _(LEVEL_NAMES[sitter]))
        return h("li", not level and icon("check"), h("bdi", names[seat]), level, key=seat)

    sitters = enumerate(game.room.ledger.seating.seats)
    return h("ul.lobby-seats", (draw(*each) for each in sitters), aria_live="polite")


def draw_small_print(game: OnlineGame) -> Node:
    privacy = what_relays_see()
    trust = _("Card games are played on trust: every device knows the deal.")
    return h("p.small", sentences([privacy, trust if game.game.match.game.has_chance else ""]))
