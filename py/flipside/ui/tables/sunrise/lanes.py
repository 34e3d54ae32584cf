"""The three lanes: a pyramid on the horizon for each, with two slots on either side."""

from functools import cache, lru_cache, partial

from flipside.core.words import whose
from flipside.games.sunrise import aids, events
from flipside.games.sunrise.board import LANES, Placed, Slot
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.events import signed
from flipside.ui.kit.markup import Node, h
from flipside.ui.tables.sunrise import words
from flipside.ui.tables.sunrise.draft import Picks
from flipside.ui.tables.sunrise.pieces import art, faces
from flipside.ui.tables.sunrise.sight import Buttons, Sight

EMPTY_SLOT = h("span.ss-slot")
SCENERY = h(
    "div.ss-scenery",
    h("div.ss-sky", h("div.ss-dark", art("stars")), h("i.ss-sun"), h("i.ss-moon")),
)


def draw_lanes(sight: Sight, button: Buttons) -> Node:
    card = sight.draft.picks.card
    powers = aids.power_by_lane(sight.view, card) if card and sight.scene.aids else (None,) * 3
    is_aiming = any(slot in sight.draft.targets for slot in sight.draft.awaited)
    return h(
        "div.ss-lanes",
        [_lane(sight, button, lane, powers[lane]) for lane in LANES],
        classes=[is_aiming and "ss-aiming"],
    )


def _lane(sight: Sight, button: Buttons, lane: int, power: int | None) -> Node:
    def side(seat: int) -> Node:
        slots = [_slot(sight, button, Slot(seat, lane, place), power) for place in (0, 1)]
        return h("div.ss-side", slots)

    return h(
        "div.ss-lane",
        # A finger may land anywhere in the lane. The keyboard has the pyramid, to the same effect.
        h("div.ss-mat", on_click=partial(button.tap, lane)),
        side(1 - sight.view.seat),
        _pyramid(sight, button, lane),
        side(sight.view.seat),
        classes=[
            sight.fighting is not None
            and ("ss-fighting" if sight.fighting == lane else "ss-waiting"),
            lane == sight.reading and "ss-read",
        ],
        role="group",
        aria_label=f"Lane {lane + 1}",
    )


def _pyramid(sight: Sight, button: Buttons, lane: int) -> Node:
    seat, holder, base = sight.view.seat, sight.table.control[lane], sight.table.values[lane]
    forecast, shows_sums = sight.forecasts[lane], sight.shows_sums(lane)
    fight = forecast.fight
    totals = None
    if shows_sums and (fight.fighters or forecast.hidden):
        theirs = signed(fight.totals[1 - seat]) + "+?" * bool(forecast.hidden)
        sign = "hit" if forecast.damage and not sight.is_decided(lane) else "ahead"
        totals = [
            _total(theirs, "ss-theirs", sign if fight.winner == 1 - seat else None),
            _total(signed(fight.totals[seat]), "ss-mine", sign if fight.winner == seat else None),
        ]
    return button(
        lane,
        ".ss-middle",
        pyramid(lane, base, fight.value if shows_sums else base),
        None if holder is None else control_token(holder, holder == seat),
        totals,
        classes=[holder is not None and f"ss-{GODS[holder]}"],
        aria_label=words.lane_label(sight, lane),
        data_anchor=f"ss-lane-{lane}",
    )


@cache
def pyramid(lane: int, base: int, value: int) -> Node:
    worth = h(
        "b", h("small", "V"), signed(value), key=value, classes=[value != base and "ss-changed"]
    )
    was = None if value == base else h("s", base)
    return h("span.ss-pyramid", was, worth, h("i", f"Lane {lane + 1}"), aria_hidden=True)


@cache
def control_token(holder: int, is_mine: bool) -> Node:
    side = "ss-mine" if is_mine else "ss-theirs"
    return h("span.ss-token", art(GODS[holder]), classes=[side])


@lru_cache(maxsize=128)
def _total(number: str, side: str, sign: str | None) -> Node:
    """The side that is ahead wears a crown, or a burst if winning would deal damage."""
    return h(
        f"span.ss-total.{side}",
        sign and art(sign),
        number,
        classes=[sign and "ss-ahead", sign == "hit" and "ss-threat"],
        aria_hidden=True,
    )


