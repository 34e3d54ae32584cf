"""Dishonest players, with the real group."""

import pytest

from flipside.games.sunrise.cards import CARDS
from flipside.online import duties
from flipside.online.audit import Cheat
from flipside.online.deal.keys import SecretLine
from flipside.online.invitation import OPEN
from flipside.online.statements import Act, Statement, Verb, point_after, statement, write_message
from flipside.online.status import GamePhase
from tools.online import cheaters
from tools.online.devices import HOST, Device
from tools.online.groups import SodiumGroup
from tools.online.network import Network
from tools.online.simulation import STORM

EITHER_GAME = {
    cheaters.DeckStacker: Cheat.STACKED_DECK,
    cheaters.CardCopier: Cheat.STACKED_DECK,
    cheaters.SecondDecker: Cheat.SECOND_DECK,
    cheaters.FalseValuer: Cheat.FALSE_SHARE,
    cheaters.FalseSharer: Cheat.FALSE_SHARE,
    cheaters.EarlyTeller: Cheat.EARLY_SECRET,
}
CASES = [
    *[(game, *case) for game in ("verso", "sunrise") for case in EITHER_GAME.items()],
    ("verso", cheaters.CardChooser, Cheat.FALSE_SHARE),
    ("sunrise", cheaters.FalseClaimer, Cheat.FALSE_CLAIM),
]


@pytest.fixture
def table_with(table_for):
    def make(game, kinds=(Device, Device), *, computers=0, seed=0):
        seats = (HOST, *[OPEN] * (len(kinds) - 1), *["casual"] * computers)
        return table_for(game, seats, kinds=kinds, group=SodiumGroup(), network=Network(seed))

    return make


def play_in_a_storm(table):
    table.network.weather = STORM
    for _spell in range(500):
        table.play()
        table.wait(60)
        if all(each.facts.has_ended for each in table.people):
            break
    table.network.weather = STORM._replace(lost=0)
    table.wait(600)


def keeping_secret(kind):
    return type(kind.__name__, (kind,), {"keeps_secret": True})


def shared_move(person, move, position):
    """A move with its share, at any position."""
    act = Act(Verb.MOVE, move)
    after = person.facts.referee.positions.after(position, act)
    return Statement(position.point, act), *duties.show_cards(person.facts, after)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("game", "kind", "cheat"), CASES)
def test_a_cheat_is_named_and_loses(table_with, game, kind, cheat, seat):
    table = table_with(game, (Device, kind) if seat else (kind, Device), seed=seat)
    play_in_a_storm(table)
    assert table.people[seat].has_cheated
    for device in (table.people[1 - seat], table.watcher()):
        table.wait(60)
        assert (device.status.cheats, device.status.winners) == ({seat: cheat}, (1 - seat,))
        assert device.match.winners == (1 - seat,) and not device.status.is_opened
    assert cheat.words("Ann").startswith("Ann cheated")


@pytest.mark.parametrize("game", ["verso", "sunrise"])
@pytest.mark.parametrize(
    "kind", [cheaters.FalseSharer, cheaters.FalseValuer, cheaters.SecondDecker]
)
def test_a_cheat_cannot_void_the_game_by_also_keeping_their_secret(table_with, game, kind):
    table = table_with(game, (Device, keeping_secret(kind)))
    table.play()
    status = table.people[0].status
    assert (list(status.cheats), status.winners) == ([1], (0,))


@pytest.mark.parametrize("kind", [cheaters.DeckStacker, cheaters.FalseSharer, cheaters.CardChooser])
def test_two_others_can_audit_a_dealer_who_never_shows_their_secret(table_with, kind):
    table = table_with("verso", (Device, keeping_secret(kind), Device))
    table.play()
    ann, _bob, cleo = (each.status for each in table.people)
    assert list(ann.cheats) == list(cleo.cheats) == [1]
    assert ann.winners == cleo.winners and ann.winners and 1 not in ann.winners


