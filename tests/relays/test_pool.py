import json
import time
from contextlib import closing

import pytest

from flipside.relays.condition import Condition
from flipside.relays.pace import BURST, SECONDS_PER_EVENT
from flipside.relays.pool import RelayPool
from flipside.relays.room import DAY, HOUR, MAX_TEXT_BYTES, Room
from tools.online.desktop import DesktopTransport
from tools.online.local_relay import LocalRelay
from tools.online.network import Weather
from tools.online.policies import Forgetful, Khatru, Nostream, Noteguard, Policy


def test_what_was_written_offline_is_not_called_sent_until_it_is(world):
    ann, bob = world.devices()
    ann.transport.go_offline()
    ann.room.write("log", "hello")
    world.wait(30)
    assert (ann.room.is_sent, ann.pool.condition) == (False, Condition.UNREACHABLE)
    ann.transport.is_online = True
    ann.pool.reconnect()
    world.wait(1)
    assert (ann.room.is_sent, ann.pool.condition) == (True, Condition.WORKING)
    assert bob.reads(ann) == "hello"


def test_a_relay_that_says_ok_and_echoes_but_keeps_nothing_has_not_sent_it(world):
    world.relay.policy = Forgetful()
    ann, bob = world.devices()
    ann.room.write("log", "hello")
    world.wait(10)
    assert bob.reads(ann) == "hello"
    assert (ann.room.is_sent, ann.pool.condition) == (False, Condition.FORGETFUL)
    world.relay.policy = Policy()
    world.wait(120)
    assert ann.room.is_sent


@pytest.mark.parametrize(
    ("refusal", "condition", "most_writes"),
    [
        ("rate-limited: slow down", Condition.SLOWED, 11),
        ("banned: go away", Condition.BANNED, 1),
        ("blocked: kind not allowed", Condition.BANNED, 1),
        ("pow: difficulty 0<28", Condition.RESTRICTED, 1),
        ("restricted: members only", Condition.RESTRICTED, 1),
        ("auth-required: who are you", Condition.RESTRICTED, 1),
        ("error: disk full", Condition.REFUSING, 11),
    ],
)
def test_each_refusal_is_named_and_rests_only_that_relay(world_of, refusal, condition, most_writes):
    world = world_of(relays=2)
    world.relay.refusal = refusal
    ann, bob = world.devices()
    bob.pool.follow([])
    for number in range(180):
        ann.room.write("log", str(number))
        world.wait(10)
        assert ann.room.is_sent
    assert [state[1:] for state in ann.pool.states] == [
        (condition, refusal),
        (Condition.WORKING, ""),
    ]
    assert world.relay.writes <= most_writes
    world.relay.refusal = ""
    world.wait(HOUR)
    assert len(world.relay.events) == 1


def test_trying_again_ends_a_long_rest_but_cannot_hurry_a_rate_limit(world):
    (ann,) = world.devices(1)
    world.relay.refusal = "restricted: pay first"
    ann.room.write("log", "hello")
    world.wait(1)
    world.relay.refusal = "rate-limited: slow down"
    for _ in range(14):
        ann.pool.try_again()
        world.wait(1)
    assert world.relay.writes == 2


def test_a_relay_that_will_not_be_read_is_named_and_left_alone(world, monkeypatch):
    monkeypatch.setattr(Policy, "judge_request", lambda *_: "auth-required: sign in")
    (ann,) = world.devices(1)
    refusals = len(world.relay.refusals)
    for _ in range(30):
        ann.pool.reconnect()
        world.wait(60)
    assert ann.pool.condition is Condition.RESTRICTED
    assert len(world.relay.refusals) == refusals


@pytest.mark.parametrize("is_noticed", [True, False])
def test_a_wiped_relay_is_refilled_with_other_peoples_posts_too(world, is_noticed):
    ann, bob = world.devices(secrets=[str(number) for number in range(30)])
    for room in ann.rooms + bob.rooms:
        room.write("log", "the winning move")
    world.wait(2 * HOUR)
    bob.transport.close()
    if is_noticed:
        world.relay.stop()
        world.relay.is_up = True
    world.relay.events.clear()
    world.wait(90)
    assert len(world.relay.events) == 60


def test_what_the_only_relay_has_lost_is_no_longer_sent(world):
    (ann,) = world.devices(1)
    ann.room.write("log", "hello")
    world.wait(1)
    world.relay.events.clear()
    world.relay.refusal = "error: disk full"
    world.wait(60)
    assert not ann.room.is_sent


def test_a_socket_that_has_died_unnoticed_is_replaced(world):
    ann, bob = world.devices()
    ann.transport.wires[0].close()
    bob.transport.wires[0].close()
    ann.room.write("log", "hello")
    world.wait(75)
    assert bob.reads(ann) == "hello"


