import json
from itertools import permutations

import pytest

from flipside.relays.event import read_event
from flipside.relays.reading import Unreadable, read_json
from flipside.relays.room import MAX_TEXT_BYTES, Room, TooLong
from flipside.relays.sdk import SdkCryptography
from tools.online.desktop import DesktopTransport
from tools.online.network import ToyTransport
from tools.online.policies import MOST_BYTES


def writer(transport, secret="room", **options):
    room = Room(secret, transport, **options)
    room.sign_as(transport.crypto.new_secret())
    return room


def test_copies_agree_whatever_order_their_events_came_in(world):
    transport = ToyTransport(world)
    ann, bob = writer(transport), writer(transport)
    posts = [
        ann.write("log", "1"),
        ann.write("log", "2"),
        ann.write("x", "3"),
        bob.write("log", ""),
    ]
    dumps = set()
    for order in permutations(posts):
        copy, heard = Room("room", transport), []
        copy.on_post(heard.append)
        for post in order * 2:
            copy.receive(post.event)
        assert heard == list(order)
        assert sorted(post.text for post in copy.posts) == ["", "2", "3"]
        dumps.add(json.dumps(copy.dump()))
    assert len(dumps) == 1


def test_a_later_revision_stands_though_its_clock_was_set_back(world):
    transport = ToyTransport(world)
    ann, copy = writer(transport), Room("room", transport)
    first = ann.write("log", "first")
    transport.clock_error = -(10**6)
    second = ann.write("log", "second")
    copy.receive(second.event)
    copy.receive(first.event)
    assert second.event.date < first.event.date
    assert [post.text for post in copy.posts] == ["second"]


def test_real_events_hide_their_text_and_fit_a_relay_at_the_largest():
    transport = DesktopTransport()
    ann = writer(transport)
    post = ann.write("s" * 64, "é" * (MAX_TEXT_BYTES // 2))
    assert len(json.dumps(["EVENT", post.event.fields()])) < MOST_BYTES
    assert Room("room", transport).open(post.event) == post
    other = Room("another", transport)
    assert other.open(post.event) is other.open(post.event._replace(room=other.tag)) is None
    assert Room("room", transport).open(post.event._replace(date=1)) is None
    with pytest.raises(TooLong):
        ann.write("log", "é" * (MAX_TEXT_BYTES // 2 + 1))


@pytest.mark.parametrize("is_real", [True, False])
def test_only_its_two_keys_can_read_a_private_message(world, is_real):
    crypto = SdkCryptography() if is_real else world.crypto
    ann, bob, eve = (crypto.new_secret() for _ in range(3))
    content = crypto.encrypt("a share", ann, crypto.public_key(bob))
    assert crypto.decrypt(content, bob, crypto.public_key(ann)) == "a share"
    assert crypto.decrypt(content, eve, crypto.public_key(ann)) is None


def test_a_key_that_is_not_on_the_curve_is_a_value_error():
    crypto = SdkCryptography()
    with pytest.raises(ValueError, match=r"\w"):
        crypto.encrypt("a share", crypto.new_secret(), "f" * 64)


def test_strangers_and_slots_are_bounded_and_members_still_get_in(world):
    transport = ToyTransport(world)
    room, friend = Room("room", transport, slots=2), writer(transport)
    room.admit([friend.key], strangers=3)
    for _ in range(10):
        room.receive(writer(transport).write("log", "spam").event)
    for slot in "abc":
        room.receive(friend.write(slot, "hello").event)
    assert [post.text for post in room.posts] == ["spam"] * 3 + ["hello"] * 2
    room.admit([friend.key])
    assert [post.text for post in room.posts] == ["hello"] * 2


def test_one_damaged_event_in_a_dump_costs_only_itself(world):
    transport = ToyTransport(world)
    ann, copy = writer(transport), Room("room", transport)
    ann.write("a", "lost")
    ann.write("b", "kept")
    dump = ann.dump()
    dump["events"][0]["sig"] = "0" * 128
    copy.load({**dump, "events": [None, *dump["events"]], "sent": [{}]})
    assert [post.text for post in copy.posts] == ["kept"]


def test_events_of_another_kind_are_not_ours(world):
    fields = writer(ToyTransport(world)).write("log", "").event.fields()
    with pytest.raises(Unreadable):
        read_event({**fields, "kind": 30078})


@pytest.mark.parametrize("text", ["[" * 30_000, '{"a":' * 33 + "1" + "}" * 33, '["]",' * 9999])
def test_deep_nesting_never_reaches_the_parser(text, monkeypatch):
    monkeypatch.setattr(json, "loads", pytest.fail)
    with pytest.raises(Unreadable):
        read_json(text)


def test_brackets_side_by_side_or_in_strings_are_not_nesting():
    value = [['\\"[' * 99]] * 99
    assert read_json(json.dumps(value)) == value
