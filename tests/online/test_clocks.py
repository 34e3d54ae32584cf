from random import Random

import pytest

from flipside import IllegalMove
from flipside.core.clock import DAY
from flipside.online import turn_timer
from flipside.online.invitation import OPEN
from flipside.online.statements import ANYWHERE, Verb, statement
from flipside.online.status import GamePhase
from flipside.online.turn_timer import GRACE_SECONDS, MAX_QUESTIONS
from tools.online.clocked import ClockedTable
from tools.online.devices import HOST
from tools.online.policies import Policy
from tools.online.simulation import Broken

HOUR = 3600
GAMES = ["viceversi", "sunrise", "verso"]


def left(device):
    return device.read_clocks().left[device.status.mover]


def about(seconds):
    return pytest.approx(seconds, abs=2)


def at_turn(table, moves=4):
    """Whoever is to move, and another. The turn is five seconds old."""
    table.play(moves)
    mover = next(each for each in table.people if each.status.is_my_turn)
    return mover, next(each for each in table.people if each is not mover)


def reopen(table, device, *, after=0, clock_error=0, with_storage=True):
    device.transport.close()
    table.wait(after)
    fresh = table.device(installation="a" if with_storage else "other")
    fresh.transport.clock_error = clock_error
    fresh.sign_as(device.secret)
    fresh.load(device.dump() if with_storage else ())
    table.people[table.people.index(device)] = fresh
    table.wait(0.1)
    return fresh


@pytest.mark.parametrize("seed", [0, 16, 19])
def test_a_game_with_clocks_ends_alike_everywhere_in_bad_weather(seed):
    assert ClockedTable(seed).play()["games"] == 1


def test_the_simulation_notices_a_wrong_charge(monkeypatch):
    monkeypatch.setattr(turn_timer.TurnTimer, "age", property(lambda timer: 50))
    with pytest.raises(Broken, match="wrong time"):
        ClockedTable(0).play()


def test_a_move_costs_what_it_took_and_earns_the_increment_on_every_device(table_for):
    table = table_for(clock="300+5")
    ann, bob = table.people
    table.wait(35)
    assert (left(ann), left(bob)) == (about(260), about(260))
    table.play(1)
    for device in ann, bob, table.watcher():
        assert device.read_clocks().left[0] == about(265)


def test_no_clock_runs_before_everyone_has_come(table_for):
    table = table_for(clock="60+0", guests=0)
    table.wait(500)
    bob = table.guest("Bob")
    assert left(table.people[0]) == left(bob) == about(55)


@pytest.mark.parametrize("game", GAMES)
def test_whoever_has_gone_loses_once_the_time_and_the_grace_are_over(table_for, game):
    table = table_for(game, clock="60+0")
    mover, other = at_turn(table)
    seat = mover.status.seat
    mover.transport.close()
    table.wait(left(other) + GRACE_SECONDS - 1)
    with pytest.raises(IllegalMove):
        other.claim(seat)
    table.wait(3)
    other.claim(seat)
    table.wait()
    assert (other.status.phase, other.status.winners) == (GamePhase.OVER, (1 - seat,))
    mover = reopen(table, mover)
    table.wait()
    for device in mover, other:
        status = device.status
        assert (status.timed_out, status.disputed, status.is_settled) == ({seat}, set(), True)
        assert status.is_opened and device.match.winners == (1 - seat,)
    assert set(other.status.rematch.seats) == {mover.room.key, other.room.key}


def test_waiting_for_a_share_runs_the_clock_of_whoever_owes_it(table_for):
    table = table_for("verso", clock="100+0")
    ann, bob = table.people
    bob.transport.close()
    ann.play("flip")
    bob = reopen(table, bob, after=40)
    assert ann.read_clocks().sheet.left == (about(95), about(60))
    bob.transport.close()
    table.play(1)
    table.wait(60 + GRACE_SECONDS)
    assert ann.status.claimable == {1}


def test_nobody_takes_over_a_seat_that_has_time_on_its_clock(table_for):
    table = table_for("verso", clock="3d")
    mover, other = at_turn(table)
    table.sign(other, statement(Verb.TAKE_OVER, mover.status.seat, at=other.status.point))
    assert mover.status.is_my_turn and other.status.take_over is None


def test_the_last_person_among_computers_plays_on_after_a_claim(table_for):
    table = table_for("verso", (HOST, OPEN, "casual"), clock="60+10")
    table.people.pop().transport.close()
    table.play(pause=100)
    (ann,) = table.people
    ann.claim(1)
    table.play(pause=1)
    assert ann.status.phase is GamePhase.OVER and ann.match.state.mover is None


