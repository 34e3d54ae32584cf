"""The course of a round: the deal, the exchange, twelve turns, and combat."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from flipside.core.contract import CHANCE, Event
from flipside.core.errors import IllegalMove
from flipside.core.language import _
from flipside.games.sunrise import events
from flipside.games.sunrise.board import LANES, Placed, Slot
from flipside.games.sunrise.cards import CARDS, DECK, GODS, Ability
from flipside.games.sunrise.combat import fight
from flipside.games.sunrise.legal import refusal
from flipside.games.sunrise.notation import Draw, Exchange, Play, parse
from flipside.games.sunrise.table import (
    CARDS_DEALT,
    DAMAGE_TO_WIN,
    Discard,
    Owed,
    Phase,
    Recap,
    Sighting,
    SunriseTableau,
)


class Layout(NamedTuple):
    """Where every card is. Hands and deck are sorted, so their order says nothing."""

    table: SunriseTableau = SunriseTableau()
    hands: tuple[tuple[str, ...], ...] = ((GODS[0],), (GODS[1],))
    deck: tuple[str, ...] = DECK
    drawn: str | None = None
    """The card drawn for Isis, until it is played."""

    def but(self, **changes: Any) -> "Layout":
        """With these changes to the table."""
        table, hands, deck, drawn = self
        return Layout(table._replace(**changes), hands, deck, drawn)

    def holding(self, seat: int, cards: list[str]) -> "Layout":
        hand, other = tuple(sorted(cards)), self.hands[1 - seat]
        return Layout(self.table, (other, hand) if seat else (hand, other), self.deck, self.drawn)

    def without(self, seat: int, card: str) -> "Layout":
        return self.holding(seat, [held for held in self.hands[seat] if held != card])


Consequence = tuple[Event, Layout]


def unfold(layout: Layout, step: str) -> list[Consequence]:
    """All that a step does, in order."""
    table, seat = layout.table, layout.table.mover
    if seat is None:
        raise IllegalMove(_("The game is over."))
    move = parse(step)
    if isinstance(move, Draw):
        return list(_draw(layout, move))
    if seat == CHANCE:
        raise IllegalMove(_("A card must be drawn first."))
    if why := refusal(table, seat, layout.hands[seat], layout.drawn, move):
        raise IllegalMove(why)
    if isinstance(move, Exchange):
        return [_exchange(layout, seat, move.card)]
    consequences = place(layout, seat, move)
    event, layout = consequences.pop()
    if layout.table.owed:
        return [*consequences, (event, layout)]
    if any(layout.hands):
        return [*consequences, (event, layout.but(turn=1 - table.turn))]
    layout = layout.but(phase=Phase.COMBAT)
    return [*consequences, (event, layout), *_combat(layout)]


def _draw(layout: Layout, draw: Draw) -> Iterator[Consequence]:
    table, (seat, card) = layout.table, draw
    if table.drawing is None:
        raise IllegalMove(_("Nobody draws a card now."))
    if seat != table.drawing:
        raise IllegalMove(
            _("The next card is for {god}'s side.", god=CARDS[GODS[table.drawing]].name)
        )
    if card not in layout.deck:
        raise IllegalMove(_("{card} is not in the deck.", card=CARDS[card].name))
    if table.round == 1 and layout.deck == DECK:
        yield events.RoundBegan(table.round, table.leader), layout

    at = layout.deck.index(card)
    layout = Layout(table, layout.hands, layout.deck[:at] + layout.deck[at + 1 :], layout.drawn)
    if table.owed:
        yield events.Drew(seat, card, secret=True), layout._replace(drawn=card).but(drawing=None)
        return
    layout = layout.holding(seat, [*layout.hands[seat], card])
    if table.phase is Phase.EXCHANGE:
        yield events.Drew(seat, card, secret=True), _end_exchange(layout, seat)
        return
    dealt = tuple([held for held in layout.hands[seat] if held not in GODS])
    if len(dealt) == CARDS_DEALT:
        layout = layout.but(drawing=None, phase=Phase.EXCHANGE) if seat else layout.but(drawing=1)
    yield events.Dealt(seat, len(dealt), dealt), layout


def _exchange(layout: Layout, seat: int, card: str | None) -> Consequence:
    if card is None:
        return events.Kept(seat, None, secret=False), _end_exchange(layout, seat)
    secret = layout.table.swap_is_secret
    discards = (*layout.table.discards, Discard(seat, card, secret=secret))
    layout = layout.without(seat, card).but(discards=discards, drawing=seat)
    return events.Swapped(seat, card, secret), layout


def _end_exchange(layout: Layout, seat: int) -> Layout:
    phase = Phase.EXCHANGE if seat == layout.table.leader else Phase.PLAY
    return layout.but(phase=phase, turn=1 - seat, drawing=None)


def place(layout: Layout, seat: int, play: Play) -> list[Consequence]:
    """A legal play's card takes its slot, and then uses its ability."""
    table, card = layout.table, CARDS[play.card]
    slot = table.board.free_slot(seat, play.lane)
    assert slot is not None
    placed = Placed(card.id, len(table.plays), card.stealth, drawn=table.owed is not None)
    seen = Sighting(seat, None if card.stealth else card.id, play.lane, play.target, play.to_lane)
    layout = layout._replace(drawn=None) if table.owed else layout.without(seat, card.id)
    layout = layout.but(board=table.board.put(slot, placed), plays=(*table.plays, seen), owed=None)
    played = events.CardPlayed(slot, placed.token, card.id, card.stealth), layout
    return [played, _use_ability(layout, play, play.target)] if play.target else [played]


