"""The worlds that fit a view, and how well each explains the way the enemy has played."""

from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import accumulate
from random import Random
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.sunrise import compact, translate
from flipside.ai.sunrise.compact import NUMBER, Move, World
from flipside.games.sunrise import hidden
from flipside.games.sunrise.cards import GODS
from flipside.games.sunrise.notation import Play
from flipside.games.sunrise.state import SunriseView

SHARE_OF_BUDGET = 0.5
"""The most that is spent on weighing stories."""
GOLDEN = (5**0.5 - 1) / 2


class Story(NamedTuple):
    """One account of the round so far, hidden cards included."""

    starts: list[World]
    """After the exchanges made so far, with each spare card in turn on top of the deck."""
    moves: list[Move]

    def worlds(self) -> Iterator[World]:
        for position in self.starts:
            for move in self.moves:
                position = compact.play(position, move)
            yield position


Reading = Callable[[Story], float]
"""How likely the enemy was to play as it has, if that story is true."""


class Beliefs:
    """Deals out worlds in proportion to their likelihood, and more evenly than chance would."""

    def __init__(self, view: SunriseView, reading: Reading, budget: Budget, rng: Random) -> None:
        self._stories = list(stories(view))
        rng.shuffle(self._stories)
        self._reading, self._weights = reading, list[float]()
        self._worlds: dict[int, list[World]] = {}
        self.read_on(budget)
        self._offset = rng.random()

    def read_on(self, budget: Budget) -> None:
        """Weighs more of the stories. Those that there is no time for count as average ones."""
        weights = self._weights
        for story in self._stories[len(weights) :]:
            if budget.used > SHARE_OF_BUDGET:
                break
            weights.append(self._reading(story))
        usual = sum(weights) / len(weights) if weights else 1.0
        self._bounds = list(accumulate(weights + [usual] * (len(self._stories) - len(weights))))

    def world(self, number: int) -> World:
        point = (self._offset + number * GOLDEN) % 1 * self._bounds[-1]
        index = bisect(self._bounds, point, hi=len(self._bounds) - 1)
        if index not in self._worlds:
            self._worlds[index] = list(self._stories[index].worlds())
        return self._worlds[index][number % len(self._worlds[index])]


def every_world(view: SunriseView) -> list[World]:
    return [world for story in stories(view) for world in story.worlds()]


def stories(view: SunriseView) -> Iterator[Story]:
    """One for each hand, and each set of face-down cards, that the mover's enemy may have."""
    table, seat = view.table, view.seat
    cards = {placed.token: placed.card for _, placed in table.board.cards()}
    cards |= {each.token: each.card for each in table.discards if each.token is not None}
    tokens = {slot: placed.token for slot, placed in table.board.cards()}
    drawn = next((placed.token for _, placed in table.board.cards() if placed.drawn), None)
    places = _places(view)

    for face_down, hands in hidden.face_down_and_hands(view):
        cards |= {tokens[slot]: card for slot, card in face_down.items()}
        moves = [(NUMBER[cards[token] or ""], *place) for token, place in enumerate(places)]
        played = [0, 0]
        for token, sighting in enumerate(table.plays):
            played[sighting.seat] |= (token != drawn) << moves[token][0]
        top = [moves[drawn][0]] if drawn else [NUMBER[view.drawn]] if view.drawn else []
        for hand, spare in hands:
            held = {seat: view.hand, 1 - seat: hand}
            dealt = [played[each] | translate.bits_of(held[each]) for each in (0, 1)]
            decks = [spare[turn:] + spare[:turn] for turn in range(len(spare) or 1)]
            yield Story([_start(view, dealt, top, deck) for deck in decks], moves)


def _places(view: SunriseView) -> list[tuple[int, int, int]]:
    """The slot, target and destination of each play so far, which no hidden card can change."""
    board, places = 0, []
    for seat, card, lane, target, to_lane in view.table.plays:
        move = translate.move_of(board, seat, Play(card or GODS[seat], lane, target, to_lane))
        board = compact.after(board, move)
        places.append(move[1:])
    return places


def _start(view: SunriseView, hands: list[int], top: list[int], spare: list[str]) -> World:
    table, deck = view.table, top + [NUMBER[card] for card in spare]
    unseen = [compact.unseen_with(hand) for hand in hands]
    for discard in table.discards:
        if discard.token is None:
            card = NUMBER[discard.card] if discard.card else deck.pop()
            for seat in (discard.seat,) if discard.secret else (0, 1):
                unseen[seat] ^= 1 << card
    spare_counts = [unseen[seat].bit_count() - hands[1 - seat].bit_count() for seat in (0, 1)]
    minds = [
        compact.mind_from(hands[seat], unseen[seat], spare_counts[seat])
        | translate.exchange_bits(table, seat)
        for seat in (0, 1)
    ]
    first = table.leader if table.plays else view.seat
    return 0, first, minds[first], minds[1 - first], compact.stack(deck)
