"""What a device signs with no tap: its claim, the seating, and its part of the deal."""

from collections.abc import Generator, Iterator
from random import Random

from flipside.online.audit import showing_secret, shown_secrets
from flipside.online.deal.contract import HIDDEN, CommittedCard
from flipside.online.deal.group import DealFault
from flipside.online.deal.joint import faces_for_others
from flipside.online.facts import GameFacts
from flipside.online.positions import Position, committed_card
from flipside.online.statements import Statement, Verb, statement

SHARES_TO_OPEN = 2


def claim_seat(facts: GameFacts, mail_key: str) -> list[Statement]:
    """A guest claims a seat only once the host has been heard, and while one is free."""
    signatures, invitation, seating = facts.signatures, facts.invitation, facts.seating
    wants_seat = facts.has_said(Verb.NAME) and not facts.has_said(Verb.LEAVE)
    if not wants_seat or facts.has_said(Verb.JOIN) or seating.is_cancelled:
        return []
    is_free = not seating.is_full and bool(signatures.said(invitation.host, Verb.NAME))
    if facts.key in invitation.seats or (is_free and facts.key != invitation.host):
        return [statement(Verb.JOIN, len(signatures.keys_that_said(Verb.JOIN)), mail_key)]
    return []


def seat_the_table(facts: GameFacts) -> list[Statement]:
    seating = facts.seating
    is_ready = seating.is_full and not seating.is_final and not seating.is_cancelled
    is_mine = facts.key == facts.invitation.inviter
    return [statement(Verb.SEATS, *seating.sitters)] if is_ready and is_mine else []


def next_shuffle(facts: GameFacts) -> Generator[None, None, Statement] | None:
    """Even a dealer who has resigned shuffles, since the others could not begin without."""
    deal, viewer = facts.deal, facts.viewer
    if not (deal and viewer and viewer.seat in deal.dealers and facts.is_in_play):
        return None
    for number in range(deal.game.decks_wanted(facts.head.seen.state)):
        first = next(iter(deal.passes(deal.dealers[0], number)), None)
        if not first and viewer.seat != deal.dealers[0]:
            break
        if not deal.passes(viewer.seat, number):
            return deal.shuffle(viewer.secret.line(deal.table), number, first)
    return None


def give_values(facts: GameFacts) -> list[Statement]:
    deal, viewer = facts.deal, facts.viewer
    if deal and viewer and viewer.seat in deal.dealers and deal.passes(viewer.seat, 0):
        return list(deal.give_values(viewer))
    return []


def place_in_line(facts: GameFacts) -> int:
    """How many other devices should give a share before this one does. Any one is enough."""
    deal, head = facts.deal, facts.head
    if not deal or facts.seat not in facts.crew or facts.is_alone or not head.seen.needs:
        return 0
    if head.seen.needs[0].owner is not None:
        return 0
    shared = {seat for seat, _text in deal.shares_at(head.point)}
    mover, seats = head.moves[-1].seat if head.moves else 0, len(facts.seating.sitters)
    line = sorted(facts.crew - shared, key=lambda seat: (seat - mover) % seats)
    places = [0] * (SHARES_TO_OPEN - len(shared)) + list(range(1, seats + 1))
    return dict(zip(line, places, strict=False)).get(facts.seat or 0, 0)


def show_cards(facts: GameFacts, position: Position) -> list[Statement]:
    """This device's part of just what `position` needs. Raises `DealFault`."""
    deal, viewer, needs, point = facts.deal, facts.viewer, position.seen.needs, position.point
    if not (deal and viewer and needs and viewer.seat in facts.crew):
        return []
    if facts.is_alone:
        faces = deal.game.improvise(position.seen, Random(point))
        return [statement(Verb.DEAL_ALONE, *faces, at=point)]
    if viewer.seat not in deal.owing(point, needs):
        return []
    faces_owed = faces_for_others(viewer.seat, needs)
    if not faces_owed:
        return list(_openings(facts, position))
    deck, key_share = deal.deck(faces_owed[0].deck), deal.key_share(viewer)
    if deck is None or key_share is None:
        return []
    purpose = deck.name.partition(".")[0] + "."
    for _point, given in facts.signatures.said(facts.key, Verb.SHARE):
        # Shares for two decks open each other.
        if given.detail.startswith(purpose) and not given.detail.startswith(deck.name):
            raise DealFault
    return [statement(Verb.SHARE, deal.share(viewer.seat, key_share, needs, deck), at=point)]


def _openings(facts: GameFacts, position: Position) -> Iterator[Statement]:
    assert facts.deal and facts.viewer
    (seat, secret), needs = facts.viewer, position.seen.needs
    owed = [
        HIDDEN + n.commitment for n in needs if isinstance(n, CommittedCard) and n.owner == seat
    ]
    for made in position.moves:
        if made.seat == seat and any(word in owed for word in made.move.split(" ")):
            card = committed_card(made.move, made.before.point, secret, facts.deal.game.hideable)
            salt = secret.salt(made.before.point, card or "")
            yield statement(Verb.OPEN, card, salt, at=position.point)


def show_secret(facts: GameFacts) -> list[Statement]:
    deal, viewer, point = facts.deal, facts.viewer, facts.head.point
    if not (deal and viewer and facts.has_ended):
        return []
    shown = shown_secrets(deal, facts.signatures)
    return [] if viewer.seat in shown else [showing_secret(viewer.secret, point, [*shown.values()])]
