"""`tests/fixtures/clubs-1.json` is never to be made again once it is released."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipside.clubs.entries import (
    FOUNDERS_BYTES,
    MEMBERS_BYTES,
    MOST,
    ClubEntry,
    Topic,
    fit_for_a_post,
    read_entries,
    write_entries,
)
from flipside.relays.room import MAX_TEXT_BYTES
from flipside.relays.sdk import SdkCryptography
from tests.ui.clubs.test_club_screens import Members, members, standings
from tools.fuzz import clubs as fuzz
from tools.memory_store import MemoryStore

FIXTURE = json.loads(fuzz.FIXTURE.read_text())


@pytest.mark.parametrize("source", ["the relay", "its cache"])
def test_a_stored_member_of_the_first_format_finds_the_club_as_it_was(source):
    club, store = Members(), MemoryStore()
    club.network.crypto = SdkCryptography()
    for key, text in FIXTURE["stored"].items():
        if source == "its cache" or "club-room" not in key:
            store.set(key, text)
    for event in FIXTURE["events"] if source == "the relay" else ():
        club.relay.store(event)
    bob = club.open(FIXTURE["link"], store)
    assert bob.screen.title == "Tuesdays" and members(bob) == ["Ann", "Bob", "Cleo"]
    assert standings(bob) == [("Bob", "1"), ("Ann", "0")]
    assert "Your wins: 1" in bob.text() and bob.find("Join")
    if source == "the relay":
        club.invitation = FIXTURE["old link"]
        assert "new link" in club.join("Dev").text()


def test_a_post_keeps_to_its_limits_whatever_is_stored():
    entries = {f"{topic}:{n}": ClubEntry(n, "é" * 400) for topic in Topic for n in range(99)}
    entries |= {"key": ClubEntry(1, "private"), "name": ClubEntry(0, "Ann")}
    for size in MEMBERS_BYTES, FOUNDERS_BYTES:
        kept = fit_for_a_post(entries, size, first=["table:3"])
        text = write_entries(kept)
        assert len(text.encode()) <= size < MAX_TEXT_BYTES and read_entries(text) == kept
        assert {"name", "table:3"} <= kept.keys() and "private" not in text
    short = read_entries(write_entries(dict.fromkeys(entries, ClubEntry())))
    assert sum(name.startswith("table:") for name in short) == MOST[Topic.TABLE]


def test_a_member_with_a_later_format_is_told_of_and_never_written_over():
    club = Members()
    ann, bob = club.gather("Bob")
    room = bob.screen._club.room
    room.write("entries", "flipside club 2\nwhatever")
    club.wait(10)
    assert "newer Flipside" in ann.text() and room.own_posts[0].text.endswith("whatever")


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from(fuzz.samples("club-post")),
    st.floats(0, 1),
    st.integers(0, 12),
    st.sampled_from([b"", b" ", b"\n", b"9" * 30, b"-1", b"\xed\xa0\x80"]) | st.binary(max_size=4),
)
def test_no_post_harms_a_device(sample, place, length, patch):
    at = 1 + int(place * len(sample))
    fuzz.check_post(sample[:at] + patch + sample[at + length :])


@given(st.integers(0, 70), st.binary(max_size=8))
def test_any_link_is_read_or_refused(at, noise):
    (good,) = fuzz.samples("club-link")
    fuzz.check_link(good[:at] + noise + good[at + len(noise) :])
    fuzz.check_link(good[:at] + noise)
