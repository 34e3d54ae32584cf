"""At the end everyone shows their secret, and all that each device signed is worked out again."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from enum import Enum
from functools import cache
from typing import NamedTuple

from flipside.core.contract import CHANCE
from flipside.core.language import N_, _
from flipside.online.deal.contract import HIDDEN
from flipside.online.deal.group import ORDER, DealFault
from flipside.online.deal.joint import DeckPass, JointDeal, SeatSecret, faces_for_others
from flipside.online.deal.keys import DealSecret, SecretLine
from flipside.online.deal.shuffle import arrange
from flipside.online.positions import committed_card
from flipside.online.referee import Standing
from flipside.online.statements import Signatures, Statement, Verb, digest, statement

NOTE_LENGTH = 16
MET_A_FAULT = "fault"
"""A device notes this if it was given something that is no element, or no value."""
Checking = Generator[None, None, None]


class Cheat(Enum):
    STACKED_DECK = N_("{name} cheated: their shuffle was not the one that they were bound to.")
    SECOND_DECK = N_("{name} cheated: they signed two versions of the deal.")
    FALSE_SHARE = N_("{name} cheated: they gave a false key to a card.")
    FALSE_CLAIM = N_("{name} cheated: they made a move that their cards did not allow.")
    EARLY_SECRET = N_("{name} cheated: they gave away their key to the deal before the end.")
    HIDDEN_SECRET = N_("{name} cheated: the deal went wrong, and only their part is not proved.")

    def words(self, name: str) -> str:
        return _(self.value, name=name)


class Findings(NamedTuple):
    cheats: dict[int, Cheat]
    unchecked: frozenset[int]
    """The people whose part cannot be checked until more secrets are shown."""
    true_steps: Sequence[str] | None
    """The whole game, if it can be opened."""


def showing_secret(own: DealSecret, point: str, shown: Sequence[DealSecret]) -> Statement:
    """With proof that another's was already out, if one was."""
    proofs = [digest(own.text, other.text)[:NOTE_LENGTH] for other in shown[:1]]
    return statement(Verb.SECRET, own.text, *proofs, at=point)


def shown_secrets(deal: JointDeal, signatures: Signatures) -> dict[int, DealSecret]:
    return {
        seat: secret
        for seat, key in deal.people.items()
        for _point, act in signatures.said(key, Verb.SECRET)
        if deal.is_secret_of(seat, secret := DealSecret(act.detail.partition(" ")[0]))
    }


