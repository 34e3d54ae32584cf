"""Dishonest devices. Each is an honest one that tampers with what it signs."""

from base64 import urlsafe_b64decode
from collections.abc import Iterable, Sequence
from typing import Any

from flipside.online.audit import showing_secret
from flipside.online.deal.contract import SealedFace
from flipside.online.deal.group import ELEMENT_BYTES, ORDER, weights
from flipside.online.deal.shuffle import SEALED_BYTES, face_element
from flipside.online.statements import Act, Statement, Verb, statement, to_text
from tools.online.devices import Device

MOVES_BEFORE_CHEATING = 4


class Cheater(Device):
    keeps_secret = False
    has_cheated = False

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        say = self._messages.say

        def say_falsely(statements: Iterable[Statement]) -> None:
            for honest in statements:
                told = [honest] if self.has_cheated else self.tamper(honest)
                self.has_cheated |= told != [honest]
                say(told)

        vars(self._messages)["say"] = say_falsely

    def tamper(self, honest: Statement) -> list[Statement]:
        return [honest]

    @property
    def is_midgame(self) -> bool:
        return len(self.facts.head.moves) >= MOVES_BEFORE_CHEATING

    def _owed(self) -> list[Statement]:
        owed = super()._owed()
        return [each for each in owed if not (self.keeps_secret and each.act.verb == Verb.SECRET)]

    def _rearranged(self, deck: Statement, places: Sequence[int]) -> Statement:
        """With the cards from these places on top, where its first cards were."""
        assert self.facts.deal
        size = SEALED_BYTES * len(self.facts.deal.game.cards[0])
        line, rest = _data(deck)[:SEALED_BYTES], _data(deck)[SEALED_BYTES:]
        top = b"".join(rest[at * size : (at + 1) * size] for at in places)
        return _with_data(deck, line + top + rest[len(top) :])


def _data(signed: Statement) -> bytes:
    return urlsafe_b64decode(signed.act.detail.rpartition(" ")[2] + "==")


def _with_data(signed: Statement, data: bytes) -> Statement:
    detail = f"{signed.act.detail.rpartition(' ')[0]} {to_text(data)}"
    return signed._replace(act=Act(signed.act.verb, detail))


class SecretKeeper(Cheater):
    keeps_secret = True


class DeckStacker(Cheater):
    def tamper(self, honest: Statement) -> list[Statement]:
        is_deck = honest.act.verb == Verb.DECK
        return [self._rearranged(honest, (5, 1, 2, 3, 4, 0)) if is_deck else honest]


class CardCopier(Cheater):
    def tamper(self, honest: Statement) -> list[Statement]:
        is_deck = honest.act.verb == Verb.DECK
        return [self._rearranged(honest, (5, 6, 7, 8, 9)) if is_deck else honest]


class SecondDecker(Cheater):
    def tamper(self, honest: Statement) -> list[Statement]:
        if not self.is_midgame:
            return [honest]
        first = min(self._signatures.said(self.room.key, Verb.DECK))
        return [honest, self._rearranged(first, (1, 0))]


class FalseValuer(Cheater):
    def tamper(self, honest: Statement) -> list[Statement]:
        if honest.act.verb != Verb.VALUE:
            return [honest]
        address = honest.act.detail.partition(" ")[0]
        letter = self._transport.crypto.encrypt("1" * 64, self._deal_secret.mail_secret, address)
        return [statement(Verb.VALUE, address, letter, at=honest.point)]


class FalseSharer(Cheater):
    def tamper(self, honest: Statement) -> list[Statement]:
        if honest.act.verb != Verb.SHARE or not self.is_midgame:
            return [honest]
        return [_with_data(honest, self._group.combine(7) + _data(honest)[ELEMENT_BYTES:])]


class CardChooser(Cheater):
    """In Verso, it opens the next card in private, and bends its share to show a joker."""

    def tamper(self, honest: Statement) -> list[Statement]:
        deal, head, seat = self.facts.deal, self.facts.head, self.facts.seat
        if honest.act.verb != Verb.SHARE or honest.point != head.point or not self.is_midgame:
            return [honest]
        deck = deal.deck(0) if deal else None
        assert deal and deck and seat is not None
        shares, (need, *others) = deal.shares_at(head.point), head.seen.needs
        if len(shares) != 1 or others or not isinstance(need, SealedFace) or need.place % 2:
            return [honest]
        giver, given = shares[0]
        theirs, mine = weights(giver, seat)
        inverse = pow(mine, -1, ORDER)
        bent = self._group.combine(
            0,
            (inverse, deck.faces[need.place][ELEMENT_BYTES:]),
            (-inverse * theirs % ORDER, _data(statement(Verb.SHARE, given))),
            (-inverse % ORDER, face_element(self._group, "BJ.3")),
        )
        return [_with_data(honest, bent)]


class FalseClaimer(Cheater):
    """In Sunrise Sunset, it plays the first round as if one of its cards were another."""

    _claimed = ""

    @property
    def moves(self) -> tuple[str, ...]:
        honest = super().moves
        return tuple(move for move in honest if self._claimed in move.split(" ")) or honest

    def _do_duties(self, *, is_acting: bool = False) -> None:
        super()._do_duties(is_acting=is_acting)
        hands = [name for name, text in self._notes.items() if text.count(" ") == 9]
        if hands and not self.has_cheated:
            cards = self._notes[hands[0]].split(" ")
            wanted = ("tefnut", "maat", "osiris", "apophis", "apis", "plague")
            at = next(at for at, card in enumerate(cards) if card != "-")
            cards[at] = self._claimed = next(card for card in wanted if card not in cards)
            self._notes[hands[0]], self.has_cheated = " ".join(cards), True
            self.sign_as(self.secret)


class EarlyTeller(Cheater):
    def tamper(self, honest: Statement) -> list[Statement]:
        early = showing_secret(self._deal_secret, self.facts.head.point, [])
        return [honest, early] if self.is_midgame else [honest]
