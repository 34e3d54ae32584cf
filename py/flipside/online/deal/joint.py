"""One table's deal, as far as it has been signed: its decks, its values and its shares."""

from __future__ import annotations

from base64 import urlsafe_b64decode
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial
from itertools import chain, combinations
from typing import NamedTuple

from flipside.online.deal.contract import CommittedCard, HiddenDeal, Need, SealedFace
from flipside.online.deal.group import ELEMENT_BYTES, ORDER, DealFault, RistrettoGroup, weights
from flipside.online.deal.keys import DealSecret, SecretLine, commitment
from flipside.online.deal.shuffle import SEALED_BYTES, face_element, first_pass, second_pass
from flipside.online.statements import Signatures, Statement, Verb, digest, statement, to_text
from flipside.relays.reading import is_key
from flipside.relays.transport import Cryptography

NAME_LENGTH = 12
TABLE_LENGTH = 8
NOTHING = "-"


class SeatSecret(NamedTuple):
    seat: int
    secret: DealSecret


class DeckPass(NamedTuple):
    number: int
    name: str
    """Which seating and number it is for, a dot, and a hash of the whole."""
    follows: str
    """In a second pass, the name of the first."""
    commitments: tuple[bytes, bytes]
    """The dealer's key and slope, each times the generator."""
    faces: Sequence[bytes]


class GivenShares(NamedTuple):
    seat: int
    deck: DeckPass
    elements: dict[SealedFace, bytes]


def _pieces(text: str, length: int) -> list[bytes]:
    """No pieces, unless it is base 64 for a whole number of them."""
    with suppress(ValueError):
        data = urlsafe_b64decode(text + "==")
        if len(data) % length == 0:
            return [data[at : at + length] for at in range(0, len(data), length)]
    return []


@lru_cache(maxsize=256)
def _read_pass(table: str, detail: str) -> DeckPass | None:
    with suppress(ValueError):
        number, follows, data = detail.split(" ")
        line, *faces = _pieces(data, SEALED_BYTES)
        name = f"{table[:TABLE_LENGTH]}{int(number)}.{digest(detail)[:NAME_LENGTH]}"
        return DeckPass(int(number), name, follows, _halves(line), faces)
    return None


def _halves(pair: bytes) -> tuple[bytes, bytes]:
    return pair[:ELEMENT_BYTES], pair[ELEMENT_BYTES:]


