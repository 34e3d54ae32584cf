"""Details that open in a dialog: the unseen cards, the discards, and the last combat."""

from collections.abc import Callable, Sequence

from flipside.core.language import _
from flipside.core.words import sentences
from flipside.games.sunrise import events, hidden
from flipside.games.sunrise.board import Board
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.combat import Fight
from flipside.games.sunrise.events import signed
from flipside.games.sunrise.table import Phase, Recap
from flipside.markup import Child, Node, h
from flipside.ui.tables.contract import Live
from flipside.ui.tables.sunrise import words
from flipside.ui.tables.sunrise.draft import Picks
from flipside.ui.tables.sunrise.draft_scene import DraftScene
from flipside.ui.tables.sunrise.pieces import art, entry, picture
from flipside.ui.tables.sunrise.signs import full_key


def live(sheet: Callable[[DraftScene], Child]) -> Live:
    """The enemy may move while a sheet is open."""
    return lambda scene: sheet(DraftScene(scene, Picks()))


def unseen(drafted: DraftScene) -> Child:
    places = sentences([words.cards_out_of_sight(drafted), _("Any others lie face down.")])
    return [
        h("h3", _("Still unseen")),
        h("p", places),
        h("ul.ss-entries", map(entry, hidden.unseen(drafted.view))),
    ]


def cards_and_signs(drafted: DraftScene) -> Child:
    return [
        unseen(drafted) if drafted.scene.aids else None,
        h("h3", _("Signs")),
        full_key(),
        [h("h3", _("Your hand")), h("ul.ss-entries", map(entry, drafted.view.hand))]
        if drafted.view.hand
        else None,
    ]


def discards(drafted: DraftScene) -> Child:
    items = [
        h(
            "li",
            picture(discard.card),
            h(
                "span",
                h("strong", words.discard_label(drafted, discard)),
                h(
                    "span",
                    CARDS[discard.card].text if discard.card else _("Only its owner saw it."),
                ),
            ),
        )
        for discard in drafted.table.discards
    ]
    return [
        h("ul.ss-entries", items) if items else h("p", _("Nothing has been discarded this round.")),
        unseen(drafted) if drafted.scene.aids else None,
    ]


def latest_combat(drafted: DraftScene) -> Recap | None:
    table = drafted.table
    if table.phase is Phase.OVER:
        return Recap(table.round, table.board, table.fights)
    return table.last_round


def combat(drafted: DraftScene, recap: Recap) -> Child:
    seat, names = drafted.view.seat, drafted.scene.names
    return [lane_working(fight, recap.board, names, seat) for fight in recap.fights]


def lane_working(fight: Fight, board: Board, names: Sequence[str], seat: int) -> Node:
    """A lane's cards and sums, with `seat` on the left, and how it ended."""
    strikes = [_("{card}: 1 extra damage.", card=CARDS[card].name) for card in fight.strikes]
    return h(
        "figure.ss-working",
        h("p", events.LaneValued(fight).words(names)),
        h("div", [_side(fight, board, names[side], side) for side in (seat, 1 - seat)]),
        h("figcaption", sentences([events.LaneDecided(fight).words(names), *strikes])),
    )


def _side(fight: Fight, board: Board, name: str, seat: int) -> Node:
    cards = []
    for slot, card, power in fight.fighters:
        if slot.seat == seat and (placed := board.at(slot)):
            cards.append(picture(card, signed(power), silenced=placed.silenced))
    return h(
        "div",
        h("bdi", name),
        h("div", cards),
        h("span.unseen", sum_in_words(fight, seat)),
        h(
            "b",
            art("ahead") if fight.winner == seat else None,
            " + ".join(signed(each.power) for each in fight.fighters if each.slot.seat == seat),
            f" = {signed(fight.totals[seat])}",
            aria_hidden=True,
        ),
    )


def sum_in_words(fight: Fight, seat: int) -> str:
    terms = [
        f"{CARDS[card].name} {signed(power)}"
        for slot, card, power in fight.fighters
        if slot.seat == seat
    ]
    return f"{' + '.join(terms)} = {signed(fight.totals[seat])}"
