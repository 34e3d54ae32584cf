"""The tablet by the hand: it reads out a card, a lane, a move or a combat, and confirms moves."""

from flipside.core.language import N_, _, pgettext
from flipside.core.words import sentences
from flipside.games.sunrise import aids, events, hidden
from flipside.games.sunrise.board import LANES, Slot
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.combat import Fight, Outcome
from flipside.games.sunrise.events import signed
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Phase
from flipside.markup import Child, Node, h
from flipside.ui.kit.icons import icon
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


def draw_tablet(drafted: DraftScene, button: Buttons, inform: Inform) -> Node:
    can_play = drafted.draft.offer and drafted.reading is None and drafted.scene.can_move
    cancel = _("Cancel") if drafted.reading is None else _("Close")
    return h(
        "div.ss-tablet",
        _content(drafted, inform),
        button(Command.CANCEL, ".ss-cancel", icon("close"), h("span", cancel), aria_label=cancel)
        if drafted.can_cancel
        else None,
        button(Command.CONFIRM, ".ss-button.ss-primary", pgettext("card", "Play"))
        if can_play
        else None,
    )


def _content(drafted: DraftScene, inform: Inform) -> Node:
    picks = drafted.suggested
    if drafted.fighting is not None:
        return _combat(drafted, drafted.forecasts[drafted.fighting].fight)
    if drafted.reading is not None:
        return reading(drafted, drafted.reading)
    if drafted.draft.picks.card:
        return _move(drafted, drafted.draft.picks)
    if picks.card and picks.slot and not drafted.scene.can_move:
        return _text(
            h("strong", words.placing(picks.card, picks.slot)), words.effect(drafted, picks)
        )
    if owed := drafted.table.owed:
        return _text(
            h("strong", _("After Isis")),
            _("The next card from the deck must be played in lane {lane}.", lane=owed.lane + 1),
        )
    if drafted.table.phase in (Phase.EXCHANGE, Phase.PLAY) and not drafted.scene.is_onlooker:
        return _summary(drafted, inform)
    if drafted.table.phase is Phase.OVER:
        sums = (lane_sums(fight, drafted.view.seat) for fight in drafted.table.fights)
        return h("div.ss-final-sums", sums)
    return _text(
        h("strong", _("First to deal {goal} damage wins", goal=DAMAGE_TO_WIN)),
        _("Win a lane to control it. Win it again to deal damage."),
    )


def _text(title: Node, *body: Child) -> Node:
    return h("p.ss-text", title, " ", h("span", body), tabindex=0)


def reading(drafted: DraftScene, spot: Spot) -> Node:
    if isinstance(spot, str):
        return _text(heading(spot, *_by_lane(drafted, spot)), CARDS[spot].text)
    if isinstance(spot, int):
        return _lane(drafted, spot)
    assert isinstance(spot, Slot)
    placed = drafted.board.at(spot)
    if placed is None or placed.card is None:
        guess = words.odds(drafted, spot) if drafted.scene.aids else _("It turns up in combat.")
        return _text(h("strong", _("A face-down card")), guess)
    text = CARDS[placed.card].text
    if placed.silenced:
        text = _("Silenced: it keeps its power, but has no ability in combat.")
    elif placed.face_down:
        text = sentences([_("Hidden from the enemy."), text])
    return _text(heading(placed.card), text)


def _by_lane(drafted: DraftScene, card: str) -> list[str]:
    """A held card's power in each lane, unless its landing places show that already."""
    is_shown = drafted.draft.picks.card == card and drafted.draft.landings
    if is_shown or not drafted.scene.aids or not CARDS[card].times_value:
        return []
    powers = aids.power_by_lane(drafted.view, card)
    return [" / ".join("–" if power is None else signed(power) for power in powers)]


def _lane(drafted: DraftScene, lane: int) -> Node:
    title = h("strong", words.lane_name(lane), " ", h("small", words.control(drafted, lane)))
    if drafted.shows_sums(lane):
        return _text(title, words.standing(drafted, lane))
    return _text(title, _("Win a lane to control it. Win it again to deal damage."))


def _move(drafted: DraftScene, picks: Picks) -> Node:
    assert picks.card
    if picks.slot is None:
        return reading(drafted, picks.card)
    drawn = drafted.view.drawn is not None and (" ", h("small", _("just drawn")))
    return _text(
        h("strong", words.placing(picks.card, picks.slot), drawn),
        words.effect(drafted, picks) if drafted.draft.offer else words.question(drafted),
    )


def _summary(drafted: DraftScene, inform: Inform) -> Node:
    """While nothing is picked: what the hand's cards do, the signs in use, and what is unseen."""
    hand, has_aids = drafted.view.hand, drafted.scene.aids
    title = _("Cards and signs")
    unseen = hidden.unseen(drafted.view) if has_aids else ()
    return details_button(
        ".ss-summary",
        lambda: inform(title, sheets.live(sheets.cards_and_signs)),
        h("span.ss-gists", [h("span", art(card), h("span", gist(card))) for card in hand]),
        h("span.ss-unseen", h("b", _("Still unseen")), map(art, unseen)) if unseen else None,
        _footnote(drafted),
        classes=[len(hand) > ROOMY_HAND and "ss-full-hand"],
        aria_label=sentences([words.still_unseen(drafted) if has_aids else "", title]),
    )


def _footnote(drafted: DraftScene) -> Node | None:
    if drafted.is_exchanging and drafted.table.swap_is_secret:
        return h("span.ss-key", _("Your discard stays secret this round."))
    if drafted.is_exchanging:
        return h("span.ss-key", _("Your discard is shown to the enemy."))
    if drafted.scene.is_familiar:
        return None
    signs = {drafted.sign_of_leader(lane) for lane in LANES}
    if any(forecast.hidden for forecast in drafted.forecasts):
        signs.add("unknown")
    if drafted.scene.aids and any(signs):
        return brief_key(signs)
    return h("span.ss-key", h("span", art("value"), _("stands for the lane’s value")))


def _combat(drafted: DraftScene, fight: Fight) -> Node:
    """Once the sums are shown, they stay in view until the lane is done."""
    event, seat = drafted.scene.event, drafted.view.seat
    title = h("strong", words.lane_name(fight.lane))
    if isinstance(event, events.LaneTurnedUp):
        return _text(title, _("The hidden cards turn up."))
    if isinstance(event, events.LaneValued):
        return _text(title, event.words(drafted.scene.names))
    is_decided = not isinstance(event, events.LaneTotalled)
    rows = [
        h(
            "span.ss-sum",
            h("bdi", drafted.scene.names[side]),
            h("span", sheets.sum_in_words(fight, side)),
            classes=[is_decided and fight.winner == side and "ss-ahead"],
        )
        for side in (1 - seat, seat)
    ]
    return h("p.ss-text", h("strong", _headline(drafted, fight)), rows, tabindex=0)


def _headline(drafted: DraftScene, fight: Fight) -> str:
    event = drafted.scene.event
    if isinstance(event, events.DamageDealt) and event.card:
        return _("{card}: 1 extra damage.", card=CARDS[event.card].name)
    if isinstance(event, events.DamageDealt):
        return _("Lane held: 1 damage.")
    if isinstance(event, events.ControlTaken):
        return _("The winner takes control")
    if isinstance(event, events.LaneDecided):
        return _(VERDICTS[fight.verdict])
    return _("Lane {lane}, worth {base}.", lane=fight.lane + 1, base=signed(fight.value))
