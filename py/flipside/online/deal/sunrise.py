"""Sunrise Sunset's hidden deal: a deck for each round, with hands that only their owners see."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from flipside.core.contract import CHANCE, State
from flipside.core.errors import IllegalMove
from flipside.games.sunrise import events
from flipside.games.sunrise.board import SEATS
from flipside.games.sunrise.cards import CARDS, DECK, GODS
from flipside.games.sunrise.notation import Draw, Exchange, Play, parse
from flipside.games.sunrise.state import SunriseState
from flipside.games.sunrise.table import CARDS_DEALT, Phase
from flipside.online.deal.contract import (
    HIDDEN,
    CommittedCard,
    HiddenDeal,
    Need,
    SealedFace,
    SeenGame,
)

STEALTHY = tuple(card for card in DECK if CARDS[card].stealth)


class SeenStep(NamedTuple):
    seat: int
    step: Draw | Exchange | Play
    is_known: bool
    """If not, the step's card means nothing."""
    is_for_isis: bool = False
    """Whether it draws, or plays, the card that replaces the one which Isis threw out."""
    commitment: str = ""
    """For as long as the card is hidden from the other seat."""


def with_stand_ins(steps: Sequence[SeenStep]) -> list[Draw | Exchange | Play]:
    """A round's steps, with cards for the unknown ones that fit if any do."""
    cards = [each.step.card if each.is_known else None for each in steps]

    def unknown(kind: type) -> list[int]:
        return [
            at
            for at, each in enumerate(steps)
            if isinstance(each.step, kind) and not each.is_known and not cards[at]
        ]

    def fill(at: int, wanted: Sequence[str]) -> None:
        cards[at] = next((card for card in wanted if card not in cards), None)
        if not cards[at]:
            raise IllegalMove("The deck has no such cards.")

    for at in unknown(Play):
        fill(at, STEALTHY if steps[at].is_for_isis else (GODS[steps[at].seat], *STEALTHY))
    for at in unknown(Exchange):
        fill(at, DECK)
    # An unseen draw brought whatever its seat used next, of the cards that no other draw did.
    for at in unknown(Draw):
        drawn = [c for c, each in zip(cards, steps, strict=True) if isinstance(each.step, Draw)]
        used = (
            card
            for card, each in zip(cards, steps, strict=True)
            if (each.seat, each.is_for_isis) == (steps[at].seat, steps[at].is_for_isis)
            and card in DECK
            and card not in drawn
        )
        cards[at] = next(used, None)
        if not cards[at]:
            fill(at, DECK)
    return [_with_card(each.step, card) for each, card in zip(steps, cards, strict=True)]


def _with_card(step: Draw | Exchange | Play, card: str | None) -> Draw | Exchange | Play:
    return step._replace(card=card) if card else step


