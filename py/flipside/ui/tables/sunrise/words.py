"""The table in words: names for its buttons, what a move would do, and the whole position."""

from typing import NamedTuple

from flipside.core.language import N_, _, ngettext, pgettext
from flipside.core.words import listed, percent, sentences
from flipside.games.sunrise import aids, hidden
from flipside.games.sunrise.board import LANES, Placed, Slot
from flipside.games.sunrise.cards import CARDS, Ability
from flipside.games.sunrise.combat import Outcome
from flipside.games.sunrise.events import LaneDecided, card_names, signed
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Discard
from flipside.ui.tables.sunrise.draft import Picks
from flipside.ui.tables.sunrise.draft_scene import DraftScene
from flipside.ui.tables.sunrise.gists import power_in_words
from flipside.ui.tables.worded import noted


class Targeting(NamedTuple):
    """The words of an ability that acts on a card."""

    prompt: str
    button: str
    on_mine: str
    on_theirs: str


TARGETING = {
    Ability.SILENCE: Targeting(
        N_("Pick a card to silence"),
        N_("Silence: {target}"),
        N_("Silences your card ({card}): face up, with no combat ability."),
        N_("Silences their card ({card}): face up, with no combat ability."),
    ),
    Ability.REPLACE: Targeting(
        N_("Pick a card to throw out"),
        N_("Throw out: {target}"),
        N_("Throws out your card ({card}). One from the deck takes its place."),
        N_("Throws out their card ({card}). One from the deck takes its place."),
    ),
    Ability.REVEAL: Targeting(
        N_("Pick a card to expose"),
        N_("Expose: {target}"),
        N_("Exposes your card ({card}) in lane {lane}."),
        N_("Exposes their face-down card in lane {lane}."),
    ),
    Ability.MOVE: Targeting(
        N_("Pick a card to move"),
        N_("Move: {target}"),
        N_("Sends your card ({card}) to lane {lane}."),
        N_("Sends their face-down card to lane {lane}."),
    ),
}


def _targeting(card: str | None) -> Targeting:
    ability = CARDS[card].on_play if card else None
    assert ability, "Only a card that acts as it is played has a target."
    return TARGETING[ability]


def lane_name(lane: int) -> str:
    return _("Lane {lane}", lane=lane + 1)


def round_name(drafted: DraftScene) -> str:
    if drafted.table.is_day:
        return _("Round {round} · Day", round=drafted.table.round)
    return _("Round {round} · Night", round=drafted.table.round)


def prompt(drafted: DraftScene) -> str:
    draft = drafted.draft
    card, slot, target, _to = draft.picks
    if drafted.is_exchanging:
        return _("Swap one card, or keep your hand")
    if card is None:
        return _("Pick a card to play")
    if slot is None:
        return _("{card}: pick a lane", card=CARDS[card].name)
    if draft.offer and drafted.view.drawn:
        return _("After Isis, you must play this card")
    if draft.offer:
        return _("Press Play, or change your mind")
    return _("Pick a lane to send it to") if target else _(_targeting(card).prompt)


def placing(card: str, slot: Slot) -> str:
    return _("{card} to lane {lane}", card=CARDS[card].name, lane=slot.lane + 1)


def effect(drafted: DraftScene, picks: Picks) -> str:
    """What a whole play does, beyond taking its slot."""
    assert picks.card
    card, target = CARDS[picks.card], picks.target
    if target is None and card.on_play:
        return _("There is no face-down card to act on.")
    if target is None:
        return sentences([_("Goes face down.") if card.stealth else "", card.text])
    if target == picks.slot and card.on_play is Ability.SILENCE:
        return _("Silences himself, which costs him nothing.")
    if target == picks.slot:
        return _("Throws herself out. You draw a card, and must play it here.")
    if card.on_play is Ability.MOVE and picks.to is None:
        return _("That card has nowhere to go. Nothing moves.")
    targeting, placed = _targeting(card.id), drafted.board.at(target)
    return _(
        targeting.on_mine if target.seat == drafted.view.seat else targeting.on_theirs,
        card=CARDS[placed.card].name if placed and placed.card else pgettext("card", "hidden"),
        lane=(picks.to or target).lane + 1,
    )