class JointDeal:
    def __init__(
        self,
        game: HiddenDeal,
        table: str,
        sitters: Sequence[str],
        signatures: Signatures,
        group: RistrettoGroup,
        crypto: Cryptography,
        notes: dict[str, str],
    ) -> None:
        """`table` is the game's first point. `notes` are results that are slow to work out."""
        self.game, self.table, self.group, self.notes = game, table, group, notes
        self.people = {seat: key for seat, key in enumerate(sitters) if is_key(key)}
        self.dealers = list(self.people)[:2]
        self.cards_used = game.cards_used(len(sitters))
        self._signatures, self._crypto = signatures, crypto
        self._public_key = cache(crypto.public_key)
        self._values: dict[tuple[str, DealSecret], int] = {}

    @cached_property
    def _elements(self) -> dict[str, bytes]:
        return {face: face_element(self.group, face) for face in set(chain(*self.game.cards))}

    @cached_property
    def _faces(self) -> dict[bytes, str]:
        return {element: face for face, element in self._elements.items()}

    # Decks

    def passes(self, dealer: int, number: int | None = None) -> list[DeckPass]:
        cards = len(self.game.cards) if dealer == self.dealers[0] else self.cards_used
        details = self._signatures.details(self.people[dealer], Verb.DECK, self.table)
        return [
            each
            for each in map(partial(_read_pass, self.table), details)
            if each
            and number in (None, each.number)
            and len(each.faces) == cards * len(self.game.cards[0])
        ]

    def deck(self, number: int) -> DeckPass | None:
        """The second pass, if there is just one of each."""
        first, second = (self.passes(dealer, number) for dealer in self.dealers)
        is_whole = len(first) == len(second) == 1 and second[0].follows == first[0].name
        return second[0] if is_whole else None

    def shuffle(
        self, line: SecretLine, number: int, first: DeckPass | None
    ) -> Generator[None, None, Statement]:
        """A dealer's pass, a face at a time."""
        group, sides = self.group, len(self.game.cards[0])
        if first is None:
            cards = [[self._elements[face] for face in card] for card in self.game.cards]
            faces, count = first_pass(group, cards, line.key, number), len(cards) * sides
        else:
            sealed = [first.faces[at : at + sides] for at in range(0, len(first.faces), sides)]
            faces = second_pass(group, sealed, line.key, number, first.commitments[0])
            count = self.cards_used * sides
        data = group.combine(line.key) + group.combine(line.slope)
        for _face in range(count):
            data += next(faces)
            yield
        follows = first.name if first else NOTHING
        return statement(Verb.DECK, number, follows, to_text(data), at=self.table)

    def double_dealers(self) -> set[int]:
        """Who has signed two of what an honest device only ever works out one of."""
        found = {seat for seat in self.people if len(self._mail_keys(seat)) > 1}
        for dealer in self.dealers:
            is_first = dealer == self.dealers[0]
            passes = self.passes(dealer)
            made = {(each.number, is_first or each.follows) for each in passes}
            # With a key chosen later, a second pass could be made to open an earlier deck.
            if len(made) < len(passes) or len({each.commitments for each in passes}) > 1:
                found.add(dealer)
        return found

    # Values

    def _mail_keys(self, seat: int) -> list[str]:
        claims = self._signatures.numbered(self.people[seat], Verb.JOIN)
        return sorted({key for _number, key in claims if is_key(key)})

    def mail_key(self, seat: int) -> str:
        return next(iter(self._mail_keys(seat)), "")

    def is_secret_of(self, seat: int, secret: DealSecret) -> bool:
        return self._public_key(secret.mail_secret) in self._mail_keys(seat)

    def letters(self, dealer: int, seat: int) -> list[str]:
        """What a dealer has sent a seat as its value, encrypted."""
        address = f"{self.mail_key(seat)} "
        details = self._signatures.details(self.people[dealer], Verb.VALUE, self.table)
        return [each.removeprefix(address) for each in details if each.startswith(address)]

    def unserved(self, dealer: int) -> list[int]:
        return [seat for seat in self.people if seat != dealer and not self.letters(dealer, seat)]

    def give_values(self, dealer: SeatSecret) -> Iterator[Statement]:
        line = dealer.secret.line(self.table)
        for seat in self.unserved(dealer.seat):
            address, value = self.mail_key(seat), f"{line.value_for(seat):064x}"
            # Whoever gave an address that is no key goes without.
            with suppress(ValueError):
                letter = self._crypto.encrypt(value, dealer.secret.mail_secret, address)
                yield statement(Verb.VALUE, address, letter, at=self.table)

    def value(self, dealer: int, seat: int, reader: SeatSecret) -> int | None:
        """A seat's value on a dealer's line, as either of the two reads it. Raises `DealFault`."""
        if dealer == seat:
            return reader.secret.line(self.table).value_for(seat)
        peer, passes = self.mail_key(dealer + seat - reader.seat), self.passes(dealer, 0)
        value = None
        for letter in self.letters(dealer, seat) if passes and peer else ():
            if (letter, reader.secret) not in self._values:
                text = self._crypto.decrypt(letter, reader.secret.mail_secret, peer) or ""
                number = int(text, 16) % ORDER if is_key(text) else 0
                key, slope = passes[0].commitments
                if self.group.combine(number) != self.group.combine(0, (1, key), (seat + 1, slope)):
                    raise DealFault
                self._values[letter, reader.secret] = number
            value = self._values[letter, reader.secret]
        return value

    def key_share(self, holder: SeatSecret) -> int | None:
        first, second = (self.value(dealer, holder.seat, holder) for dealer in self.dealers)
        return None if first is None or second is None else (first + second) % ORDER

    # Shares

    def share(self, seat: int, key_share: int, needs: Sequence[Need], deck: DeckPass) -> str:
        lefts = [_halves(deck.faces[face.place])[0] for face in faces_for_others(seat, needs)]
        elements = [self.group.combine(0, (key_share, left)) for left in lefts]
        return f"{deck.name} {to_text(b''.join(elements))}"

    def shares_at(self, point: str) -> list[tuple[int, str]]:
        acts = self._signatures.at(point).items()
        shares = [(act.detail, keys) for act, keys in acts if act.verb == Verb.SHARE]
        seats = self.people.items()
        return sorted([(seat, text) for text, keys in shares for seat, key in seats if key in keys])

    def openings_at(self, point: str) -> dict[str, str]:
        """The card of each commitment that is opened there."""
        acts = [act for act in self._signatures.at(point) if act.verb == Verb.OPEN]
        pairs = [act.detail.partition(" ") for act in acts]
        return {
            commitment(card, salt): card for card, _, salt in pairs if card in self.game.hideable
        }

    def owing(self, point: str, needs: Sequence[Need]) -> set[int]:
        """The seats that have yet to give their part, though any two will do for a public face."""
        opened, shared = self.openings_at(point), {seat for seat, _text in self.shares_at(point)}
        owners = {
            n.owner for n in needs if isinstance(n, CommittedCard) and n.commitment not in opened
        }
        return owners | {
            seat for seat in self.people.keys() - shared if faces_for_others(seat, needs)
        }

    def show(
        self, point: str, needs: Sequence[Need], viewer: SeatSecret | None
    ) -> Sequence[str | None] | None:
        """The cards as `viewer` sees them, or None while they wait. Raises `DealFault`."""
        faces = [need for need in needs if isinstance(need, SealedFace)]
        if not faces:
            opened = self.openings_at(point)
            cards = [
                opened.get(need.commitment) for need in needs if isinstance(need, CommittedCard)
            ]
            return cards if all(cards) else None
        is_public = faces[0].owner is None
        # What a device has once seen stays, whatever is signed later.
        note = digest(point, None if is_public or not viewer else viewer.seat)[:NAME_LENGTH]
        found = self.notes.get(note, "").split(" ")
        if len(found) != len(faces) or not {NOTHING, *chain(*self.game.cards)}.issuperset(found):
            found = self._open(self._shares(point, faces), faces, viewer) or []
        if found:
            self.notes[note] = " ".join(found)
        return [None if card == NOTHING else card for card in found] or None

    def _shares(self, point: str, faces: Sequence[SealedFace]) -> list[GivenShares]:
        shares, found = self.shares_at(point), []
        firsts, seconds = (self.passes(dealer, faces[0].deck) for dealer in self.dealers)
        decks = {each.name: each for each in seconds if each.follows in [f.name for f in firsts]}
        for seat, text in dict(reversed(shares)).items():
            name, _space, data = text.partition(" ")
            given, elements = faces_for_others(seat, faces), _pieces(data, ELEMENT_BYTES)
            if name in decks and given:
                if len(given) != len(elements):
                    raise DealFault
                found.append(
                    GivenShares(seat, decks[name], dict(zip(given, elements, strict=True)))
                )
        return found

    def _open(
        self, shares: list[GivenShares], faces: Sequence[SealedFace], viewer: SeatSecret | None
    ) -> list[str] | None:
        if faces[0].owner is None:
            pairs = [(a, b) for a, b in combinations(shares, 2) if a.deck.name == b.deck.name]
            for one, other in pairs:
                with suppress(DealFault):
                    return [
                        self._face(face, one, other.seat, 1, other.elements[face]) for face in faces
                    ]
            if pairs:
                raise DealFault
            return None
        givers = {face: each for each in shares for face in each.elements}
        own = [face for face in faces if viewer and face.owner == viewer.seat]
        key_share = self.key_share(viewer) if viewer and own else 0
        if len(givers) < len(faces) or key_share is None:
            return None

        def own_card(face: SealedFace) -> str:
            left = _halves(givers[face].deck.faces[face.place])[0]
            return self._face(face, givers[face], face.owner or 0, key_share, left)

        return [own_card(face) if face in own else NOTHING for face in faces]

    def _face(
        self, face: SealedFace, given: GivenShares, seat: int, times: int, element: bytes
    ) -> str:
        """The second share, which is `seat`'s, is `times` an element."""
        first, second = weights(given.seat, seat)
        terms = (-first % ORDER, given.elements[face]), (-second * times % ORDER, element)
        opened = self.group.combine(0, (1, _halves(given.deck.faces[face.place])[1]), *terms)
        if opened not in self._faces:
            raise DealFault
        return self._faces[opened]


def faces_for_others(seat: int, needs: Sequence[Need]) -> list[SealedFace]:
    """A share of one's own card would show it to the other player."""
    return [need for need in needs if isinstance(need, SealedFace) and need.owner != seat]