@pytest.mark.parametrize("game", ["verso", "sunrise"])
def test_a_secret_never_shown_takes_no_win_away_and_earns_none(table_with, game):
    outcomes = set()
    for kinds in ((Device, cheaters.SecretKeeper), (cheaters.SecretKeeper, Device)):
        table = table_with(game, kinds)
        table.play()
        seat = kinds.index(Device)
        honest, has_won = table.people[seat], table.people[seat].match.winners == (seat,)
        status = honest.status
        assert honest.match.is_over and status.withheld == {1 - seat} and not status.is_opened
        expected = (
            (GamePhase.OVER, (seat,), set()) if has_won else (GamePhase.CHECKING, (), {1 - seat})
        )
        assert (status.phase, status.winners, status.awaited) == expected
        outcomes.add(has_won)
    assert outcomes == {True, False}


def test_a_claim_to_a_card_in_the_other_hand_stops_the_game_at_once(table_with):
    table = table_with("sunrise", (cheaters.SecretKeeper, Device))
    ann, bob = table.people
    table.play(2)
    card = next(
        c for c in bob.match.state.view(1).hand if not CARDS[c].stealth and not CARDS[c].on_play
    )
    table.sign(ann, statement(Verb.MOVE, f"play {card} 1", at=ann.status.point))
    assert (bob.status.cheats, bob.status.winners) == ({0: Cheat.FALSE_CLAIM}, (1,))


def test_a_face_down_card_that_is_bound_to_nothing_is_a_false_claim(table_with):
    table = table_with("sunrise")
    ann, bob = table.people
    table.play(2)
    table.sign(ann, statement(Verb.MOVE, "play ?nothing 1", at=ann.status.point))
    assert bob.status.cheats == {0: Cheat.FALSE_CLAIM}


def test_a_device_gives_no_share_for_a_second_deck_even_if_the_first_is_gone(table_with):
    table = table_with("sunrise", (Device, cheaters.SecretKeeper))
    ann, bob = table.people
    bob.close()
    table.away(ann)
    first = min(bob.facts.signatures.said(bob.room.key, Verb.DECK))
    slot = next(post.slot for post in bob.room.own_posts if str(first) in post.text)
    bob.room.write(slot, write_message([bob._rearranged(first, (1, 0))]))
    table.wait()
    moved = table.device(installation="other")
    moved.sign_as(ann.secret)
    moved.load(line for line in ann.dump() if '"note"' in line)
    table.wait()
    moved.play("keep")
    table.wait()
    table.sign(bob, statement(Verb.MOVE, bob.moves[-1], at=moved.status.point))
    assert moved.facts.head.seen.needs
    given = moved.facts.signatures.said(ann.room.key, Verb.SHARE)
    assert len({each.act.detail.split()[0] for each in given}) == 1


def test_no_share_or_value_is_given_before_the_seating_is_final(table_for):
    table = table_for("verso", (HOST, OPEN, OPEN), guests=1)
    verbs = {each.act.verb for each in table.people[0].facts.signatures.changes}
    assert verbs == {"name", "join"}


def test_a_flip_that_has_been_answered_stands_against_another_move(table_with):
    table = table_with("verso")
    ann, bob = table.people
    before = ann.facts.head
    ann.play("flip")
    table.wait()
    table.sign(ann, *shared_move(ann, "keep", before))
    assert table.moves == ("flip",) and bob.status.is_my_turn
    assert table.watcher().trail == bob.trail


def test_a_flip_opened_in_private_stands_against_a_waiting_take_back(table_with):
    table = table_with("verso")
    ann, bob = table.people
    table.play(2)
    ann.agree(motion := ann.status.take_back)
    table.wait()
    bob.close()
    ann.play("flip")
    table.wait()
    after = bob.facts.referee.positions.after(ann.facts.head.moves[-1].before, motion.act)
    padding = [statement(verb, "nothing", at=after.point) for verb in (Verb.SHARE, Verb.DONE)]
    table.sign(bob, motion.agreeing, *padding)
    assert ann.status.pending_move == (0, "flip") and not ann.status.took_back