def question(drafted: DraftScene) -> str:
    """What is left to choose, once a card has its lane."""
    card, slot, target, _to = drafted.draft.picks
    if target:
        return _("Send it where? Tap a marked slot.")
    assert card
    if slot in drafted.draft.targets:
        return _("Tap a marked card. {card} can be the target too.", card=CARDS[card].name)
    return _("Tap a marked card.")


def preview(drafted: DraftScene) -> str:
    """The move in the making, for a screen reader."""
    card, slot, target, to = picks = drafted.draft.picks
    if card is None:
        return _("Cancelled.")
    if slot is None:
        return sentences([card_label(card), "" if drafted.is_exchanging else _("Pick a lane.")])
    placed = _("{card} to lane {lane}.", card=CARDS[card].name, lane=slot.lane + 1)
    if drafted.draft.offer is None:
        return sentences([placed, "" if target else CARDS[card].text, question(drafted)])
    lanes = [each.lane for each in (slot, to) if each and drafted.scene.aids]
    sums = [_("Lane {lane}: {standing}", lane=n + 1, standing=standing(drafted, n)) for n in lanes]
    return sentences([placed, effect(drafted, picks), *sums])


def card_label(card: str) -> str:
    printed = CARDS[card]
    stealth = pgettext("card", "stealth") if printed.stealth else ""
    facts = noted(printed.name, power_in_words(card), stealth)
    # Translators: a card's name and power, and then what it does.
    return _("{facts}. {text}", facts=facts, text=printed.text)


def slot_label(drafted: DraftScene, slot: Slot, placed: Placed, *, is_target: bool) -> str:
    side = _("on your side") if slot.seat == drafted.view.seat else _("on their side")
    if drafted.scene.is_onlooker:
        side = drafted.scene.names[slot.seat]
    label = noted(_placed_label(drafted, slot, placed), side)
    return _(_targeting(drafted.draft.picks.card).button, target=label) if is_target else label


def _placed_label(drafted: DraftScene, slot: Slot, placed: Placed) -> str:
    if placed.card is None:
        return _("A face-down card")
    power = drafted.power_at(slot)
    notes = noted(
        power_in_words(placed.card) if power is None else _("power {power}", power=signed(power)),
        _("hidden from the enemy") if placed.face_down else "",
        pgettext("card", "silenced") if placed.silenced else "",
    )
    return _("{card} ({notes})", card=CARDS[placed.card].name, notes=notes)


def control(drafted: DraftScene, lane: int) -> str:
    holder = drafted.table.control[lane]
    if holder is None:
        return _("Nobody controls it.")
    if drafted.scene.is_onlooker:
        return _("{name} controls it.", name=drafted.scene.names[holder])
    return _("You control it.") if holder == drafted.view.seat else _("They control it.")


def lane_label(drafted: DraftScene, lane: int) -> str:
    base, value = drafted.table.values[lane], drafted.forecasts[lane].fight.value
    shows_sums = drafted.shows_sums(lane)
    if value != base and shows_sums:
        worth = _(
            "Lane {lane}, worth {base}, now {now}.", lane=lane + 1, base=base, now=signed(value)
        )
    else:
        worth = _("Lane {lane}, worth {base}.", lane=lane + 1, base=base)
    return sentences([worth, control(drafted, lane), standing(drafted, lane) if shows_sums else ""])


def standing(drafted: DraftScene, lane: int) -> str:
    """Who would win a lane, from the cards that can be seen."""
    forecast, seat = drafted.forecasts[lane], drafted.view.seat
    fight = forecast.fight
    if drafted.is_decided(lane):
        return LaneDecided(fight).words(drafted.scene.names)
    if not fight.fighters and not forecast.hidden:
        return _("No cards yet.")
    if drafted.scene.is_onlooker:
        return ""
    totals = {"yours": signed(fight.totals[seat]), "theirs": signed(fight.totals[1 - seat])}
    if fight.verdict is Outcome.ECLIPSED:
        told = [_("Eclipse draws it, {yours} to {theirs}.", **totals)]
    elif fight.winner is None:
        told = [_("Level, {yours} to {theirs}.", **totals)]
    elif fight.winner == seat:
        told = [_("You lead, {yours} to {theirs}.", **totals)]
    else:
        told = [_("You trail, {yours} to {theirs}.", **totals)]
    if fight.verdict is Outcome.LOWER:
        told.append(_("Osiris favours the weaker side."))
    if damage := forecast.damage:
        told.append(ngettext("{n} damage is at stake.", "{n} damage is at stake.", damage))
    if hidden := forecast.hidden:
        told.append(
            ngettext("{n} hidden card is not counted.", "{n} hidden cards are not counted.", hidden)
        )
    return sentences(told)


