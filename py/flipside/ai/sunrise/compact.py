"""One round as a few integers, for speed. A property test ties it to the rules.

A *mind* is all that one seat knows apart from the board. Together, a seat's mind and the board as
it sees it are its information set. Each picture has its lowest bits on the left.

    slot    | card: 4 | SILENCED | DOWN | OWED |      7 bits, all 0 when it is empty
    side    | slot a | slot b |                       14 bits
    lane    | seat 0's side | seat 1's side |         28 bits
    board   | lane 1 | lane 2 | lane 3 |              84 bits

    mind    | hand: 15 | unseen: 15 | drawn: 4 | spare: 2 | three flags |
    deck    | top card: 4 | next card: 4 | last card: 4 |

A slot or a side is named by its shift, so `board >> slot & SLOT` is what a slot holds. A set of
cards, such as a hand, has bit `1 << card` for each.
"""

from collections.abc import Iterator
from functools import lru_cache

from flipside.games.sunrise.cards import CARDS, DECK, GODS, Ability

# Cards count from 1. The two gods are alike, so they share the last number.
NUMBERED = dict(enumerate((CARDS[card] for card in (*DECK, GODS[0])), 1))
GOD = len(NUMBERED)
NUMBER = {card: number for number, card in enumerate(DECK, 1)} | dict.fromkeys(GODS, GOD)

CARD_BITS = GOD.bit_length()
CARD_SET_BITS = GOD + 1


def _mask(bits: int) -> int:
    return (1 << bits) - 1


# A slot.
CARD = _mask(CARD_BITS)
"""A seat sees card 0 wherever the true card is hidden from it."""
SILENCED = 1 << CARD_BITS
DOWN = SILENCED << 1
OWED = DOWN << 1
"""Kept for the card that is drawn after Isis."""
EXPOSED = SILENCED | DOWN
"""An unknown card that Ra is about to turn up. No card is really both silenced and face down."""

# A board.
SLOT_BITS = OWED.bit_length()
SIDE_BITS = 2 * SLOT_BITS
LANE_BITS = 2 * SIDE_BITS
SLOT, SIDE, LANE = _mask(SLOT_BITS), _mask(SIDE_BITS), _mask(LANE_BITS)
SHIFTS = range(0, 3 * LANE_BITS, SLOT_BITS)
NOWHERE = -1

# A mind.
HAND = _mask(CARD_SET_BITS)
EVERY_CARD = HAND & ~1
UNSEEN_SHIFT = CARD_SET_BITS
"""The cards that it has not seen. The god among them is the enemy's."""
DRAWN_SHIFT = UNSEEN_SHIFT + CARD_SET_BITS
DRAWN = CARD << DRAWN_SHIFT
"""The card that it has drawn after Isis, and must play now."""
SPARE_SHIFT = DRAWN_SHIFT + CARD_BITS
"""How many of the unseen cards the enemy lacks: those in the deck, and a secret discard."""
ONE_SPARE, MOST_SPARE = 1 << SPARE_SHIFT, 3
TO_EXCHANGE = ONE_SPARE << MOST_SPARE.bit_length()
SWAPS_SECRETLY = TO_EXCHANGE << 1
NEXT_AFTER_ISIS = TO_EXCHANGE << 2
"""The enemy played Isis, so this seat has the turn once the drawn card is down."""

Move = tuple[int, int, int, int]
"""Card, slot, target, and where the target goes. An exchange has no slot, and `keep` no card."""
Option = tuple[Move, int, int]
"""A move, with its mover's board and mind just after it, before anything new is seen."""
World = tuple[int, int, int, int, int]
"""The board, the seat to move, its mind, the other's mind, and the deck."""
KEEP: Move = (0, NOWHERE, NOWHERE, NOWHERE)