def test_a_dealer_of_two_who_never_deals_loses(table_for):
    table = table_for("sunrise", clock="60+0", guests=0)
    ann = table.people[0]
    table.away(ann)
    table.guest("Bob").transport.close()
    table.back(ann)
    table.wait(60 + GRACE_SECONDS)
    ann.claim(1)
    table.wait()
    assert ann.status.winners == (0,)


def test_of_three_in_verso_a_computer_takes_the_seat_and_it_cannot_win(table_for):
    table = table_for("verso", (HOST, OPEN, OPEN), clock="60+10")
    mover, other = at_turn(table)
    seat = mover.status.seat
    mover.transport.close()
    table.people.remove(mover)
    table.wait(200)
    other.claim(seat)
    table.wait()
    assert all(each.status.seats[seat].level for each in table.people)
    table.play(pause=1)
    assert other.match.state.mover is None and other.status.is_opened
    assert other.status.winners and seat not in other.status.winners


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("thought", "is_disputed"), [(0, True), (70, False)])
def test_a_claim_that_crossed_a_move_made_in_time_is_disputed(
    table_for, game, thought, is_disputed
):
    table = table_for(game, clock="60+0")
    mover, other = at_turn(table)
    seat = mover.status.seat
    table.away(mover)
    table.wait(thought)
    table.play(1, pause=100)
    other.claim(seat)
    table.back(mover)
    for device in mover, other, table.watcher():
        assert (device.status.winners, device.status.cheats) == ((1 - seat,), {})
        assert bool(device.status.disputed) == is_disputed


@pytest.mark.parametrize("by_mover", [False, True])
def test_a_claim_with_time_on_the_clock_is_disputed(table_for, by_mover):
    table = table_for(clock="60+0")
    cheat, honest = at_turn(table)[:: 1 if by_mover else -1]
    if by_mover:
        table.away(honest)
    table.sign(cheat, statement(Verb.CLAIM, honest.status.seat, at=cheat.status.point))
    assert table.watcher().status.disputed == {honest.status.seat}


def test_no_claim_undoes_a_move_that_was_answered_or_counts_without_a_clock(table_for):
    for table, moves in (table_for(clock="60+5"), 1000), (table_for(), 0):
        ann, bob = table.people
        point = ann.status.point
        table.play(moves)
        before = ann.match.dumps()
        table.sign(bob, statement(Verb.CLAIM, 0, at=point))
        assert (ann.match.dumps(), ann.status.timed_out) == (before, set())


def test_a_late_move_can_be_claimed_until_it_is_answered(table_for):
    table = table_for(clock="60+10")
    ann, bob = table.people
    table.wait(60)
    table.play(1)
    assert bob.status.claimable == {0}
    table.play(1)
    assert not bob.status.claimable and left(ann) == about(5)


def test_a_delay_of_fifteen_seconds_each_way_costs_nothing(table_for):
    table = table_for(clock="60+0")
    bob, ann = at_turn(table, 3)
    time, wire = ann.read_clocks().sheet.left[0], ann.transport.wires[0]
    offers, held = [], []
    bob.subscribe(lambda: offers.extend(bob.status.claimable))
    wire.deliver, deliver = held.append, wire.deliver
    bob.play(bob.moves[0])
    table.wait(15)
    del wire.deliver
    for frame in held:
        deliver(frame)
    table.wait(time - 0.5)
    table.away(ann)
    ann.play(ann.moves[0])
    table.wait(15)
    table.back(ann)
    assert bob.status.is_my_turn and not offers


def test_time_runs_only_from_when_the_move_was_read_back(table_for):
    table = table_for(clock="60+0")
    bob, ann = at_turn(table, 3)
    table.away(bob)
    bob.play(bob.moves[0])
    table.wait(500)
    ann.transport.close()
    table.back(bob)
    time = left(bob)
    assert time > 40 and left(reopen(table, bob)) == about(time)


def test_nobody_claims_while_out_of_touch(table_for):
    table = table_for(clock="60+0")
    _mover, other = at_turn(table)
    table.away(other)
    table.wait(500)
    table.back(other)
    assert not other.status.claimable
    table.wait(GRACE_SECONDS)
    assert other.status.claimable


@pytest.mark.parametrize("with_storage", [True, False])
@pytest.mark.parametrize("clock_error", [0, 90, -90, HOUR, -HOUR, 3 * DAY])
@pytest.mark.parametrize("who", [0, 1])
def test_a_reload_or_a_moved_seat_keeps_the_time_whatever_the_system_clock(
    table_for, who, clock_error, with_storage
):
    table = table_for(clock="300+0")
    device = at_turn(table)[who]
    table.wait(100)
    time = left(device)
    fresh = reopen(table, device, after=20, clock_error=clock_error, with_storage=with_storage)
    table.wait(60)
    assert (left(fresh), fresh.status.claimable) == (about(time - 80), set())