class Audit:
    def __init__(
        self,
        deal: JointDeal,
        signatures: Signatures,
        standing: Standing,
        standing_as: Callable[[SeatSecret], Standing],
    ) -> None:
        """`standing_as` is the game as another seat saw it."""
        self._deal, self._signatures = deal, signatures
        self._standing, self._standing_as = standing, standing_as
        self._secrets = shown_secrets(deal, signatures)
        self._cheats = dict.fromkeys(deal.double_dealers(), Cheat.SECOND_DECK)
        self._lines: dict[int, SecretLine] = {}
        self._key_shares: dict[int, int] = {}

    def run(self) -> Generator[None, None, Findings]:
        """A false deck makes honest shares look false, so only the first failing stage counts."""
        for stage in (self._check_values, self._check_decks, self._check_shares, self._check_play):
            if not self._cheats:
                yield from stage()
        true_steps = None if self._cheats else (yield from self._true_steps())
        return Findings(self._cheats, self._unchecked, true_steps)

    @property
    def _unchecked(self) -> frozenset[int]:
        is_open = len(self._lines) == len(self._deal.dealers) and not self._deal.game.hideable
        return frozenset(() if is_open else self._deal.people.keys() - self._secrets.keys())

    def _check_values(self) -> Checking:
        deal, secrets = self._deal, self._secrets
        values: dict[int, dict[int, int]] = {dealer: {} for dealer in deal.dealers}
        for dealer in deal.dealers:
            for seat in deal.people:
                readers = [SeatSecret(s, secrets[s]) for s in (seat, dealer) if s in secrets]
                try:
                    value = deal.value(dealer, seat, readers[0]) if readers else None
                except DealFault:
                    self._cheats[dealer] = Cheat.FALSE_SHARE
                    continue
                values[dealer] |= {} if value is None else {seat: value}
                yield
            if dealer in secrets:
                self._lines[dealer] = secrets[dealer].line(deal.table)
            elif len(values[dealer]) > 1:
                self._lines[dealer] = SecretLine.through(values[dealer])
        for dealer, line in self._lines.items():
            values[dealer] = {seat: line.value_for(seat) for seat in deal.people}
        first, second = values.values()
        self._key_shares = {s: (first[s] + second[s]) % ORDER for s in first.keys() & second.keys()}

    def _check_decks(self) -> Checking:
        first_dealer, second_dealer = self._deal.dealers
        for first in self._deal.passes(first_dealer):
            yield from self._check_pass(first_dealer, first, None)
            for second in self._deal.passes(second_dealer, first.number):
                if second.follows == first.name and first_dealer not in self._cheats:
                    yield from self._check_pass(second_dealer, second, first)

    def _check_pass(self, dealer: int, signed: DeckPass, first: DeckPass | None) -> Checking:
        deal, note = self._deal, f"pass:{signed.name}"
        if dealer not in self._lines or note in deal.notes:
            return
        with suppress(DealFault):
            made = yield from deal.shuffle(self._lines[dealer], signed.number, first)
            if deal.people[dealer] in self._signatures.signers(made):
                deal.notes[note] = ""
                return
        self._cheats[dealer] = Cheat.STACKED_DECK

    def _check_shares(self) -> Checking:
        deal = self._deal
        given = [
            (seat, text, position)
            for position, *_rest in self._standing.path
            for seat, text in deal.shares_at(position.point)
            if faces_for_others(seat, position.seen.needs)
        ]
        decks = [each.name for dealer in deal.dealers for each in deal.passes(dealer)]
        for seat in deal.people:
            own = [(text, position) for giver, text, position in given if giver == seat]
            note = "shares:" + digest(seat, decks, [text for text, _position in own])[:NOTE_LENGTH]
            if len({position.point for _text, position in own}) < len(own):
                self._cheats[seat] = Cheat.FALSE_SHARE
            elif seat in self._key_shares and note not in deal.notes:
                for text, position in own:
                    needs = position.seen.needs
                    deck = deal.deck(faces_for_others(seat, needs)[0].deck)
                    if deck and text.startswith(f"{deck.name} "):
                        with suppress(DealFault):
                            yield
                            if text == deal.share(seat, self._key_shares[seat], needs, deck):
                                continue
                        self._cheats[seat] = Cheat.FALSE_SHARE
                if seat not in self._cheats:
                    deal.notes[note] = ""

    def _check_play(self) -> Checking:
        """A claim is false if its own author's view of the game does not allow it."""
        unchecked, has_fault = self._unchecked, MET_A_FAULT in self._deal.notes
        if len(unchecked) > 1:
            return
        for seat in self._deal.people.keys() - unchecked:
            standing = self._standing
            if self._deal.game.hideable:
                standing = self._standing_as(SeatSecret(seat, self._secrets[seat]))
            for ruling in standing.path:
                has_fault |= ruling.has_fault
                liars = ruling.false_claims & {seat, *unchecked}
                self._cheats |= dict.fromkeys(liars, Cheat.FALSE_CLAIM)
            yield
        if self._cheats:
            return
        if has_fault:
            self._cheats = dict.fromkeys(unchecked, Cheat.HIDDEN_SECRET)
        elif not unchecked and len(self._standing.playing) > 1:
            self._cheats = dict.fromkeys(filter(self._was_early, self._secrets), Cheat.EARLY_SECRET)

    def _was_early(self, seat: int) -> bool:
        """Whether the seat showed its secret in play, and not in answer to another's."""
        in_play = {each.point for each, *_rest in self._standing.path if not each.is_finished}
        own, others = self._secrets[seat], [s for at, s in self._secrets.items() if at != seat]
        return any(
            all(each != showing_secret(own, each.point, [other]) for other in others)
            for each in self._signatures.said(self._deal.people[seat], Verb.SECRET)
            if each.point in in_play
        )

    def _true_steps(self) -> Generator[None, None, Sequence[str] | None]:
        deal, head = self._deal, self._standing.head
        seen = head.seen.steps()
        if self._standing.acts(Verb.DEAL_ALONE):
            return seen
        if self._unchecked or len(self._lines) < len(deal.dealers):
            return None

        @cache
        def deck(number: int) -> Sequence[Sequence[str]]:
            first, second = (self._lines[dealer].key for dealer in deal.dealers)
            return arrange(arrange(deal.game.cards, first, number), second, number)

        state, moves, steps = self._standing.path[0].position.seen.state, iter(head.moves), []
        with suppress(ValueError):
            for _step in seen:
                if state.mover == CHANCE:
                    steps.append(deal.game.chance_step(state, deck))
                else:
                    seat, move, _by_person, before = next(moves)
                    if HIDDEN in move:
                        secret = self._secrets[seat]
                        card = committed_card(move, before.point, secret, deal.game.hideable) or ""
                        move = move.replace(HIDDEN + secret.commit(before.point, card), card)
                    steps.append(move)
                    yield
                state = state.play(steps[-1])
            return steps if state.scores == head.seen.state.scores else None
        return None