def test_any_number_of_rooms_keep_in_step_on_a_few_subscriptions(world):
    world.relay.policy = Nostream()
    ann, bob = world.devices(secrets=[str(number) for number in range(210)])
    for room in ann.rooms[::7]:
        room.write("log", "hello")
    world.wait(200)
    assert [len(room.posts) for room in bob.rooms[::7]] == [1] * 30
    assert all(room.is_sent for room in ann.rooms)
    assert {len(wire.subscriptions) for wire in world.relay.wires} == {1}
    assert not [refusal for refusal in world.relay.refusals if "subscriptions" in refusal]


@pytest.mark.parametrize("policy", [Policy, Nostream])
@pytest.mark.parametrize("error", [-400 * DAY, -100 * DAY, -HOUR, HOUR, DAY, 3 * DAY, 365 * DAY])
def test_a_wrong_clock_costs_a_moment_once(world, policy, error):
    world.relay.policy = policy()
    (ann,), (bob,) = world.devices(1, clock_error=error), world.devices(1)
    ann.room.write("log", "first")
    world.wait(25)
    assert bob.reads(ann) == "first"
    refusals = len(world.relay.refusals)
    reloaded = Room("room", ann.transport)
    reloaded.sign_as(ann.secret)
    reloaded.load(ann.room.dump())
    ann.pool.follow([reloaded])
    reloaded.write("log", "second")
    world.wait(1)
    assert (bob.reads(ann), reloaded.is_sent) == ("second", True)
    assert len(world.relay.refusals) == refusals


def test_a_clock_beyond_guessing_is_named(world):
    (ann,) = world.devices(1, clock_error=3000 * DAY)
    ann.room.write("log", "hello")
    world.wait(60)
    assert ann.pool.condition is Condition.WRONG_CLOCK


def test_one_relays_wrong_clock_does_not_move_ours(world_of):
    world = world_of(relays=2)
    world.relay.refusal = "invalid: created_at too late"
    (ann,) = world.devices(1)
    post = ann.room.write("log", "hello")
    world.wait(600)
    assert ann.room.posts == [post]


def test_a_post_is_signed_again_before_relays_drop_it(world):
    (ann,) = world.devices(1)
    post = ann.room.write("log", "hello")
    ann.pool.follow([])
    world.wait(80 * DAY)
    ann.pool.follow([ann.room])
    world.wait(5)
    (stored,) = world.relay.events.values()
    assert stored["created_at"] >= post.event.date + 80 * DAY


def test_another_tabs_older_version_cannot_hide_the_newest_by_its_date(world):
    ann, bob = world.devices()
    tab = Room("room", ann.transport)
    tab.sign_as(ann.secret)
    ann.transport.clock_error = 100
    world.relay.store(tab.write("log", "old").event.fields())
    ann.transport.clock_error = 0
    ann.room.write("log", "draft")
    ann.room.write("log", "new")
    world.wait(5)
    assert (bob.reads(ann), ann.room.is_sent) == ("new", True)


def test_hurry_is_batched_and_the_last_word_arrives(world):
    ann, bob = world.devices()
    for number in range(300):
        ann.room.write("log", str(number))
        world.wait(0.01)
    world.wait(2)
    assert world.relay.writes <= BURST + 5 / SECONDS_PER_EVENT
    assert bob.reads(ann) == "299"


def test_an_idle_room_writes_nothing_and_no_room_means_no_socket(world):
    ann, bob = world.devices()
    ann.room.write("log", "hello")
    world.wait(HOUR)
    assert world.relay.writes == 1
    ann.pool.follow([])
    bob.pool.follow([])
    world.wait(120)
    assert not world.relay.wires


def test_a_flood_in_the_room_does_not_hide_a_member(world):
    ann, bob = world.devices()
    bob.pool.follow([])
    ann.room.write("log", "hello")
    world.wait(5)
    for _ in range(600):
        stranger = Room("room", ann.transport)
        stranger.sign_as(world.crypto.new_secret())
        world.relay.store(stranger.write("log", "spam").event.fields())
    bob.room.admit([ann.room.key], strangers=4)
    bob.pool.follow([bob.room])
    world.wait(1)
    assert (bob.reads(ann), len(bob.room.posts)) == ("hello", 5)