def _use_ability(layout: Layout, play: Play, slot: Slot) -> Consequence:
    board = layout.table.board
    target = board.at(slot)
    assert target is not None
    about = slot, target.token, target.card
    match CARDS[play.card].on_play:
        case Ability.SILENCE:
            board = board.put(slot, target._replace(face_down=False, silenced=True))
            return events.Silenced(*about, turned_up=target.face_down), layout.but(board=board)
        case Ability.REVEAL:
            board = board.put(slot, target._replace(face_down=False))
            return events.Revealed(*about), layout.but(board=board)
        case Ability.REPLACE:
            return events.Discarded(*about), layout.but(
                board=board.put(slot, None),
                discards=(*layout.table.discards, Discard(slot.seat, target.card, target.token)),
                owed=Owed(slot.seat, slot.lane),
                drawing=slot.seat,
            )
    assert play.to_lane is not None
    to = board.free_slot(slot.seat, play.to_lane)
    assert to is not None
    board = board.put(slot, None).put(to, target)
    return events.Moved(*about, face_down=True, to=to), layout.but(board=board)


def _combat(layout: Layout) -> Iterator[Consequence]:
    """Resolve the lanes from left to right. The game ends the consequence someone has won."""
    for lane in LANES:
        for consequence in _resolve(layout, lane):
            yield consequence
            layout = consequence[1]
            if DAMAGE_TO_WIN in layout.table.scores:
                winner = layout.table.scores.index(DAMAGE_TO_WIN)
                yield events.Won(winner), layout.but(phase=Phase.OVER)
                return
    old = layout.table
    table = SunriseTableau(
        round=old.round + 1,
        turn=1 - old.leader,
        control=old.control,
        scores=old.scores,
        last_round=Recap(old.round, old.board, old.fights),
    )
    yield events.RoundBegan(table.round, table.leader), Layout(table)


def _resolve(layout: Layout, lane: int) -> Iterator[Consequence]:
    table, board = layout.table, layout.table.board
    face_down = {slot: placed for slot, placed in board.cards(lane) if placed.face_down}
    for slot, placed in face_down.items():
        board = board.put(slot, placed._replace(face_down=False))
    result = fight(board, lane, table.values[lane])
    layout = layout.but(board=board)
    if face_down:
        yield events.LaneTurnedUp(result, tuple(face_down)), layout
    yield events.LaneValued(result), layout
    yield events.LaneTotalled(result), layout
    layout = layout.but(fights=(*table.fights, result))
    yield events.LaneDecided(result), layout

    winner = result.winner
    if winner is None:
        return
    holds = table.control[lane] == winner
    scores = list(table.scores)
    for cause in (*result.strikes, None) if holds else result.strikes:
        scores[winner] += 1
        layout = layout.but(scores=tuple(scores))
        yield events.DamageDealt(winner, lane, cause, scores[winner]), layout
    if not holds:
        control = (*table.control[:lane], winner, *table.control[lane + 1 :])
        yield events.ControlTaken(winner, lane), layout.but(control=control)
