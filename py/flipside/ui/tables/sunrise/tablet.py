"""The tablet by the hand: it reads out a card, a lane, a move or a combat, and confirms moves."""

from flipside.core.language import N_, _, pgettext
from flipside.core.words import sentences
from flipside.games.sunrise import aids, events
from flipside.games.sunrise.board import LANES, Slot
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.combat import Fight, Verdict
from flipside.games.sunrise.events import signed
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Phase
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.tables.looking import details_button
from flipside.ui.tables.sunrise import sheets, words
from flipside.ui.tables.sunrise.draft import Action, Picks, Spot
from flipside.ui.tables.sunrise.gists import gist
from flipside.ui.tables.sunrise.pieces import art, heading
from flipside.ui.tables.sunrise.seats import Inform
from flipside.ui.tables.sunrise.sight import Buttons, Sight
from flipside.ui.tables.sunrise.signs import brief_key

VERDICTS = {
    Verdict.TIED: N_("Equal totals: a draw"),
    Verdict.ECLIPSED: N_("Eclipse: too wide a gap, so a draw"),
    Verdict.HIGHER: N_("The higher total wins"),
    Verdict.LOWER: N_("Osiris: the lower total wins"),
}
ROOMY_HAND = 4
"""On a phone, the gists of a larger hand leave no line for the unseen cards."""


def draw_tablet(sight: Sight, button: Buttons, inform: Inform) -> Node:
    can_play = sight.draft.offer and sight.reading is None and sight.scene.can_move
    cancel = _("Cancel") if sight.reading is None else _("Close")
    return h(
        "div.ss-tablet",
        _content(sight, inform),
        button(Action.CANCEL, ".ss-cancel", icon("close"), h("span", cancel), aria_label=cancel)
        if sight.can_cancel
        else None,
        button(Action.CONFIRM, ".ss-button.ss-primary", pgettext("card", "Play"))
        if can_play
        else None,
    )


def _content(sight: Sight, inform: Inform) -> Node:
    picks = sight.suggested
    if sight.fighting is not None:
        return _combat(sight, sight.forecasts[sight.fighting].fight)
    if sight.reading is not None:
        return reading(sight, sight.reading)
    if sight.draft.picks.card:
        return _move(sight, sight.draft.picks)
    if picks.card and picks.slot and not sight.scene.can_move:
        return _text(h("strong", words.placing(picks.card, picks.slot)), words.effect(sight, picks))
    if owed := sight.table.owed:
        return _text(
            h("strong", _("After Isis")),
            _("The next card from the deck must be played in lane {lane}.", lane=owed.lane + 1),
        )
    if sight.table.phase in (Phase.EXCHANGE, Phase.PLAY):
        return _summary(sight, inform)
    return _text(
        h("strong", _("First to deal {goal} damage wins", goal=DAMAGE_TO_WIN)),
        _("Win a lane to control it. Win it again to deal damage."),
    )


def _text(title: Node, *body: Child) -> Node:
    return h("p.ss-text", title, " ", h("span", body))


def reading(sight: Sight, spot: Spot) -> Node:
    if isinstance(spot, str):
        return _text(heading(spot, *_by_lane(sight, spot)), CARDS[spot].text)
    if isinstance(spot, int):
        return _lane(sight, spot)
    assert isinstance(spot, Slot)
    placed = sight.board.at(spot)
    if placed is None or placed.card is None:
        guess = words.odds(sight, spot) if sight.scene.aids else _("It turns up in combat.")
        return _text(h("strong", _("A face-down card")), guess)
    text = CARDS[placed.card].text
    if placed.silenced:
        text = _("Silenced: it keeps its power, but has no ability in combat.")
    elif placed.face_down:
        text = sentences([_("Hidden from the enemy."), text])
    return _text(heading(placed.card), text)


def _by_lane(sight: Sight, card: str) -> list[str]:
    """A held card's power in each lane, unless its landing places show that already."""
    is_shown = sight.draft.picks.card == card and sight.draft.landings
    if is_shown or not sight.scene.aids or not CARDS[card].times_value:
        return []
    powers = aids.power_by_lane(sight.view, card)
    return [" / ".join("–" if power is None else signed(power) for power in powers)]


def _lane(sight: Sight, lane: int) -> Node:
    title = h("strong", words.lane_name(lane), " ", h("small", words.control(sight, lane)))
    if sight.shows_sums(lane):
        return _text(title, words.standing(sight, lane))
    return _text(title, _("Win a lane to control it. Win it again to deal damage."))


def _move(sight: Sight, picks: Picks) -> Node:
    assert picks.card
    if picks.slot is None:
        return reading(sight, picks.card)
    drawn = sight.view.drawn is not None and (" ", h("small", _("just drawn")))
    return _text(
        h("strong", words.placing(picks.card, picks.slot), drawn),
        words.effect(sight, picks) if sight.draft.offer else words.question(sight),
    )


def _summary(sight: Sight, inform: Inform) -> Node:
    """While nothing is picked: what the hand's cards do, the signs in use, and what is unseen."""
    hand, has_aids = sight.view.hand, sight.scene.aids
    title = _("Cards and signs")
    unseen = aids.unseen(sight.view) if has_aids else ()
    return details_button(
        ".ss-summary",
        lambda: inform(title, sheets.live(sheets.cards_and_signs)),
        h("span.ss-gists", [h("span", art(card), h("span", gist(card))) for card in hand]),
        h("span.ss-unseen", h("b", _("Still unseen")), map(art, unseen)) if unseen else None,
        _footnote(sight),
        classes=[len(hand) > ROOMY_HAND and "ss-full-hand"],
        aria_label=sentences([words.still_unseen(sight) if has_aids else "", title]),
    )


def _footnote(sight: Sight) -> Node:
    if sight.is_exchanging and sight.table.swap_is_secret:
        return h("span.ss-key", _("Your discard stays secret this round."))
    if sight.is_exchanging:
        return h("span.ss-key", _("Your discard is shown to the enemy."))
    signs = {sight.sign_of_leader(lane) for lane in LANES}
    if any(forecast.hidden for forecast in sight.forecasts):
        signs.add("unknown")
    if sight.scene.aids and any(signs):
        return brief_key(signs)
    return h("span.ss-key", h("span", art("value"), _("stands for the lane’s value")))


def _combat(sight: Sight, fight: Fight) -> Node:
    """Once the sums are shown, they stay in view until the lane is done."""
    event, seat = sight.scene.event, sight.view.seat
    title = h("strong", words.lane_name(fight.lane))
    if isinstance(event, events.LaneTurnedUp):
        return _text(title, _("The hidden cards turn up."))
    if isinstance(event, events.LaneValued):
        return _text(title, event.words(sight.scene.names))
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
    if isinstance(event, events.DamageDealt) and event.card:
        return _("{card}: 1 extra damage.", card=CARDS[event.card].name)
    if isinstance(event, events.DamageDealt):
        return _("Lane held: 1 damage.")
    if isinstance(event, events.ControlTaken):
        return _("The winner takes control")
    if isinstance(event, events.LaneDecided):
        return _(VERDICTS[fight.verdict])
    return _("Lane {lane}, worth {base}.", lane=fight.lane + 1, base=signed(fight.value))
