import pytest

from flipside import IllegalMove
from flipside.online import referee
from flipside.online.invitation import OPEN
from flipside.online.statements import Verb, statement
from flipside.online.status import GamePhase
from tools.online.devices import HOST
from tools.online.network import Network
from tools.online.policies import Noteguard
from tools.online.simulation import PEOPLE, Broken, SimulatedTable

THREE = (HOST, OPEN, OPEN)


@pytest.mark.parametrize("seed", [1, 9, 11, 19, *[s for s in range(20) if PEOPLE[s % 10] == 2]])
def test_every_device_ends_with_the_same_game_in_bad_weather(seed):
    tally = SimulatedTable(seed).play()
    assert tally["moves"] and tally["restarts"] + tally["outages"]


def test_the_simulation_notices_a_lost_move(monkeypatch):
    monkeypatch.setattr(referee.Referee, "_needed", lambda *_: frozenset([0]))
    with pytest.raises(Broken, match=r"consent|lost"):
        for seed in range(40):
            SimulatedTable(seed).play()


def test_only_the_seat_to_move_can_move_and_only_where_it_was_looking(table_for):
    table = table_for()
    ann, bob = table.people
    start, move = ann.status.point, ann.moves[0]
    table.sign(bob, statement(Verb.MOVE, move, at=start), statement(Verb.COMPUTER, move, at=start))
    assert table.moves == ()
    table.play(2)
    with pytest.raises(IllegalMove, match="moved on"):
        ann.move(ann.moves[0], start)


def test_a_subscriber_hears_of_a_move_and_of_nothing_while_nothing_happens(table_for):
    table = table_for()
    heard = []
    table.people[1].subscribe(lambda: heard.append(table.people[1].match.move_count))
    table.play(1)
    table.wait(600)
    assert heard == [1]


def test_a_take_back_says_how_many_moves_go_and_needs_everyone(table_for):
    table = table_for("verso", THREE)
    ann, bob, cleo = table.people
    table.play(5)
    ann.agree(ann.status.take_back)
    table.wait()
    (motion,) = bob.status.motions
    assert (motion.seat, motion.moves, motion.undecided) == (0, 2, {1, 2})
    assert bob.status.needs_me and not bob.status.is_my_turn
    bob.agree(motion)
    table.wait()
    assert len(table.moves) == 5
    cleo.agree(motion)
    table.wait()
    assert len(table.moves) == 3 and ann.status.is_my_turn
    assert cleo.status.took_back == {0}
    table.play()
    assert cleo.status.is_opened


def test_a_refused_take_back_shows_to_whoever_asked(table_for):
    table = table_for()
    ann, bob = table.people
    table.play(2)
    bob.agree(bob.status.take_back)
    table.wait()
    ann.decline(ann.status.motions[0])
    table.wait()
    assert bob.status.motions[0].declined == {0} and bob.status.take_back is None


def test_resigning_grants_no_take_back_that_was_waiting(table_for):
    table = table_for()
    ann, bob = table.people
    table.play(3)
    ann.agree(ann.status.take_back)
    table.wait()
    bob.resign()
    table.wait()
    assert len(table.moves) == 3 and ann.status.winners == (0,)


def test_an_answered_move_cannot_be_replaced_and_is_passed_on_to_a_latecomer(table_for):
    table = table_for("viceversi")
    ann, bob = table.people
    start, other = ann.status.point, ann.moves[-1]
    ann.play(ann.moves[0])
    table.wait()
    table.play(1)
    moves = table.moves
    ann.close()
    page = ann.room.post(ann.room.key, "a.0")
    ann.room.write("a.0", page.text.replace(f"{start} move {moves[0]}", f"{start} move {other}"))
    table.wait()
    assert bob.trail == table.watcher().trail == moves


def test_two_unanswered_moves_of_one_person_stop_play_until_all_choose(table_for):
    table = table_for()
    ann, bob = table.people
    laptop = table.other_device(ann)
    table.away(ann, laptop)
    ann.play(ann.moves[0]), laptop.play(chosen := laptop.moves[-1])
    table.back(ann, laptop)
    assert bob.status.needs_me and bob.status.mover is None
    for person in table.people:
        person.choose(person.status.dispute.options[-1], person.status.point)
    table.wait()
    assert table.moves == (chosen,)


def test_the_others_can_give_a_quiet_seat_to_a_computer(table_for):
    table = table_for("verso", THREE)
    ann = table.people.pop(0)
    table.away(ann)
    for person in table.people:
        person.agree(person.status.take_over)
        table.wait()
    table.play()
    status = table.people[0].status
    assert status.is_opened and not status.is_settled and not status.is_exposed
    assert status.seats[0].is_taken_over and not status.withheld


def test_a_game_made_for_two_has_no_take_over(table_for):
    table = table_for()
    ann, bob = table.people
    assert bob.status.take_over is None
    table.sign(bob, statement(Verb.TAKE_OVER, 0, at=bob.status.point))
    assert ann.status.is_my_turn


@pytest.mark.parametrize("game", ["viceversi", "verso", "sunrise"])
def test_a_device_answers_for_a_finished_game_until_the_other_has_its_end(table_for, game):
    table = table_for(game)
    ann, bob = table.people
    table.play(4)
    table.away(bob)
    ann.resign()
    table.wait()
    assert ann.status.is_sent and not ann.status.is_settled
    table.wipe()
    table.wait(120)
    table.back(bob)
    assert bob.status.winners == (1,) and bob.status.is_opened
    assert ann.status.is_settled and bob.status.is_settled


def test_a_move_is_unsent_until_a_relay_has_it_even_after_a_reload(table_for):
    table = table_for()
    ann = table.people[0]
    table.away(ann)
    table.play(1)
    again = table.device()
    table.away(again)
    again.sign_as(ann.secret)
    again.load(ann.dump())
    assert again.match.move_count == 1 and not again.status.is_sent
    table.back(again)
    assert again.status.is_sent and table.people[1].status.is_my_turn


def test_a_damaged_stored_line_is_passed_over_and_fetched_again(table_for):
    table = table_for("verso")
    table.play(6)
    ann = table.people[0]
    for line in ann.dump():
        again = table.device()
        again.sign_as(ann.secret)
        again.load(ann.dump() - {line} | {line[:-1]})
        table.wait()
        assert again.trail == ann.trail and not again.status.is_stopped
        again.transport.close()


def test_the_latest_name_and_reaction_show(table_for):
    table = table_for()
    ann, bob = table.people
    ann.rename(" Anna\u202e\n"), ann.react("oops"), ann.react("oops")
    table.wait()
    assert (bob.status.seats[0].name, bob.status.reactions) == ("Anna", {0: (2, "oops")})


def test_a_player_with_a_later_format_is_noticed(table_for):
    table = table_for()
    table.people[0].room.write("b.0", "flipside 3\nwhatever")
    table.wait()
    assert table.people[1].status.has_newer_player


@pytest.mark.parametrize("relays", [2, 1])
def test_a_household_of_six_is_never_banned_by_a_strict_relay(table_for, relays):
    network = Network(relays=relays)
    strict = next(iter(network.relays.values())).policy = Noteguard()
    table = table_for("verso", (HOST, *[OPEN] * 5), network=network)
    started = network.time
    while not all(each.status.phase is GamePhase.OVER for each in table.people):
        table.play(pause=3)
        table.wait(3)
        assert network.time - started < 8 * 3600
    assert not strict.banned_until
    moves = table.people[0].match.move_count
    assert relays == 1 or network.time - started < 3 * moves + 20