def odds(drafted: DraftScene, slot: Slot) -> str:
    chances = aids.face_down_odds(drafted.view)[slot]
    guesses = [
        _("{card} {chance}", card=CARDS[card].name, chance=percent(chances[card]))
        for card in sorted(chances, key=lambda card: -chances[card])
    ]
    return _("By the count: {guesses}.", guesses=listed(guesses, "or"))


def discard_label(drafted: DraftScene, discard: Discard) -> str:
    if discard.token is not None:
        how = pgettext("discard", "thrown out by Isis")
    else:
        how = (
            pgettext("discard", "swapped in secret")
            if discard.secret
            else pgettext("discard", "swapped")
        )
    whose = (
        pgettext("discard", "yours")
        if discard.seat == drafted.view.seat
        else pgettext("discard", "theirs")
    )
    if drafted.scene.is_onlooker:
        whose = drafted.scene.names[discard.seat]
    card = CARDS[discard.card].name if discard.card else _("A card")
    return _("{card} ({notes})", card=card, notes=noted(whose, how))


def cards_out_of_sight(drafted: DraftScene) -> str:
    return ngettext(
        "The enemy holds {n} card, and the deck {deck}.",
        "The enemy holds {n} cards, and the deck {deck}.",
        drafted.view.enemy_hand_size,
        deck=drafted.view.deck_size,
    )


def hand_size(drafted: DraftScene, seat: int) -> str:
    """For an onlooker, who has no enemy."""
    size = drafted.backs_held if seat == drafted.view.seat else drafted.view.enemy_hand_size
    name = drafted.scene.names[seat]
    return ngettext("{name} holds {n} card.", "{name} holds {n} cards.", size, name=name)


def still_unseen(drafted: DraftScene) -> str:
    cards = hidden.unseen(drafted.view)
    return _("Still unseen: {cards}.", cards=card_names(cards)) if cards else ""


def position(drafted: DraftScene) -> list[str]:
    view, table = drafted.view, drafted.table
    damage = _(
        "Damage dealt: you {yours}, the enemy {theirs}. The first to {goal} wins.",
        yours=table.scores[view.seat],
        theirs=table.scores[1 - view.seat],
        goal=DAMAGE_TO_WIN,
    )
    if drafted.scene.is_onlooker:
        names = drafted.scene.names
        dealt = (
            _("{dealt} of {goal} damage dealt", dealt=n, goal=DAMAGE_TO_WIN) for n in table.scores
        )
        damage = listed([noted(name, each) for name, each in zip(names, dealt, strict=True)])
    told = [round_name(drafted), damage, *(_lane_in_full(drafted, lane) for lane in LANES)]
    if view.hand:
        told.append(_("Your hand: {cards}.", cards=card_names(view.hand)))
    if view.drawn and table.owed:
        card, lane = CARDS[view.drawn].name, table.owed.lane + 1
        told.append(_("Drawn for lane {lane}: {card}.", card=card, lane=lane))
    if drafted.scene.is_onlooker:
        told += [hand_size(drafted, seat) for seat in (0, 1)]
    else:
        told.append(cards_out_of_sight(drafted))
    if table.discards:
        discards = listed([discard_label(drafted, discard) for discard in table.discards])
        told.append(_("Discards: {cards}.", cards=discards))
    if drafted.scene.aids and (unseen := still_unseen(drafted)):
        told.append(unseen)
    return told


def _lane_in_full(drafted: DraftScene, lane: int) -> str:
    if drafted.scene.is_onlooker:
        cards = drafted.board.cards(lane)
        labels = [slot_label(drafted, slot, placed, is_target=False) for slot, placed in cards]
        return sentences([lane_label(drafted, lane), listed(labels) if labels else ""])
    mine: list[str] = []
    theirs: list[str] = []
    for slot, placed in drafted.board.cards(lane):
        side = mine if slot.seat == drafted.view.seat else theirs
        side.append(_placed_label(drafted, slot, placed))
    return sentences(
        [
            lane_label(drafted, lane),
            _("On your side: {cards}.", cards=listed(mine)) if mine else "",
            _("On their side: {cards}.", cards=listed(theirs)) if theirs else "",
        ]
    )
