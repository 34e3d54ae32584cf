"""What a seat may do, and why it may not do something else. Both need only what it can see."""

from collections.abc import Sequence

from flipside.core.language import N_, _
from flipside.core.words import listed, sentences
from flipside.games.sunrise.board import LANES, Board, Placed, Slot
from flipside.games.sunrise.cards import CARDS, GODS, Ability
from flipside.games.sunrise.notation import Exchange, Play
from flipside.games.sunrise.table import Phase, SunriseTableau

TARGETS = {
    Ability.SILENCE: N_("Anubis must pick a card in this lane to silence, himself if you like."),
    Ability.REPLACE: N_(
        "Isis must pick a face-up card in this lane to throw out, herself if you like."
    ),
    Ability.REVEAL: N_("Ra must pick a face-down card to expose."),
    Ability.MOVE: N_(
        "Heka must pick a face-down card in this lane, and another lane to send it to."
    ),
}
_FACE_UP, _FACE_DOWN = False, True
_TARGETS_LIE = {
    Ability.SILENCE: (_FACE_UP, _FACE_DOWN),
    Ability.REPLACE: (_FACE_UP,),
    Ability.REVEAL: (_FACE_DOWN,),
    Ability.MOVE: (_FACE_DOWN,),
}
_PLAIN_PLAYS = {
    (card, lane): [Play(card, lane)] for card in CARDS for lane in LANES if not CARDS[card].on_play
}


def choices(
    table: SunriseTableau, seat: int, hand: tuple[str, ...], drawn: str | None
) -> Sequence[Exchange | Play]:
    """Every legal move of the seat that is to move."""
    if table.phase is Phase.EXCHANGE:
        return [Exchange(None), *(Exchange(card) for card in hand if card not in GODS)]
    if table.owed and drawn:
        return plays_of(table.board, seat, drawn, table.owed.lane)
    lanes = [lane for lane in LANES if table.board.free_slot(seat, lane)]
    plays = []
    for card in hand:
        for lane in lanes:
            plain = _PLAIN_PLAYS.get((card, lane))
            plays += plain or plays_of(table.board, seat, card, lane)
    return plays


def plays_of(board: Board, seat: int, card: str, lane: int) -> list[Play]:
    """Every way to play a card to a lane. A target is compulsory if there is one."""
    slot = board.free_slot(seat, lane)
    ability = CARDS[card].on_play
    if slot is None:
        return []
    if ability is None:
        return [Play(card, lane)]
    board, may_lie = board.put(slot, Placed(card, 0)), _TARGETS_LIE[ability]
    reach = board.cards(None if ability is Ability.REVEAL else lane)
    targets = [target for target, placed in reach if placed.face_down in may_lie]
    if not targets:
        return [Play(card, lane)]
    if ability is not Ability.MOVE:
        return [Play(card, lane, target) for target in targets]
    ways = {target: ways_out(board, target) for target in targets}
    moves = [Play(card, lane, target, to_lane) for target in ways for to_lane in ways[target]]
    # Heka may pick a card that has nowhere to go, and then nothing moves.
    return moves if all(ways.values()) else [*moves, Play(card, lane)]


def refusal(
    table: SunriseTableau,
    seat: int,
    hand: tuple[str, ...],
    drawn: str | None,
    move: Exchange | Play,
) -> str | None:
    """Why the seat to move may not make this move, or None if it may."""
    if isinstance(move, Exchange):
        if table.phase is not Phase.EXCHANGE:
            return _("The exchange is over for this round. Play a card.")
        if move.card == GODS[seat]:
            return _("Your god cannot be swapped.")
        if move.card and move.card not in hand:
            return _("{card} is not in your hand.", card=CARDS[move.card].name)
        return None
    if table.phase is Phase.EXCHANGE:
        return _("First swap a card, or keep your hand.")
    if table.owed and drawn:
        if (move.card, move.lane) != (drawn, table.owed.lane):
            return _(
                "After Isis, the card you drew must be played to lane {lane}.",
                lane=table.owed.lane + 1,
            )
    elif move.card not in hand:
        return _("{card} is not in your hand.", card=CARDS[move.card].name)
    slot = table.board.free_slot(seat, move.lane)
    if slot is None:
        return _("Your side of lane {lane} is full.", lane=move.lane + 1)
    if move in plays_of(table.board, seat, move.card, move.lane):
        return None
    return _bad_target(table.board.put(slot, Placed(move.card, token=0)), move)


def ways_out(board: Board, slot: Slot) -> list[int]:
    """The lanes that Heka could send this slot's card to."""
    return [lane for lane in LANES if lane != slot.lane and board.free_slot(slot.seat, lane)]


def _bad_target(board: Board, move: Play) -> str:
    name, ability = CARDS[move.card].name, CARDS[move.card].on_play
    if ability is None:
        return _("{card} takes no target.", card=name)
    if move.target is None:
        return _(TARGETS[ability])
    if ability is not Ability.REVEAL and move.target.lane != move.lane:
        return _("{card} can only reach cards in lane {lane}.", card=name, lane=move.lane + 1)
    placed = board.at(move.target)
    if placed is None:
        return sentences([_("That slot is empty."), _(TARGETS[ability])])
    if placed.face_down not in _TARGETS_LIE[ability]:
        lies = _("That card is face down.") if placed.face_down else _("That card is face up.")
        return sentences([lies, _(TARGETS[ability])])
    if ability is not Ability.MOVE:
        return _("{card} cannot move a card. Only Heka can.", card=name)
    ways = [str(lane + 1) for lane in ways_out(board, move.target)]
    if not ways:
        return _("That card has nowhere to go. To leave it there, play Heka with no target.")
    if move.to_lane is None:
        return _("Say where Heka sends that card: lane {lanes}.", lanes=listed(ways, "or"))
    if move.to_lane == move.lane:
        return _(
            "That card is already in lane {lane}. Heka sends it to another lane.",
            lane=move.lane + 1,
        )
    return _("Lane {lane} has no room on that card's side.", lane=move.to_lane + 1)