@pytest.mark.parametrize(
    "frame",
    [
        "[" * 30_000,
        json.dumps(["NOTICE", "x" * 10**6]),
        '["EVENT","1",{"id":1}]',
        '["OK",[],true]',
        '["EOSE","nobody"]',
        "9" * 5000,
        "",
    ],
    ids=lambda frame: frame[:20],
)
def test_a_bad_frame_changes_nothing(world, frame):
    ann, bob = world.devices()
    bob.transport.wires[0].deliver(frame)
    ann.room.write("log", "hello")
    world.wait(0.1)
    assert bob.reads(ann) == "hello"


def test_a_relay_that_floods_is_hung_up_on(world):
    (ann,) = world.devices(1)
    (wire,) = ann.transport.wires
    for _ in range(500):
        wire.deliver("[]")
    world.wait(0.1)
    assert wire.is_closed


@pytest.mark.parametrize("seed", range(10))
def test_every_device_ends_with_every_post_in_bad_weather(world_of, seed):
    world = world_of(seed, relays=2)
    world.weather = Weather(lost=0.05, doubled=0.1, mean_delay=0.7)
    devices = world.devices(4)
    for number in range(60):
        world.rng.choice(devices).room.write(world.rng.choice("ab"), str(number))
        if number % 20 == 19:
            world.rng.choice(world.all).events.clear()
        world.wait(3)
    world.wait(600)
    assert len({json.dumps(device.room.dump()["events"]) for device in devices}) == 1
    assert all(device.room.is_sent for device in devices)


def pass_the_turn_round(world, moves):
    """Six at one address. Each writes 3 s after reading the last. Returns the seconds taken."""
    devices, start = world.devices(6, address="home"), world.time
    for move in range(moves):
        mover, following = devices[move % 6], devices[(move + 1) % 6]
        world.wait(3)
        mover.room.write("log", str(move))
        while following.reads(mover) != str(move):
            world.wait(0.1)
            assert world.time - start < 200 * moves
    return world.time - start


@pytest.mark.parametrize("strict", [Noteguard, Nostream, Khatru])
def test_a_strict_relay_beside_a_healthy_one_slows_nobody_and_bans_nobody(world_of, strict):
    world = world_of(relays=2)
    world.relay.policy = strict()
    assert pass_the_turn_round(world, 120) < 120 * 3.2
    assert not [refusal for refusal in world.relay.refusals if refusal.startswith("banned")]


@pytest.mark.parametrize(("strict", "pace"), [(Noteguard, 20), (Nostream, 3.2), (Khatru, 150)])
def test_a_strict_relay_alone_only_slows_a_household_down(world, strict, pace):
    world.relay.policy = strict()
    assert pass_the_turn_round(world, 120) < 120 * pace
    assert not [refusal for refusal in world.relay.refusals if refusal.startswith("banned")]


def test_the_model_bans_a_household_that_insists(world, monkeypatch):
    monkeypatch.setattr("flipside.relays.pace.FIRST_WAIT_SECONDS", 1)
    monkeypatch.setattr("flipside.relays.pace.LONGEST_WAIT_SECONDS", 1)
    world.relay.policy = Noteguard()
    (ann,) = world.devices(1)
    for number in range(20):
        ann.room.write("log", str(number))
        world.wait(1)
    assert ann.pool.condition is Condition.BANNED


def test_a_real_relay_carries_a_room_even_from_wrong_clocks(monkeypatch):
    transport = DesktopTransport()
    with LocalRelay() as relay, closing(transport):
        ann, bob = Room("room", transport), Room("room", transport)
        ann.sign_as(transport.crypto.new_secret())
        for room in ann, bob:
            RelayPool([relay.url], transport).follow([room])
        monkeypatch.setattr(transport, "now", lambda: time.time() - 100 * DAY)
        for text in "one", "x" * MAX_TEXT_BYTES:
            post = ann.write("log", text)
            transport.run_until(lambda: ann.is_sent and bob.posts == ann.posts)
            assert bob.post(ann.key, "log").text == post.text


@pytest.mark.parametrize("crowd", [0, 30])
def test_thirty_devices_that_write_at_once_are_banned_unless_they_are_rationed(world, crowd):
    world.relay.policy = Noteguard()
    devices = world.devices(30, address="one hall")
    for each in devices:
        each.room.admit([])
        each.pool.ration(crowd, world.relays)
        each.room.write("log", "hello")
    world.wait(1800)
    assert bool(world.relay.policy.banned_until) == (not crowd)
    assert all(each.room.is_sent for each in devices) == bool(crowd)


def test_a_relay_that_turns_out_not_to_be_strict_is_written_to_at_once(world):
    (ann,) = world.devices(1)
    ann.pool.ration(1000, world.relays)
    ann.room.write("log", "hello")
    world.wait(1)
    assert not ann.room.is_sent
    ann.pool.ration(1000, ())
    world.wait(1)
    assert ann.room.is_sent