def test_nobody_can_choose_a_computers_move_or_get_a_share_for_it(table_with):
    table = table_with("verso", computers=1)
    ann, bob = table.people
    table.play(2)
    point = ann.status.point
    bob.move_for_computer("flip", point)
    table.wait()
    assert len(table.moves) == 2 and ann.status.awaited == {0}
    shares = len(ann.facts.signatures.said(ann.room.key, Verb.SHARE))
    ann.move_for_computer("keep", point)
    table.wait()
    assert len(ann.facts.signatures.said(ann.room.key, Verb.SHARE)) == shares + 1
    assert [act.detail for act in ann.status.dispute.options] == ["flip", "keep"]
    for person in table.people:
        person.choose(Act(Verb.COMPUTER, "keep"), point)
    table.wait()
    assert table.moves[2:] == ("keep",) and ann.status.is_exposed


@pytest.mark.parametrize("bait", [Verb.RESIGN, Verb.SECRET])
def test_nobody_can_draw_out_the_other_secret_and_then_make_the_winning_move(table_with, bait):
    rehearsal = table_with("sunrise")
    rehearsal.play()
    match = rehearsal.people[0].match
    table = table_with("sunrise")
    table.play(match.move_count - 1)
    seat = match.history[-1].mover
    cheat, honest = table.people[seat], table.people[1 - seat]
    head, move = cheat.facts.head, rehearsal.people[0].trail[-1]
    assert match.winners == (seat,)
    cheat.close()
    shown = [cheat._deal_secret.text] if bait is Verb.SECRET else []
    table.sign(cheat, statement(bait, *shown, at=head.point))
    assert honest.facts.has_said(Verb.SECRET)
    after = point_after(head.point, Act(Verb.MOVE, move))
    openings = [Statement(after, act) for act in rehearsal.people[0].facts.signatures.at(after)]
    table.sign(cheat, statement(Verb.MOVE, move, at=head.point), *openings)
    assert honest.status.winners == (1 - seat,)


def test_a_dealer_cannot_change_keys_to_have_an_earlier_deck_opened(table_with):
    table = table_with("sunrise", (cheaters.SecretKeeper, Device))
    ann, bob = table.people
    shuffle = ann.facts.deal.shuffle(SecretLine(1, 2), 2, None)
    with pytest.raises(StopIteration) as stop:
        while True:
            next(shuffle)
    table.sign(ann, stop.value.value)
    assert bob.status.cheats == {0: Cheat.SECOND_DECK}


def test_a_deck_that_follows_no_first_pass_cannot_get_an_honest_player_named(table_with):
    class Framer(cheaters.Cheater):
        def tamper(self, honest):
            if honest.act.verb != Verb.DECK:
                return [honest]
            number, _follows, data = honest.act.detail.split(" ")
            return [statement(Verb.DECK, number, "nothing", data, at=honest.point)]

    table = table_with("sunrise", (Device, Framer))
    ann, bob = table.people
    deal, head = bob.facts.deal, bob.facts.head
    junk = deal.share(1, 5, head.seen.needs, deal.passes(1, 0)[0])
    table.sign(bob, statement(Verb.SHARE, junk, at=head.point))
    assert (ann.status.phase, ann.status.cheats) == (GamePhase.DEALING, {})


def test_no_take_back_counts_once_a_secret_is_shown(table_with):
    table = table_with("verso")
    ann, bob = table.people
    while ann.match.state.table.last_turns > 1:
        table.play(1)
    last, other = (ann, bob) if ann.status.is_my_turn else (bob, ann)
    last.agree(motion := last.status.take_back)
    table.play(1)
    record = last.match.dumps()
    table.sign(other, motion.agreeing)
    assert last.status.take_back is None and last.match.dumps() == record
