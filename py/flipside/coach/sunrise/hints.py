"""A move in a player's words, and the facts that speak for it. A lane is always named."""

from collections.abc import Iterator

from flipside.coach.sunrise import facts
from flipside.coach.tutor import nothing_plain
from flipside.core.language import _, ngettext
from flipside.games.sunrise.aids import preview
from flipside.games.sunrise.board import LANES, Slot
from flipside.games.sunrise.cards import CARDS, GODS, Ability
from flipside.games.sunrise.events import card_names, signed
from flipside.games.sunrise.notation import Exchange, Play
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import SunriseTableau

MOST_NAMED = 3
CLEAR_LEAD = 3
"""A smaller lead over nothing at all is not worth a word."""


def name(view: SunriseView, step: str, reader: int) -> str:
    """The view is the mover's, and the reader is the seat that is called "you"."""
    move = view.choices()[step]
    if isinstance(move, Exchange):
        return _("Swap {card}", card=card_names([move.card])) if move.card else _("Keep your hand")
    played = {"card": card_names([move.card]), "lane": move.lane + 1}
    if move.target is None:
        return _("{card} to lane {lane}", **played)
    target = _card_in(view, move.target, reader)
    match CARDS[move.card].on_play:
        case Ability.SILENCE if target:
            # Translators: the target is "your Ra", "their face-down card" or the like.
            return _("{card} to lane {lane}, silencing {target}", target=target, **played)
        case Ability.SILENCE:
            return _("{card} to lane {lane}, silencing himself", **played)
        case Ability.REPLACE if target:
            return _("{card} to lane {lane}, throwing out {target}", target=target, **played)
        case Ability.REPLACE:
            return _("{card} to lane {lane}, throwing out herself", **played)
        case Ability.REVEAL:
            return _(
                "{card} to lane {lane}, exposing {target} in lane {other}",
                target=target,
                other=move.target.lane + 1,
                **played,
            )
    return _(
        "{card} to lane {lane}, sending {target} to lane {other}",
        target=target,
        other=(move.to_lane or 0) + 1,
        **played,
    )


def reason(view: SunriseView, step: str) -> str:
    move = view.choices()[step]
    found = _for_exchange(view, move.card) if isinstance(move, Exchange) else _for_play(view, move)
    return next(found, None) or nothing_plain()


def _card_in(view: SunriseView, slot: Slot, reader: int) -> str | None:
    """None for the slot that the card being played will take."""
    placed = view.table.board.at(slot)
    if placed is None:
        return None
    if placed.card:
        card = card_names([placed.card])
        return _("your {card}", card=card) if slot.seat == reader else _("their {card}", card=card)
    if slot.seat == reader:
        return _("your face-down card")
    beside = view.table.board.at(slot._replace(place=1 - slot.place))
    if beside is None or beside.card:
        return _("their face-down card")
    return _("their second face-down card") if slot.place else _("their first face-down card")


def _for_exchange(view: SunriseView, card: str | None) -> Iterator[str]:
    if card:
        gains = facts.gains(view, card)
        better = sum(gain > 0 for gain in gains)
        if 2 * better >= len(gains):
            yield ngettext(
                "The coach prefers {some} of the {n} card that you might draw.",
                "The coach prefers {some} of the {n} cards that you might draw.",
                len(gains),
                some=better,
            )
        yield _("The card that you draw is one more that they cannot hold.")
    if all(sum(facts.gains(view, held)) < 0 for held in view.hand if held not in GODS):
        yield _("On average, any swap would weaken your hand.")
    if not view.table.swap_is_secret:
        yield _("It shows them no discard, so they learn less about your hand.")


def _for_play(view: SunriseView, play: Play) -> Iterator[str]:
    """The most telling first. A lane is mentioned only if the play does some good there."""
    if facts.wins_by_force(view, play):
        yield _("It wins the game this round, whatever they hold.")
    table = preview(view, str(play))
    if table.owed and table.owed.seat == view.seat:
        yield _("It trades your card in lane {lane} for a fresh one.", lane=play.lane + 1)
    if table.owed:
        yield _("They must fill the gap in lane {lane} with a blind draw.", lane=play.lane + 1)
    for lane in facts.lanes_touched(play):
        yield from _for_filling(view, table, lane)
    for lane in facts.lanes_touched(play):
        yield from _for_leading(view, table, lane)
    yield from _for_ability(view, play)
    yield from _for_patience(view, play, table)


