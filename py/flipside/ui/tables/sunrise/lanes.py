"""The three lanes: a pyramid on the horizon for each, with two slots on either side."""

from functools import cache, lru_cache, partial

from flipside.core.language import _, pgettext
from flipside.games.sunrise import aids, events
from flipside.games.sunrise.board import LANES, Placed, Slot
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.combat import Fight
from flipside.games.sunrise.events import signed
from flipside.games.sunrise.table import Phase
from flipside.markup import Node, h
from flipside.ui.tables.sunrise import words
from flipside.ui.tables.sunrise.draft import Picks
from flipside.ui.tables.sunrise.draft_scene import Buttons, DraftScene
from flipside.ui.tables.sunrise.pieces import art, faces
from flipside.ui.tables.worded import cached_by_language, emphasised

SCENERY = h(
    "div.ss-scenery",
    h("div.ss-sky", h("div.ss-dark", art("stars")), h("i.ss-sun"), h("i.ss-moon")),
)


def draw_lanes(drafted: DraftScene, button: Buttons) -> Node:
    card = drafted.draft.picks.card
    powers = aids.power_by_lane(drafted.view, card) if card and drafted.scene.aids else (None,) * 3
    is_aiming = any(slot in drafted.draft.targets for slot in drafted.draft.awaited)
    return h(
        "div.ss-lanes",
        [_lane(drafted, button, lane, powers[lane]) for lane in LANES],
        classes=[is_aiming and "ss-aiming"],
    )


def _lane(drafted: DraftScene, button: Buttons, lane: int, power: int | None) -> Node:
    def side(seat: int) -> Node:
        slots = Slot(seat, lane, 0), Slot(seat, lane, 1)
        return h(
            "div.ss-side", [_place(slot, _filling(drafted, button, slot, power)) for slot in slots]
        )

    return h(
        "div.ss-lane",
        # A finger may land anywhere in the lane. The keyboard has the pyramid, to the same effect.
        h("div.ss-mat", on_click=partial(button.tap, lane)),
        _last_sums(drafted, lane) or side(1 - drafted.view.seat),
        _pyramid(drafted, button, lane),
        side(drafted.view.seat),
        classes=[
            drafted.fighting is not None
            and ("ss-fighting" if drafted.fighting == lane else "ss-waiting"),
            lane == drafted.reading and "ss-read",
        ],
        role="group",
        aria_label=words.lane_name(lane),
    )


def _last_sums(drafted: DraftScene, lane: int) -> Node | None:
    """Until the first card of a round is played, each lane shows how its last combat went."""
    recap = drafted.table.last_round
    if recap is None or drafted.table.phase is not Phase.EXCHANGE or drafted.scene.is_over:
        return None
    title = h("i", _("Round {round}", round=recap.round))
    sums = h("span.ss-last-sums", title, lane_sums(recap.fights[lane], drafted.view.seat))
    return h("div.ss-side", h("span.ss-slot"), h("span.ss-slot"), sums)


def lane_sums(fight: Fight, seat: int) -> Node:
    """The far side's above the near side's. The sheet on combat says the same in words."""

    def line(side: int) -> Node:
        terms = (signed(each.power) for each in fight.fighters if each.slot.seat == side)
        added, total = " + ".join(terms).replace("+ −", "− "), h("b", signed(fight.totals[side]))
        is_ahead = fight.winner == side and "ss-ahead"
        return h("span", art(GODS[side]), added, " =", total, classes=[is_ahead])

    return h("span.ss-sums", line(1 - seat), line(seat), aria_hidden=True)


def _pyramid(drafted: DraftScene, button: Buttons, lane: int) -> Node:
    seat, holder, base = drafted.view.seat, drafted.table.control[lane], drafted.table.values[lane]
    forecast, shows_sums = drafted.forecasts[lane], drafted.shows_sums(lane)
    fight = forecast.fight
    totals = None
    if shows_sums and (fight.fighters or forecast.hidden):
        signs = {fight.winner: drafted.sign_of_leader(lane)}
        totals = [
            _total(fight.totals[1 - seat], "ss-theirs", signs.get(1 - seat), forecast.hidden),
            _total(fight.totals[seat], "ss-mine", signs.get(seat), 0),
        ]
    return button(
        lane,
        ".ss-middle",
        pyramid(lane, base, fight.value if shows_sums else base),
        None if holder is None else control_token(holder, holder == seat),
        totals,
        classes=[holder is not None and f"ss-{GODS[holder]}"],
        aria_label=words.lane_label(drafted, lane),
        data_anchor=f"ss-lane-{lane}",
        data_spot=f"lane{lane + 1}",
    )


@cached_by_language
def pyramid(lane: int, base: int, value: int) -> Node:
    # Translators: a lane's value, on its pyramid. There is room for one short word.
    parts = emphasised(_("worth *{value}*", value=signed(value)))
    worth = [h("span", part) if isinstance(part, str) else part for part in parts if part]
    return h(
        "span.ss-pyramid",
        None if value == base else h("s", base),
        h("span.ss-worth", worth, key=value, classes=[value != base and "ss-changed"]),
        h("i", words.lane_name(lane)),
        aria_hidden=True,
    )


