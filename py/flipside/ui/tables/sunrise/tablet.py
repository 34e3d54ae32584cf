"""The tablet by the hand: it reads out a card, a lane, a move or a combat, and confirms moves."""

from flipside.core.language import N_, _, pgettext
from flipside.core.words import sentences
from flipside.games.sunrise import aids, events, hidden
from flipside.games.sunrise.board import LANES, Slot
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.combat import Fight, Outcome
from flipside.games.sunrise.events import signed
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Phase
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.tables.looking import details_button
from flipside.ui.tables.sunrise import sheets, words
from flipside.ui.tables.sunrise.draft import Command, Picks, Spot
from flipside.ui.tables.sunrise.draft_scene import Buttons, DraftScene
from flipside.ui.tables.sunrise.gists import gist
from flipside.ui.tables.sunrise.lanes import lane_sums
from flipside.ui.tables.sunrise.pieces import art, heading
from flipside.ui.tables.sunrise.seats import Inform
from flipside.ui.tables.sunrise.signs import brief_key

VERDICTS = {
    Outcome.TIED: N_("Equal totals: a draw"),
    Outcome.ECLIPSED: N_("Eclipse: too wide a gap, so a draw"),
    Outcome.HIGHER: N_("The higher total wins"),
    Outcome.LOWER: N_("Osiris: the lower total wins"),
}
ROOMY_HAND = 4
"""On a phone, the gists of a larger hand leave no line for the unseen cards."""


def draw_tablet(vantage: DraftScene, button: Buttons, inform: Inform) -> Node:
    can_play = vantage.draft.offer and vantage.reading is None and vantage.scene.can_move
    cancel = _("Cancel") if vantage.reading is None else _("Close")
    return h(
        "div.ss-tablet",
        _content(vantage, inform),
        button(Command.CANCEL, ".ss-cancel", icon("close"), h("span", cancel), aria_label=cancel)
        if vantage.can_cancel
        else None,
        button(Command.CONFIRM, ".ss-button.ss-primary", pgettext("card", "Play"))
        if can_play
        else None,
    )


def _content(vantage: DraftScene, inform: Inform) -> Node:
    picks = vantage.suggested
    if vantage.fighting is not None:
        return _combat(vantage, vantage.forecasts[vantage.fighting].fight)
    if vantage.reading is not None:
        return reading(vantage, vantage.reading)
    if vantage.draft.picks.card:
        return _move(vantage, vantage.draft.picks)
    if picks.card and picks.slot and not vantage.scene.can_move:
        return _text(
            h("strong", words.placing(picks.card, picks.slot)), words.effect(vantage, picks)
        )
    if owed := vantage.table.owed:
        return _text(
            h("strong", _("After Isis")),
            _("The next card from the deck must be played in lane {lane}.", lane=owed.lane + 1),
        )
    if vantage.table.phase in (Phase.EXCHANGE, Phase.PLAY) and not vantage.scene.is_onlooker:
        return _summary(vantage, inform)
    if vantage.table.phase is Phase.OVER:
        sums = (lane_sums(fight, vantage.view.seat) for fight in vantage.table.fights)
        return h("div.ss-final-sums", sums)
    return _text(
        h("strong", _("First to deal {goal} damage wins", goal=DAMAGE_TO_WIN)),
        _("Win a lane to control it. Win it again to deal damage."),
    )


def _text(title: Node, *body: Child) -> Node:
    return h("p.ss-text", title, " ", h("span", body), tabindex=0)


def reading(vantage: DraftScene, spot: Spot) -> Node:
    if isinstance(spot, str):
        return _text(heading(spot, *_by_lane(vantage, spot)), CARDS[spot].text)
    if isinstance(spot, int):
        return _lane(vantage, spot)
    assert isinstance(spot, Slot)
    placed = vantage.board.at(spot)
    if placed is None or placed.card is None:
        guess = words.odds(vantage, spot) if vantage.scene.aids else _("It turns up in combat.")
        return _text(h("strong", _("A face-down card")), guess)
    text = CARDS[placed.card].text
    if placed.silenced:
        text = _("Silenced: it keeps its power, but has no ability in combat.")
    elif placed.face_down:
        text = sentences([_("Hidden from the enemy."), text])
    return _text(heading(placed.card), text)


