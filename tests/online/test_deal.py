"""The hidden deal among honest players."""

import json
from itertools import chain

import pytest

from flipside import Match
from flipside.core.contract import CHANCE
from flipside.core.link import decode, encode
from flipside.online.deal.contract import HIDDEN
from flipside.online.deal.group import ORDER, weights
from flipside.online.deal.joint import SeatSecret, faces_for_others
from flipside.online.deal.shuffle import face_element
from flipside.online.invitation import OPEN
from flipside.online.statements import Verb
from flipside.online.status import GamePhase
from flipside.relays.sdk import SdkCryptography
from tools.online.devices import HOST
from tools.online.groups import SodiumGroup
from tools.online.network import Network
from tools.online.visits import count_visits


def as_seen(history, seat):
    return [
        [
            (event and event.seen_by(seat), seat is not None and state.view(seat))
            for event, state in beats
        ]
        for *_rest, beats in history
    ]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["verso", "sunrise"])
def test_each_seat_and_a_watcher_see_just_what_they_would_of_the_true_game(table_for, game, seed):
    table = table_for(game, network=Network(seed))
    devices, shown = [*table.people, table.watcher()], []
    while devices[0].status.phase is GamePhase.PLAYING:
        shown += [(each.status.seat, each.match, each.trail) for each in devices]
        table.play(1)
    (record,) = {each.match.dumps() for each in devices}
    true = Match.loads(record)
    assert true.is_over and HIDDEN not in record
    assert decode(encode(true)).match.steps == true.steps
    for seat, match, trail in shown[::4]:
        assert as_seen(match.history, seat) == as_seen(true.history[: len(trail)], seat)
        assert trail == devices[0].trail[: len(trail)]
    assert any(match.steps != true.steps[: len(trail)] for _seat, match, trail in shown)


def test_a_flip_waits_for_any_other_device_and_says_so(table_for):
    table = table_for("verso", (HOST, OPEN, OPEN))
    ann, bob, cleo = table.people
    table.away(bob, cleo)
    ann.play("flip")
    table.wait()
    assert (ann.status.pending_move, ann.status.awaited) == ((0, "flip"), {1, 2})
    table.back(cleo)
    assert (ann.status.mover, ann.status.awaited, ann.match.move_count) == (1, set(), 1)


def test_a_kept_card_shows_at_once_and_the_next_one_waits(table_for):
    table = table_for("verso")
    ann, bob = table.people
    table.away(bob)
    ann.play("keep")
    assert (ann.match.move_count, ann.match.state.mover, ann.status.awaited) == (1, CHANCE, {1})


def test_one_other_device_answers_a_move_when_all_are_there(table_for):
    table = table_for("verso", (HOST, *[OPEN] * 5))
    before = table.relays[0].writes
    table.people[0].play("flip")
    table.wait()
    assert table.relays[0].writes == before + 2


def test_no_tick_of_a_shuffle_or_an_audit_is_long(table_for, monkeypatch):
    network, group, counts = Network(), SodiumGroup(), [0]
    later, combine = network.later, group.combine

    def counted(*arguments):
        counts[-1] += 1
        return combine(*arguments)

    monkeypatch.setattr(group, "combine", counted)
    monkeypatch.setattr(
        network, "later", lambda at, do: later(at, lambda: (counts.append(0), do()))
    )
    table = table_for("verso", network=network, group=group)
    table.play()
    assert table.people[0].status.is_opened
    assert sum(counts) > 1000 and max(counts) <= 24


@pytest.mark.parametrize("game", ["viceversi", "verso", "sunrise"])
def test_a_move_a_day_takes_few_more_visits_than_with_an_open_deal(game):
    hidden, in_the_open = map(
        sum, zip(*[count_visits(game, 2, seed) for seed in range(4)], strict=True)
    )
    assert in_the_open <= hidden <= 1.4 * in_the_open