def _slot(sight: Sight, button: Buttons, slot: Slot, power: int | None) -> Node:
    if placed := sight.board.at(slot):
        return h("span.ss-slot", _card(sight, button, slot, placed))
    if slot in sight.draft.open_slots and sight.scene.can_move:
        return h("span.ss-slot", _opening(sight, button, slot, power))
    if slot in sight.suggested.made:
        return h("span.ss-slot", h("span.ss-opening.ss-on-the-way", _arrow(sight.suggested, slot)))
    return EMPTY_SLOT


def _arrow(picks: Picks, slot: Slot) -> Node:
    """The way that a card comes to a slot: from the hand, or from Heka's lane."""
    if picks.target is None or slot == picks.slot:
        return art("down")
    return art("left" if slot.lane < picks.target.lane else "right")


def _opening(sight: Sight, button: Buttons, slot: Slot, power: int | None) -> Node:
    """An empty slot where the picked card, or Heka's target, may go."""
    draft, lane = sight.draft, slot.lane + 1
    if draft.destinations:
        label, content = f"Send it to lane {lane}", [_arrow(draft.picks, slot), h("i", "send")]
    else:
        label, content = f"Play to lane {lane}", [art("down")]
        if power is not None:
            label += f", with power {signed(power)}"
            content += [h("b", signed(power)), h("i", "power")]
    return button(
        slot,
        ".ss-opening",
        content,
        classes=[slot in draft.awaited and "ss-awaited", slot == draft.picks.to and "ss-picked"],
        aria_label=label,
        aria_pressed=slot == draft.picks.to if draft.destinations else None,
    )


def _card(sight: Sight, button: Buttons, slot: Slot, placed: Placed) -> Node:
    draft, scene = sight.draft, sight.scene
    is_mine, power = slot.seat == sight.view.seat, sight.power_at(slot)
    is_target = slot in draft.targets and scene.can_move
    label = f"{words.placed_label(sight, slot, placed)}, on {whose(scene.names[slot.seat])} side"
    if is_target:
        label = f"{words.verb(draft.picks.card)} {label}"
    is_latest = any(isinstance(e, events.Played) and e.token == placed.token for e in scene.recent)
    hidden, is_turning = is_mine and placed.face_down, _is_turning(sight, slot, placed)
    return button(
        slot,
        ".ss-card",
        faces(
            placed.card,
            None if power is None else signed(power),
            hidden=hidden,
            silenced=placed.silenced,
            turning=is_turning,
        ),
        _mark(sight, slot) if is_target else None,
        key=sight.piece(slot.seat, placed.card, placed.token),
        classes=[
            slot == draft.picks.slot and "ss-pending",
            slot in draft.awaited and "ss-awaited",
            slot == draft.picks.target and "ss-picked",
            slot == sight.reading and "ss-read",
            is_latest and not is_mine and "ss-latest",
            is_turning and "ss-turning",
            _is_striking(sight, placed) and "ss-striking",
        ],
        piece=sight.piece(slot.seat, placed.card, placed.token),
        data_from="ss-deck" if is_mine or placed.drawn else "ss-enemy-hand",
        aria_label=label[0].upper() + label[1:],
        aria_pressed=slot == draft.picks.target if is_target else None,
    )


def _mark(sight: Sight, slot: Slot) -> Node:
    """On a possible target a sight, and on the chosen one what will happen to it."""
    card, _, target, to = picks = sight.draft.picks
    if slot == target and to:
        return h("span.ss-mark", _arrow(picks, to))
    ability = CARDS[card].on_play if card and slot == target else None
    return h("span.ss-mark", art(ability.value if ability else "aim"))


def _is_turning(sight: Sight, slot: Slot, placed: Placed) -> bool:
    event = sight.scene.event
    if isinstance(event, events.Played):
        return event.slot == slot and slot.seat != sight.view.seat and not placed.face_down
    if isinstance(event, events.LaneTurnedUp):
        return slot in event.slots
    if isinstance(event, events.Silenced):
        return event.turned_up and event.slot == slot
    return isinstance(event, events.Revealed) and event.slot == slot


def _is_striking(sight: Sight, placed: Placed) -> bool:
    """Whether the event on show is this card's doing."""
    event = sight.scene.event
    if placed.card is None:
        return False
    if isinstance(event, events.LaneValued):
        return any(change.card == placed.card for change in event.fight.changes)
    return isinstance(event, events.DamageDealt) and event.card == placed.card