_LAID = {number: number | DOWN * card.stealth for number, card in NUMBERED.items()}
_UNSEEN = {number: 1 << UNSEEN_SHIFT + number for number in NUMBERED}
_ON_PLAY = {number: card.on_play for number, card in NUMBERED.items() if card.on_play}
_SILENCEABLE = {0} | {number for number, card in NUMBERED.items() if card.in_combat}
_SIDES = [[lane * LANE_BITS + seat * SIDE_BITS for lane in range(3)] for seat in (0, 1)]
_DOWNS = [sum((DOWN | DOWN << SLOT_BITS) << side for side in sides) for sides in _SIDES]
ANY_OWED = sum(OWED << shift for shift in SHIFTS)
_SILENCE, _REPLACE, _REVEAL = Ability.SILENCE, Ability.REPLACE, Ability.REVEAL


@lru_cache(maxsize=4096)
def cards_in(bits: int) -> tuple[int, ...]:
    return tuple(card for card in NUMBERED if bits >> card & 1)


def mind_from(hand: int, unseen: int, spare: int) -> int:
    return hand | unseen << UNSEEN_SHIFT | spare << SPARE_SHIFT


def unseen_with(hand: int) -> int:
    """What a seat has not seen, when it has seen only that hand."""
    return EVERY_CARD & ~hand | 1 << GOD


def before_the_exchange(hand: int) -> int:
    return mind_from(hand, unseen_with(hand), MOST_SPARE) | TO_EXCHANGE


def swap_of(card: int) -> Move:
    return card, NOWHERE, NOWHERE, NOWHERE


def unseen_in(mind: int) -> int:
    return mind >> UNSEEN_SHIFT & HAND


def spare_in(mind: int) -> int:
    return mind >> SPARE_SHIFT & MOST_SPARE


def seen_by(board: int, seat: int) -> int:
    # The division moves each DOWN bit to the foot of its slot, and CARD widens it to a mask.
    hidden_cards = (board & _DOWNS[1 - seat]) // DOWN * CARD
    return board & ~hidden_cards


def face_down(board: int, seat: int) -> list[int]:
    return [slot for slot in SHIFTS if (board & _DOWNS[seat]) >> slot & DOWN]


def is_over(position: World) -> bool:
    _, _, mind, _, _ = position
    return not mind & (HAND | DRAWN)


def free_slot(board: int, side: int) -> int:
    """The first free slot of the side that starts at that shift, or NOWHERE."""
    pair = board >> side & SIDE
    if not pair & SLOT:
        return side
    return NOWHERE if pair >> SLOT_BITS else side + SLOT_BITS


def options(board: int, seat: int, mind: int) -> list[Option]:
    """The seat's moves on the board as it sees it. Of moves that do the same, one is listed."""
    if mind & TO_EXCHANGE:
        mind &= ~(TO_EXCHANGE | SWAPS_SECRETLY)
        cards = (0, *cards_in(mind & HAND & ~(1 << GOD)))
        return [(swap_of(card), board, mind & ~(1 << card)) for card in cards]
    if mind & DRAWN:
        slots = [(board & ANY_OWED).bit_length() - SLOT_BITS]  # OWED is its slot's top bit.
        board &= ~ANY_OWED
        plays = [(mind >> DRAWN_SHIFT & CARD, mind & ~DRAWN)]
    else:
        slots = [slot for side in _SIDES[seat] if (slot := free_slot(board, side)) != NOWHERE]
        plays = [(card, mind ^ 1 << card) for card in cards_in(mind & HAND)]
    found: list[Option] = []
    for card, left in plays:
        for slot in slots:
            laid = board | _LAID[card] << slot
            if card not in _ON_PLAY:
                found.append(((card, slot, NOWHERE, NOWHERE), laid, left))
                continue
            for target, to in _aims(laid, card, slot):
                found.append(((card, slot, target, to), _act(laid, card, target, to), left))
    return found


def after(board: int, move: Move) -> int:
    """A true board or a seen one, after a move."""
    card, slot, target, to = move
    if slot == NOWHERE:
        return board
    return _act(board & ~ANY_OWED | _LAID[card] << slot, card, target, to)