@pytest.mark.parametrize(("game", "people"), [("sunrise", 2), ("verso", 3)])
def test_nothing_that_one_device_holds_opens_a_card_that_it_may_not_see(table_for, game, people):
    """A backup is a dump and the signing key. A relay has less, and so has an invitation."""
    network, group = Network(), SodiumGroup()
    network.crypto = SdkCryptography()
    table = table_for(game, (HOST, *[OPEN] * (people - 1)), network=network, group=group)
    table.play(8)
    deal = table.people[0].facts.deal
    faces = {face_element(group, face): face for face in set(chain(*deal.game.cards))}
    deck, path = deal.deck(0), table.people[0].facts.standing.path
    needed = [need for ruling in path for need in faces_for_others(-1, ruling.position.seen.needs)]
    shares = {}
    for position, *_rest in path:
        for given in deal._shares(
            position.point, faces_for_others(-1, position.seen.needs) or needed
        ):
            for face, element in given.elements.items():
                shares.setdefault(face.place, {})[given.seat] = element

    def opened_by(seat):
        """Tries each number that the seat knows as the key, and as a share beside each other's."""
        holder = SeatSecret(seat, table.people[seat]._deal_secret)
        values = [deal.value(dealer, seat, holder) for dealer in deal.dealers]
        numbers = [0, *holder.secret.line(deal.table), *values, sum(values) % ORDER]
        for place, sealed in enumerate(deck.faces):
            left, right = sealed[:32], sealed[32:]
            tries = [[(-number % ORDER, left)] for number in numbers]
            for giver, share in shares.get(place, {}).items():
                theirs, mine = weights(giver, seat) if giver != seat else (1, 0)
                tries += [[(-theirs % ORDER, share), (-mine * n % ORDER, left)] for n in numbers]
            if any(group.combine(0, (1, right), *terms) in faces for terms in tries):
                yield place

    for seat, device in enumerate(table.people):
        assert set(opened_by(seat)) == {n.place for n in needed if n.owner in (None, seat)}
        others = [each for each in table.people if each is not device]
        held = json.dumps([*device.dump(), *(post.text for post in device.room.posts)])
        assert not any(o.secret in held or o._deal_secret.text in held for o in others)
    assert all(len(shares.get(n.place, ())) == 1 for n in needed if n.owner is not None)


def test_a_devices_store_and_messages_name_no_card_of_the_other_hand(table_for):
    table = table_for("sunrise")
    ann, bob = table.people
    ann.play(next(move for move in ann.moves if move.startswith("swap")))
    table.wait()
    bob.play("keep")
    table.wait()
    ann.play("play horus 1")
    table.wait()
    view = ann.match.state.view(0)
    secrets = {*view.hand, view.table.discards[0].card, "horus"}
    texts = [line for line in bob.dump() if '"note"' in line] + [p.text for p in bob.room.posts]
    words = set(" ".join(texts).replace('"', " ").split())
    assert set(bob.match.state.view(1).hand) - {"seth"} <= words and not secrets & words


def test_the_last_person_among_computers_deals_alone_and_the_game_is_marked(table_for):
    table = table_for("verso", (HOST, OPEN, "casual"))
    ann, bob = table.people
    table.play(3)
    table.away(table.people.pop())
    ann.play("flip")
    ann.agree(ann.status.take_over)
    table.play()
    assert ann.status.is_exposed and ann.status.is_opened and ann.match.is_over
    assert ann.facts.standing.acts(Verb.DEAL_ALONE)
    table.back(bob)
    assert bob.match.dumps() == ann.match.dumps()


def test_someone_who_resigns_from_a_longer_table_keeps_their_secret_until_the_end(table_for):
    table = table_for("verso", (HOST, OPEN, OPEN))
    table.people[0].resign()
    table.wait()
    table.play(6)
    assert not table.people[1].facts.seats_that_said(Verb.SECRET)
    table.away(table.people.pop(0))
    table.play()
    assert table.people[0].status.is_opened