def _for_filling(view: SunriseView, table: SunriseTableau, lane: int) -> Iterator[str]:
    winners = facts.winners_if_full(view, table, lane)
    if set(winners) == {view.seat}:
        yield _("It seals lane {lane}: nothing can take your lead there.", lane=lane + 1)
    if 2 * winners.count(view.seat) >= len(winners) > 0:
        yield _(
            "It fills lane {lane}, where you beat at least half of what they may have hidden.",
            lane=lane + 1,
        )
    if winners and 1 - view.seat not in winners:
        yield _("It shuts them out of lane {lane}: at worst, it is a draw.", lane=lane + 1)


def _for_leading(view: SunriseView, table: SunriseTableau, lane: int) -> Iterator[str]:
    before, after = (facts.lead(each, lane, view.seat) for each in (view.table, table))
    if facts.winners_if_full(view, table, lane):
        return
    score = {"lane": lane + 1, "ours": signed(after.ours), "theirs": signed(after.theirs)}
    answers = facts.answers(view, table, lane) if after.margin > 0 else None
    if answers == []:
        yield _("You lead lane {lane}, and no card that they play there can undo it.", **score)
    if answers and len(answers) <= MOST_NAMED:
        yield _(
            "You lead lane {lane}, and no card that they play there can undo it but {cards}.",
            cards=card_names(answers, "or"),
            **score,
        )
    if after.margin > max(0, before.margin):
        if after.lower_wins:
            yield _(
                "The lower total wins lane {lane}, and yours is {ours} against {theirs} in sight.",
                **score,
            )
        if after.damage:
            yield _(
                "It threatens damage in lane {lane}, with {ours} against {theirs} in sight.",
                **score,
            )
        if after.margin >= CLEAR_LEAD or after.theirs:
            yield _(
                "It builds a lead in lane {lane}, with {ours} against {theirs} in sight.", **score
            )
    if before.margin < 0 == after.margin:
        yield _("On the cards in sight, it cancels their lead in lane {lane}.", **score)


def _for_ability(view: SunriseView, play: Play) -> Iterator[str]:
    target = play.target and view.table.board.at(play.target)
    if not (play.target and target) or play.target.seat == view.seat:
        return
    if play.to_lane is not None:
        yield _("It uses up one of their slots in lane {lane}.", lane=play.to_lane + 1)
    if target.face_down:
        yield _("It shows you a card that they hid in lane {lane}.", lane=play.target.lane + 1)
    if target.card and CARDS[target.card].in_combat and not target.silenced:
        yield _("It switches off their card's ability in lane {lane}.", lane=play.lane + 1)


def _for_patience(view: SunriseView, play: Play, table: SunriseTableau) -> Iterator[str]:
    before, after = (facts.lead(each, play.lane, view.seat) for each in (view.table, table))
    kept = card_names(facts.stronger_kept(view, play)[:2])
    has_room = any(table.board.free_slot(view.seat, lane) for lane in LANES if lane != play.lane)
    if kept and has_room and after.margin < 0 and not table.board.free_slot(view.seat, play.lane):
        yield _(
            "It gives up lane {lane} cheaply, and saves {cards} for another.",
            lane=play.lane + 1,
            cards=kept,
        )
    if CARDS[play.card].stealth and view.enemy_hand_size:
        yield _("It goes face down, so they do not see it in lane {lane}.", lane=play.lane + 1)
    if before.margin < after.margin < 0 and table.board.free_slot(view.seat, play.lane):
        yield _("On the cards in sight, it narrows their lead in lane {lane}.", lane=play.lane + 1)
    if kept:
        yield _("It saves {cards} until you have seen more.", cards=kept)