@pytest.mark.parametrize("clock_error", [0, 90, -HOUR])
def test_a_reload_keeps_the_time_with_nobody_to_ask(table_for, clock_error):
    table = table_for(clock="300+0")
    table.people[0].transport.clock_error = clock_error
    ann, bob = at_turn(table)
    bob.transport.close()
    table.wait(100)
    time = left(ann)
    assert left(reopen(table, ann, after=20, clock_error=clock_error)) == about(time - 20)


@pytest.mark.parametrize("change", [HOUR, -HOUR])
@pytest.mark.parametrize("is_alone", [False, True])
def test_setting_the_system_clock_in_a_turn_changes_nothing(table_for, change, is_alone):
    table = table_for(clock="300+0")
    mover, other = at_turn(table)
    time = left(mover)
    table.away(*[other] * is_alone)
    mover.transport.clock_error = change
    table.wait(60)
    assert left(mover) == about(time - 60)


def test_a_move_a_day_is_claimed_after_the_days_with_both_pages_closed(table_for):
    table = table_for(clock="3d")
    mover, other = at_turn(table)
    mover.transport.close()
    other = reopen(table, other, after=3 * DAY - HOUR)
    table.wait(60)
    assert (left(other), other.status.claimable) == (about(HOUR - 65), set())
    other = reopen(table, other, after=HOUR)
    table.wait(GRACE_SECONDS + 3)
    other.claim(mover.status.seat)
    mover = reopen(table, mover, after=60)
    assert mover.status.timed_out and not mover.status.disputed


class AnyDate(Policy):
    def judge_write(self, address, event, now):
        return ""


@pytest.mark.parametrize("witness", ["relay", "opponent", None])
def test_a_date_set_days_ahead_is_caught_by_whoever_can_tell(table_for, witness):
    table = table_for(clock="3d")
    mover, other = at_turn(table)
    if witness != "relay":
        table.relays[0].policy = AnyDate()
    if witness != "opponent":
        mover.transport.close()
    other = reopen(table, other, after=HOUR, clock_error=4 * DAY)
    table.wait(600)
    assert bool(other.status.claimable) == (not witness)
    if not witness:
        other.claim(mover.status.seat)
        assert reopen(table, mover, after=HOUR).status.disputed


def test_a_request_early_in_a_turn_is_not_charged_again_for_the_next(table_for):
    table = table_for("verso", clock="300+0")
    mover, _other = at_turn(table)
    mover.agree(mover.status.take_back)
    table.away(mover)
    table.wait(100)
    time = left(mover)
    mover.play("flip")
    table.back(mover)
    assert mover.read_clocks().sheet.left[mover.status.seat] == about(time)


def test_a_false_answer_takes_half_the_time_at_most(table_for):
    table = table_for(clock="300+0")
    mover, cheat = at_turn(table)
    table.away(cheat)
    mover = reopen(table, mover)
    time, seat, point = left(mover), mover.status.seat, mover.status.point
    table.sign(cheat, statement(Verb.AGE, seat, 1, 10**9, 10**9, at=point))
    mover.load(cheat.dump())
    assert left(mover) == about((time - 5) / 2)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_another_signs_takes_time_from_a_player_who_is_there(table_for, seed):
    table, rng = table_for(GAMES[seed % 3], clock="300+5"), Random(seed)
    (ann, rogue), had = table.people, 295
    for _round in range(12):
        numbers = rng.choices((0, 1, 2, 300, int(table.network.time), 10**11 - 1), k=4)
        verb, points = rng.choice((Verb.TIME, Verb.WHEN, Verb.AGE)), rogue.facts.standing.path[-3:]
        point = rng.choice([ANYWHERE, *(each.position.point for each in points)])
        table.sign(rogue, statement(verb, *numbers[: 4 if verb == Verb.AGE else 2], at=point))
        table.play(1)
        has = ann.read_clocks().left[0]
        assert has >= had - 10.1 and not ann.status.timed_out
        had = has


def test_no_answer_or_date_puts_a_claim_off_for_ever(table_for):
    table = table_for(clock="1d")
    cheat, other = at_turn(table)
    earlier = cheat.facts.standing.path[-2].position.point
    table.sign(cheat, statement(Verb.TIME, 0, 9 * 10**9, at=earlier))
    cheat.transport.close()
    for number in range(1, MAX_QUESTIONS + 2):
        other = reopen(table, other, after=2 * DAY)
        answer = statement(Verb.AGE, other.status.seat, number, 0, 0, at=other.status.point)
        cheat._messages.say([answer])
        cheat._messages.write()
        other.load(cheat.dump())
        table.wait(GRACE_SECONDS + 3)
        assert bool(other.status.claimable) == (number > MAX_QUESTIONS)
