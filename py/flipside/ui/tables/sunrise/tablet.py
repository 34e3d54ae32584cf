"""The tablet by the hand: it reads out a card, a lane, a move or a combat, and confirms moves."""

from flipside.games.sunrise import aids, events
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.combat import Fight, Verdict
from flipside.games.sunrise.events import card_names, signed
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Phase
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.tables.sunrise import sheets, words
from flipside.ui.tables.sunrise.draft import Action, Picks, Spot
from flipside.ui.tables.sunrise.pieces import art, heading
from flipside.ui.tables.sunrise.seats import Inform
from flipside.ui.tables.sunrise.sight import Buttons, Sight

VERDICTS = {
    Verdict.TIED: "Equal totals: a draw",
    Verdict.ECLIPSED: "Eclipse: too wide a gap, so a draw",
    Verdict.HIGHER: "The higher total wins",
    Verdict.LOWER: "Osiris: the lower total wins",
}


def draw_tablet(sight: Sight, button: Buttons, inform: Inform) -> Node:
    can_play = sight.draft.offer and sight.reading is None and sight.scene.can_move
    cancel = "Cancel" if sight.reading is None else "Close"
    return h(
        "div.ss-tablet",
        _content(sight, inform),
        button(Action.CANCEL, ".ss-cancel", icon("close"), h("span", cancel), aria_label=cancel)
        if sight.can_cancel
        else None,
        button(Action.CONFIRM, ".ss-button.ss-primary", "Play") if can_play else None,
    )


def _content(sight: Sight, inform: Inform) -> Node:
    if sight.fighting is not None:
        return _combat(sight, sight.forecasts[sight.fighting].fight)
    if sight.reading is not None:
        return reading(sight, sight.reading)
    if sight.draft.picks.card:
        return _move(sight, sight.draft.picks)
    if sight.suggested.slot and not sight.scene.can_move:
        return _text(_placing(sight.suggested), words.effect(sight, sight.suggested))
    if sight.is_exchanging:
        who = "stays secret this round" if sight.table.swap_is_secret else "is shown to the enemy"
        return _text(
            h("strong", "The exchange"),
            f"Tap a card to read it. You may swap one for a new card. Your discard {who}.",
        )
    if owed := sight.table.owed:
        return _text(
            h("strong", "After Isis"),
            f"The next card from the deck must be played in lane {owed.lane + 1}.",
        )
    if sight.scene.aids and sight.table.phase is Phase.PLAY:
        return _unseen(sight, inform)
    return _text(
        h("strong", f"First to deal {DAMAGE_TO_WIN} damage wins"),
        "Tap any card or pyramid to read it.",
    )


def _text(title: Node, *body: Child) -> Node:
    return h("p.ss-text", title, " ", h("span", body))


def reading(sight: Sight, spot: Spot) -> Node:
    if isinstance(spot, str):
        return _text(heading(spot, _by_lane(sight, spot)), CARDS[spot].text)
    if isinstance(spot, int):
        return _lane(sight, spot)
    assert isinstance(spot, Slot)
    placed = sight.board.at(spot)
    if placed is None or placed.card is None:
        guess = f"By the count: {words.odds(sight, spot)}." if sight.scene.aids else None
        return _text(h("strong", "A face-down card"), guess or "It turns up in combat.")
    text = CARDS[placed.card].text
    if placed.silenced:
        return _text(
            heading(placed.card),
            "Silenced. ",
            h("s", text) if CARDS[placed.card].in_combat else "It keeps its power.",
        )
    return _text(heading(placed.card), "Hidden from the enemy. " * placed.face_down, text)


def _by_lane(sight: Sight, card: str) -> str:
    """A held card's power in each lane, unless its landing places show that already."""
    is_shown = sight.draft.picks.card == card and sight.draft.landings
    if is_shown or not sight.scene.aids or not CARDS[card].times_value:
        return ""
    powers = aids.power_by_lane(sight.view, card)
    return f" ({', '.join('full' if power is None else signed(power) for power in powers)})"


def _lane(sight: Sight, lane: int) -> Node:
    holder = sight.table.control[lane]
    control = {None: "nobody's", sight.view.seat: "yours"}.get(holder, "the enemy's")
    title = h(
        "strong", f"Lane {lane + 1} ", h("small", f"worth {sight.table.values[lane]} · {control}")
    )
    if sight.shows_sums(lane):
        return _text(title, words.standing(sight, lane))
    return _text(title, "Win a lane to control it. Win it again to deal damage.")


def _placing(picks: Picks) -> Node:
    assert picks.card and picks.slot
    return h("strong", f"{CARDS[picks.card].name} to lane {picks.slot.lane + 1}")


def _move(sight: Sight, picks: Picks) -> Node:
    assert picks.card
    if picks.slot is None:
        return reading(sight, picks.card)
    title = _placing(picks)
    if sight.view.drawn:
        title = h(
            "strong",
            f"You drew {CARDS[picks.card].name} ",
            h("small", f"for lane {picks.slot.lane + 1}"),
        )
    return _text(title, words.effect(sight, picks) if sight.draft.offer else words.question(sight))


def _unseen(sight: Sight, inform: Inform) -> Node:
    cards = aids.unseen(sight.view)
    return h(
        "button.ss-unseen",
        h("strong", "Still unseen ", h("small", "tap to read")),
        h("span", map(art, cards)),
        type="button",
        aria_label=f"Still unseen: {card_names(cards) or 'nothing'}",
        on_click=lambda: inform("Still unseen", sheets.unseen(sight)),
    )


def _combat(sight: Sight, fight: Fight) -> Node:
    """Once the sums are shown, they stay in view until the lane is done."""
    event, seat = sight.scene.event, sight.view.seat
    lane = f"Lane {fight.lane + 1}"
    if isinstance(event, events.LaneTurnedUp):
        return _text(h("strong", lane), "The hidden cards turn up.")
    if isinstance(event, events.LaneValued):
        steps = [f"{CARDS[card].name} makes it {signed(value)}" for card, value in fight.changes]
        return _text(h("strong", f"{lane} is worth {fight.base}"), f"But {', then '.join(steps)}.")
    is_decided = not isinstance(event, events.LaneTotalled)
    rows = [
        h(
            "span.ss-sum",
            h("bdi", sight.scene.names[side]),
            h("span", sheets.sum_in_words(fight, side)),
            classes=[is_decided and fight.winner == side and "ss-ahead"],
        )
        for side in (1 - seat, seat)
    ]
    return h("p.ss-text", h("strong", _headline(sight, fight)), rows)


def _headline(sight: Sight, fight: Fight) -> str:
    event = sight.scene.event
    if isinstance(event, events.DamageDealt):
        return f"{CARDS[event.card].name}: 1 extra damage" if event.card else "Lane held: 1 damage"
    if isinstance(event, events.ControlTaken):
        return "The winner takes control"
    if isinstance(event, events.LaneDecided):
        return VERDICTS[fight.verdict]
    return f"Lane {fight.lane + 1}, with V = {signed(fight.value)}"
