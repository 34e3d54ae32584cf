"""The table in words: names for its buttons, what a move would do, and the whole position."""

from flipside.core.words import counted, listed, whom, whose
from flipside.games.sunrise import aids
from flipside.games.sunrise.board import LANES, Placed, Slot
from flipside.games.sunrise.cards import CARDS, Ability
from flipside.games.sunrise.combat import Verdict
from flipside.games.sunrise.events import LaneDecided, card_names, signed
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Discard
from flipside.ui.tables.sunrise.draft import Picks
from flipside.ui.tables.sunrise.sight import Sight

VERBS = {
    Ability.SILENCE: "silence",
    Ability.REPLACE: "throw out",
    Ability.REVEAL: "expose",
    Ability.MOVE: "move",
}


def verb(card: str | None) -> str:
    """What a card does to its target."""
    ability = CARDS[card].on_play if card else None
    return VERBS[ability] if ability else ""


def prompt(sight: Sight) -> str:
    draft = sight.draft
    card, slot, target, _ = draft.picks
    if sight.is_exchanging:
        return "Swap one card, or keep your hand"
    if card is None:
        return "Pick a card to play"
    name = CARDS[card].name
    if slot is None:
        return f"Pick a lane for {name}"
    if draft.offer:
        return (
            f"After Isis, you must play {name}"
            if sight.view.drawn
            else "Press Play, or change your mind"
        )
    return "Pick a lane to send it to" if target else f"Pick a card for {name} to {verb(card)}"


def owned(sight: Sight, slot: Slot) -> str:
    """ "your Book", "the enemy's face-down card"."""
    placed = sight.board.at(slot)
    what = CARDS[placed.card].name if placed and placed.card else "face-down card"
    return f"your {what}" if slot.seat == sight.view.seat else f"the enemy's {what}"


def effect(sight: Sight, picks: Picks) -> str:
    """What a whole play does, beyond taking its slot."""
    assert picks.card
    card = CARDS[picks.card]
    if picks.target is None:
        if card.on_play:
            return f"There is no face-down card to {verb(card.id)}."
        return f"Goes face down. {card.text}" if card.stealth else card.text
    is_self, target = picks.target == picks.slot, owned(sight, picks.target)
    match card.on_play:
        case Ability.SILENCE if is_self:
            return "Silences himself, which costs him nothing."
        case Ability.SILENCE:
            return f"Silences {target}: face up, with no combat ability."
        case Ability.REPLACE if is_self:
            return "Throws herself out. You draw a card, and must play it here."
        case Ability.REPLACE:
            return f"Throws out {target}. A card from the deck takes its place."
        case Ability.REVEAL:
            return f"Exposes {target} in lane {picks.target.lane + 1}."
    if picks.to is None:
        return f"Picks {target}, which has nowhere to go. Nothing moves."
    return f"Sends {target} to lane {picks.to.lane + 1}."


def question(sight: Sight) -> str:
    """What is left to choose, once a card has its lane."""
    card, slot, target, _ = sight.draft.picks
    if target:
        return f"Send {owned(sight, target)} where? Tap a marked slot."
    itself = (
        f" {card_names([card])} can be the target." if card and slot in sight.draft.targets else ""
    )
    return f"Tap a marked card to {verb(card)} it.{itself}"


def preview(sight: Sight) -> str:
    """The move in the making, for a screen reader."""
    card, slot, _, to = picks = sight.draft.picks
    if card is None:
        return "Cancelled."
    if slot is None:
        return f"{card_label(card)} {'' if sight.is_exchanging else prompt(sight)}".strip()
    placing = f"{CARDS[card].name} to lane {slot.lane + 1}."
    if sight.draft.offer is None:
        return f"{placing} {question(sight)}"
    lanes = [each.lane for each in (slot, to) if each and sight.scene.aids]
    sums = [f"Lane {lane + 1}: {standing(sight, lane)}" for lane in lanes]
    return " ".join([placing, effect(sight, picks), *sums])


def card_label(card: str) -> str:
    printed = CARDS[card]
    stealth = ", stealth" if printed.stealth else ""
    return f"{printed.name}, power {printed.formula}{stealth}. {printed.text}"