def play(position: World, move: Move) -> World:
    """The next position. A card that must be drawn comes off the deck at once."""
    board, seat, mine, theirs, deck = position
    card, slot, target, _ = move
    if slot == NOWHERE:
        if card:
            mine = swapped(mine, card, deck & CARD)
            theirs = theirs if mine & SWAPS_SECRETLY else _learn(theirs, card)
            deck >>= CARD_BITS
        return board, 1 - seat, theirs, mine & ~(TO_EXCHANGE | SWAPS_SECRETLY), deck

    mine = mine & ~DRAWN if mine & DRAWN else mine ^ 1 << card
    if not _LAID[card] & DOWN:
        theirs ^= _UNSEEN[card]
    laid = after(board, move)
    if target != NOWHERE:
        is_mine = target // SIDE_BITS % 2 == seat
        if _ON_PLAY[card] is _REPLACE:
            top, theirs = deck & CARD, theirs | NEXT_AFTER_ISIS
            drawer, other = (mine, theirs) if is_mine else (theirs, mine)
            drawer = _learn(drawer, top) | top << DRAWN_SHIFT
            return laid, seat if is_mine else 1 - seat, drawer, other - ONE_SPARE, deck >> CARD_BITS
        if board >> target & DOWN and _ON_PLAY[card] in (_SILENCE, _REVEAL):
            shown = _UNSEEN[board >> target & CARD]
            mine, theirs = (mine, theirs ^ shown) if is_mine else (mine ^ shown, theirs)
    if mine & NEXT_AFTER_ISIS:
        return laid, seat, mine ^ NEXT_AFTER_ISIS, theirs, deck
    return laid, 1 - seat, theirs & ~NEXT_AFTER_ISIS, mine, deck


def deal(leader: int, hands: tuple[int, int], deck: list[int], secret: bool) -> World:
    """A round before its exchange, given each seat's hand as bits, with the god."""
    minds = [before_the_exchange(hand) for hand in hands]
    return 0, leader, minds[leader] | SWAPS_SECRETLY * secret, minds[1 - leader], stack(deck)


def stack(deck: list[int]) -> int:
    return sum(card << CARD_BITS * depth for depth, card in enumerate(deck))


def swapped(mind: int, card: int, drawn: int) -> int:
    return _learn(mind ^ 1 << card, drawn) | 1 << drawn


def _learn(mind: int, card: int) -> int:
    """A mind that has seen a card which the enemy does not hold."""
    return mind - _UNSEEN[card] - ONE_SPARE


def _aims(board: int, card: int, slot: int) -> Iterator[tuple[int, int]]:
    """Each target of a card just laid, and where it goes."""
    ability, lane = _ON_PLAY[card], slot - slot % LANE_BITS
    in_lane = range(lane, lane + LANE_BITS, SLOT_BITS)
    if ability is _SILENCE:
        for target in in_lane:
            held = board >> target & SLOT
            if target == slot or held & DOWN or (held and held in _SILENCEABLE):
                yield target, NOWHERE
    elif ability is _REPLACE:
        yield from ((target, NOWHERE) for target in in_lane if 0 < board >> target & SLOT < DOWN)
    elif ability is _REVEAL:
        targets = [target for target in SHIFTS if board >> target & DOWN]
        yield from ((target, NOWHERE) for target in targets or [NOWHERE])
    else:
        ways = [(target, _ways_out(board, target)) for target in in_lane if board >> target & DOWN]
        yield from ((target, to) for target, slots in ways for to in slots)
        if not ways or not all(slots for _, slots in ways):
            yield NOWHERE, NOWHERE


def _ways_out(board: int, slot: int) -> list[int]:
    sides = [side for side in _SIDES[slot // SIDE_BITS % 2] if not 0 <= slot - side < SIDE_BITS]
    return [to for side in sides if (to := free_slot(board, side)) != NOWHERE]


def _act(board: int, card: int, target: int, to: int) -> int:
    if target == NOWHERE:
        return board
    held, ability = board >> target & SLOT, _ON_PLAY[card]
    board ^= held << target
    if ability is _SILENCE:
        return board | (held & CARD | SILENCED * (held & CARD in _SILENCEABLE)) << target
    if ability is _REVEAL:
        return board | (held & CARD or EXPOSED) << target
    if ability is _REPLACE:
        return board | OWED << free_slot(board, target - target % SIDE_BITS)
    return board | held << to