@cache
def control_token(holder: int, is_mine: bool) -> Node:
    side = "ss-mine" if is_mine else "ss-theirs"
    return h("span.ss-token", art(GODS[holder]), classes=[side])


@lru_cache(maxsize=128)
def _total(number: int, side: str, sign: str | None, hidden: int) -> Node:
    return h(
        f"span.ss-total.{side}",
        sign and art(sign),
        signed(number),
        h("span.ss-uncounted", "+", [art("unknown")] * hidden) if hidden else None,
        classes=[sign and "ss-ahead", sign == "hit" and "ss-threat"],
        aria_hidden=True,
    )


def _place(slot: Slot, filling: Node | None) -> Node:
    return h("span.ss-slot", filling, data_spot=slot)


def _filling(drafted: DraftScene, button: Buttons, slot: Slot, power: int | None) -> Node | None:
    if placed := drafted.board.at(slot):
        return _card(drafted, button, slot, placed)
    if slot in drafted.draft.open_slots and drafted.scene.can_move:
        return _opening(drafted, button, slot, power)
    if slot in drafted.suggested.made:
        return h("span.ss-opening.ss-on-the-way", _arrow(drafted.suggested, slot))
    return None


def _arrow(picks: Picks, slot: Slot) -> Node:
    """The way that a card comes to a slot: from the hand, or from Heka's lane."""
    if picks.target is None or slot == picks.slot:
        return art("down")
    return art("left" if slot.lane < picks.target.lane else "right")


def _opening(drafted: DraftScene, button: Buttons, slot: Slot, power: int | None) -> Node:
    """An empty slot where the picked card, or Heka's target, may go."""
    draft, lane = drafted.draft, slot.lane + 1
    if draft.destinations:
        label = _("Send it to lane {lane}", lane=lane)
        content = [_arrow(draft.picks, slot), h("i", pgettext("card", "send"))]
    elif power is None:
        label, content = _("Play to lane {lane}", lane=lane), [art("down")]
    else:
        label = _("Play to lane {lane}, with power {power}", lane=lane, power=signed(power))
        content = [art("down"), h("b", signed(power)), h("i", pgettext("card", "power"))]
    return button(
        slot,
        ".ss-opening",
        content,
        classes=[slot in draft.awaited and "ss-awaited", slot == draft.picks.to and "ss-picked"],
        aria_label=label,
        aria_pressed=slot == draft.picks.to if draft.destinations else None,
    )


def _card(drafted: DraftScene, button: Buttons, slot: Slot, placed: Placed) -> Node:
    draft, scene = drafted.draft, drafted.scene
    is_mine, power = slot.seat == scene.own_seat, drafted.power_at(slot)
    is_target = slot in draft.targets and scene.can_move
    label = words.slot_label(drafted, slot, placed, is_target=is_target)
    is_latest = any(
        isinstance(e, events.CardPlayed) and e.token == placed.token for e in scene.recent
    )
    hidden, is_turning = is_mine and placed.face_down, _is_turning(drafted, slot, placed)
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
        _mark(drafted, slot) if is_target else None,
        key=placed.token,
        classes=[
            slot == draft.picks.slot and "ss-pending",
            slot in draft.awaited and "ss-awaited",
            slot == draft.picks.target and "ss-picked",
            slot == drafted.reading and "ss-read",
            is_latest and not is_mine and "ss-latest",
            is_turning and "ss-turning",
            _is_striking(drafted, placed) and "ss-striking",
        ],
        piece=drafted.piece(slot.seat, placed.card, placed.token),
        data_from="ss-deck" if is_mine or placed.drawn else drafted.hand_of(slot.seat),
        aria_label=label,
        aria_pressed=slot == draft.picks.target if is_target else None,
    )


def _mark(drafted: DraftScene, slot: Slot) -> Node:
    """On a possible target a sight, and on the chosen one what will happen to it."""
    card, _slot, target, to = picks = drafted.draft.picks
    if slot == target and to:
        return h("span.ss-mark", _arrow(picks, to))
    ability = CARDS[card].on_play if card and slot == target else None
    return h("span.ss-mark", art(ability.value if ability else "aim"))


def _is_turning(drafted: DraftScene, slot: Slot, placed: Placed) -> bool:
    event = drafted.scene.event
    if isinstance(event, events.CardPlayed):
        return event.slot == slot and slot.seat != drafted.scene.own_seat and not placed.face_down
    if isinstance(event, events.LaneTurnedUp):
        return slot in event.slots
    if isinstance(event, events.Silenced):
        return event.turned_up and event.slot == slot
    return isinstance(event, events.Revealed) and event.slot == slot


def _is_striking(drafted: DraftScene, placed: Placed) -> bool:
    """Whether the event on show is this card's doing."""
    event = drafted.scene.event
    if placed.card is None:
        return False
    if isinstance(event, events.LaneValued):
        return any(change.card == placed.card for change in event.fight.changes)
    return isinstance(event, events.DamageDealt) and event.card == placed.card