def placed_label(sight: Sight, slot: Slot, placed: Placed) -> str:
    if placed.card is None:
        return "a face-down card"
    power = sight.power_at(slot)
    notes = [
        f"power {CARDS[placed.card].formula if power is None else signed(power)}",
        *["hidden from the enemy"] * placed.face_down,
        *["silenced"] * placed.silenced,
    ]
    return f"{CARDS[placed.card].name} ({', '.join(notes)})"


def lane_label(sight: Sight, lane: int) -> str:
    base, value = sight.table.values[lane], sight.forecasts[lane].fight.value
    changed = f", now {signed(value)}" if value != base and sight.shows_sums(lane) else ""
    holder = sight.table.control[lane]
    control = "nobody" if holder is None else whom(sight.scene.names[holder])
    label = f"Lane {lane + 1}, worth {base}{changed}, controlled by {control}."
    return f"{label} {standing(sight, lane)}" if sight.shows_sums(lane) else label


def standing(sight: Sight, lane: int) -> str:
    """Who would win a lane, from the cards that can be seen."""
    forecast, seat = sight.forecasts[lane], sight.view.seat
    fight = forecast.fight
    if sight.is_decided(lane):
        return LaneDecided(fight).words(sight.scene.names)
    if not fight.fighters and not forecast.hidden:
        return "No cards yet."
    totals = f"{signed(fight.totals[seat])} to {signed(fight.totals[1 - seat])}"
    if fight.winner is None:
        result = f"{'Eclipse draws it' if fight.verdict is Verdict.ECLIPSED else 'Level'}, {totals}"
    else:
        result = f"You {'lead' if fight.winner == seat else 'trail'} {totals}"
        result += " under Osiris" * (fight.verdict is Verdict.LOWER)
        result += f", with {forecast.damage} damage at stake" * bool(forecast.damage)
    unknown = f", not counting {counted(forecast.hidden, 'face-down card')}"
    return f"{result}{unknown if forecast.hidden else ''}."


def odds(sight: Sight, slot: Slot) -> str:
    chances = aids.face_down_odds(sight.view)[slot]
    likeliest = sorted(chances, key=lambda card: -chances[card])
    return listed([f"{CARDS[card].name} {chances[card]:.0%}" for card in likeliest], "or")


def discard_label(sight: Sight, discard: Discard) -> str:
    what = CARDS[discard.card].name if discard.card else "card"
    how = "swapped" if discard.token is None else "thrown out by Isis"
    return f"{whose(sight.scene.names[discard.seat])} {what}, {how}{' in secret' * discard.secret}"


def position(sight: Sight) -> list[str]:
    view, table, names = sight.view, sight.table, sight.scene.names
    seats = (view.seat, 1 - view.seat)
    damage = listed([f"{whom(names[seat])} {table.scores[seat]}" for seat in seats])
    sentences = [
        f"Round {table.round}, by {'day' if table.is_day else 'night'}.",
        f"Damage dealt: {damage}. The first to {DAMAGE_TO_WIN} wins.",
    ]
    for lane in LANES:
        sides = [f"On {whose(names[seat])} side: {_side(sight, seat, lane)}." for seat in seats]
        sentences.append(" ".join([lane_label(sight, lane), *sides]))
    sentences.append(f"Your hand: {card_names(view.hand) or 'empty'}.")
    if view.drawn and table.owed:
        sentences.append(f"You drew {card_names([view.drawn])} for lane {table.owed.lane + 1}.")
    sentences.append(
        f"The enemy holds {counted(view.enemy_hand_size, 'card')}, and the deck {view.deck_size}."
    )
    if table.discards:
        discards = "; ".join(discard_label(sight, discard) for discard in table.discards)
        sentences.append(f"Discards: {discards}.")
    if sight.scene.aids:
        sentences.append(f"Still unseen: {card_names(aids.unseen(view)) or 'nothing'}.")
    return sentences


def _side(sight: Sight, seat: int, lane: int) -> str:
    cards = [(slot, placed) for slot, placed in sight.board.cards(lane) if slot.seat == seat]
    return listed([placed_label(sight, slot, placed) for slot, placed in cards]) or "nothing"