class SeenSunrise(NamedTuple):
    state: SunriseState
    round_start: SunriseState
    earlier_rounds: tuple[str, ...] = ()
    this_round: tuple[SeenStep, ...] = ()
    """With any pending move."""
    needs: tuple[Need, ...] = ()
    pending_move: str | None = None

    def steps(self) -> list[str]:
        made = self.this_round[:-1] if self.pending_move else self.this_round
        return [*self.earlier_rounds, *map(str, with_stand_ins(made))]

    def after_move(self, move: str, card: str | None) -> SeenSunrise:
        table, words = self.state.table, move.split(" ")
        commitment = words[1][1:] if words[1:] and words[1].startswith(HIDDEN) else ""
        if commitment:
            words[1] = card or STEALTHY[0]
        step = parse(" ".join(words))
        assert table.mover is not None
        is_known = bool(card) or not commitment
        made = SeenStep(table.mover, step, is_known, table.owed is not None, commitment)
        is_hidden = DEAL.hidden_card(self.state, str(step)) is not None
        if isinstance(step, Draw) or is_hidden != bool(commitment):
            raise IllegalMove("Just the cards that the rules hide go as commitments.")
        trying = self._replace(this_round=(*self.this_round, made))
        steps, before = trying._all_but_last()
        beats = before.unfold(steps[-1])
        plays = [each for each in trying.this_round if isinstance(each.step, Play)]
        turned = []
        for event, _state in beats:
            if isinstance(event, events.LaneEvent):
                turned = plays
            elif isinstance(event, events.Silenced | events.Revealed):
                turned = [plays[event.token]]
        needs = [CommittedCard(each.commitment, each.seat) for each in turned if each.commitment]
        if needs:
            shown = move.replace(HIDDEN + commitment, card or HIDDEN)
            return trying._replace(needs=(*needs,), pending_move=shown)
        return trying._arrived(steps, beats[-1].state)

    def after_showing(self, cards: Sequence[str | None]) -> SeenSunrise:
        made, opened = list(self.this_round), {}
        for need, card in zip(self.needs, cards, strict=True):
            if isinstance(need, CommittedCard):
                opened[need.commitment] = card
            else:
                assert need.owner is not None
                is_for_isis = self.state.table.owed is not None
                made.append(
                    SeenStep(need.owner, Draw(need.owner, card or ""), bool(card), is_for_isis)
                )
        for at, each in enumerate(made):
            if card := opened.get(each.commitment):
                step = _with_card(each.step, card)
                if not CARDS[card].stealth:
                    raise IllegalMove("That card cannot have been face down.")
                made[at] = each._replace(step=step, is_known=True, commitment="")
        trying = self._replace(this_round=(*made,))
        steps, before = trying._all_but_last()
        return trying._arrived(steps, before.play(steps[-1]))

    def _all_but_last(self) -> tuple[list[str], SunriseState]:
        steps, state = list(map(str, with_stand_ins(self.this_round))), self.round_start
        for step in steps[:-1]:
            state = state.play(step)
        return steps, state

    def _arrived(self, steps: Sequence[str], state: SunriseState) -> SeenSunrise:
        if state.table.round > self.round_start.table.round:
            return SeenSunrise(state, state, (*self.earlier_rounds, *steps), (), _draws(state))
        return self._replace(state=state, needs=_draws(state), pending_move=None)


def _draws(state: SunriseState) -> tuple[SealedFace, ...]:
    table, drawn = state.table, len(DECK) - len(state.layout.deck)
    if table.mover != CHANCE:
        return ()
    both_hands = [seat for seat in SEATS for _card in range(CARDS_DEALT)]
    owners = both_hands if table.phase is Phase.DEAL else [table.drawing]
    return tuple(SealedFace(table.round - 1, at, owner) for at, owner in enumerate(owners, drawn))


class SunriseDeal(HiddenDeal):
    cards = tuple((card,) for card in DECK)
    hideable = tuple(CARDS)

    def begin(self, state: State) -> SeenGame:
        assert isinstance(state, SunriseState)
        return SeenSunrise(state, state, needs=_draws(state))

    def cards_used(self, players: int) -> int:
        return len(DECK)

    def chance_step(self, state: State, deck: Callable[[int], Sequence[Sequence[str]]]) -> str:
        assert isinstance(state, SunriseState)
        table, drawn = state.table, len(DECK) - len(state.layout.deck)
        assert table.drawing is not None
        return str(Draw(table.drawing, deck(table.round - 1)[drawn][0]))

    def decks_wanted(self, state: State) -> int:
        """A round ahead, so that nobody waits for a shuffle."""
        assert isinstance(state, SunriseState)
        return state.table.round + 1

    def hidden_card(self, state: State, move: str) -> str | None:
        assert isinstance(state, SunriseState)
        step = parse(move)
        if isinstance(step, Exchange):
            return step.card if state.table.swap_is_secret else None
        return step.card if CARDS[step.card].stealth else None


DEAL = SunriseDeal()