def _by_lane(vantage: DraftScene, card: str) -> list[str]:
    """A held card's power in each lane, unless its landing places show that already."""
    is_shown = vantage.draft.picks.card == card and vantage.draft.landings
    if is_shown or not vantage.scene.aids or not CARDS[card].times_value:
        return []
    powers = aids.power_by_lane(vantage.view, card)
    return [" / ".join("–" if power is None else signed(power) for power in powers)]


def _lane(vantage: DraftScene, lane: int) -> Node:
    title = h("strong", words.lane_name(lane), " ", h("small", words.control(vantage, lane)))
    if vantage.shows_sums(lane):
        return _text(title, words.standing(vantage, lane))
    return _text(title, _("Win a lane to control it. Win it again to deal damage."))


def _move(vantage: DraftScene, picks: Picks) -> Node:
    assert picks.card
    if picks.slot is None:
        return reading(vantage, picks.card)
    drawn = vantage.view.drawn is not None and (" ", h("small", _("just drawn")))
    return _text(
        h("strong", words.placing(picks.card, picks.slot), drawn),
        words.effect(vantage, picks) if vantage.draft.offer else words.question(vantage),
    )


def _summary(vantage: DraftScene, inform: Inform) -> Node:
    """While nothing is picked: what the hand's cards do, the signs in use, and what is unseen."""
    hand, has_aids = vantage.view.hand, vantage.scene.aids
    title = _("Cards and signs")
    unseen = hidden.unseen(vantage.view) if has_aids else ()
    return details_button(
        ".ss-summary",
        lambda: inform(title, sheets.live(sheets.cards_and_signs)),
        h("span.ss-gists", [h("span", art(card), h("span", gist(card))) for card in hand]),
        h("span.ss-unseen", h("b", _("Still unseen")), map(art, unseen)) if unseen else None,
        _footnote(vantage),
        classes=[len(hand) > ROOMY_HAND and "ss-full-hand"],
        aria_label=sentences([words.still_unseen(vantage) if has_aids else "", title]),
    )


def _footnote(vantage: DraftScene) -> Node | None:
    if vantage.is_exchanging and vantage.table.swap_is_secret:
        return h("span.ss-key", _("Your discard stays secret this round."))
    if vantage.is_exchanging:
        return h("span.ss-key", _("Your discard is shown to the enemy."))
    if vantage.scene.is_familiar:
        return None
    signs = {vantage.sign_of_leader(lane) for lane in LANES}
    if any(forecast.hidden for forecast in vantage.forecasts):
        signs.add("unknown")
    if vantage.scene.aids and any(signs):
        return brief_key(signs)
    return h("span.ss-key", h("span", art("value"), _("stands for the lane’s value")))


def _combat(vantage: DraftScene, fight: Fight) -> Node:
    """Once the sums are shown, they stay in view until the lane is done."""
    event, seat = vantage.scene.event, vantage.view.seat
    title = h("strong", words.lane_name(fight.lane))
    if isinstance(event, events.LaneTurnedUp):
        return _text(title, _("The hidden cards turn up."))
    if isinstance(event, events.LaneValued):
        return _text(title, event.words(vantage.scene.names))
    is_decided = not isinstance(event, events.LaneTotalled)
    rows = [
        h(
            "span.ss-sum",
            h("bdi", vantage.scene.names[side]),
            h("span", sheets.sum_in_words(fight, side)),
            classes=[is_decided and fight.winner == side and "ss-ahead"],
        )
        for side in (1 - seat, seat)
    ]
    return h("p.ss-text", h("strong", _headline(vantage, fight)), rows, tabindex=0)


def _headline(vantage: DraftScene, fight: Fight) -> str:
    event = vantage.scene.event
    if isinstance(event, events.DamageDealt) and event.card:
        return _("{card}: 1 extra damage.", card=CARDS[event.card].name)
    if isinstance(event, events.DamageDealt):
        return _("Lane held: 1 damage.")
    if isinstance(event, events.ControlTaken):
        return _("The winner takes control")
    if isinstance(event, events.LaneDecided):
        return _(VERDICTS[fight.verdict])
    return _("Lane {lane}, worth {base}.", lane=fight.lane + 1, base=signed(fight.value))
