"""What paired devices write: the fixture of its format, and anything else."""

import json
import zlib
from binascii import b2a_base64

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipside.relays.event import read_event
from flipside.relays.sdk import SdkCryptography
from flipside.ui.devices.posts import read_pairing_code, read_report
from flipside.ui.devices.sync import REPORT, SyncState
from flipside.ui.devices.unpairing import devices_room
from flipside.ui.storage.fields import Damaged
from tools.fuzz import devices
from tools.memory_store import MemoryStore
from tools.online.network import ToyTransport
from tools.pairing.household import Household

FIXTURE = json.loads(devices.FIXTURE.read_text())
SAMPLES = devices.samples("devices-post")
HEAD = '{"format":1,"name":"","when":0,"parcels":[],"missing":[],"has_left":false}'


def packed(text):
    return b2a_base64(zlib.compress(text.encode())).decode()


def with_the_fixture_on_a_relay():
    home = Household()
    home.network.crypto = SdkCryptography()
    for event in FIXTURE["events"]:
        home.relays[0].store(read_event(event).fields())
    return home


def test_a_link_of_format_1_restores_its_library():
    home = with_the_fixture_on_a_relay()
    tab = home.open()
    tab.browser.pair(read_pairing_code(FIXTURE["link"]))
    home.wait_until(lambda: tab.is_in_step, 30)
    assert sorted(tab.contents()) == FIXTURE["keys"]
    assert [tab.library.open(save.summary.id).match.move_count for save in tab.library.saves()]


def test_a_device_that_was_paired_in_format_1_follows_its_new_secret():
    home, store = with_the_fixture_on_a_relay(), MemoryStore()
    store.values.update(FIXTURE["closed device"])
    tab = home.open(store)
    home.wait_until(lambda: sorted(tab.contents()) == FIXTURE["keys"], 30)
    assert tab.sync.pairing.secret == read_pairing_code(FIXTURE["link"])


@pytest.mark.parametrize(
    "text", ['{"format":2}', HEAD + '\n{"trophies:1":{}}', HEAD + '\n{"settings":{"format":99}}']
)
def test_what_a_later_release_wrote_is_left_alone_and_told_of(text):
    home = Household()
    tab, other = home.open(), ToyTransport(home.network)
    tab.browser.pair()
    room = devices_room(tab.sync.pairing.secret, other.crypto.new_secret(), other)
    home.relays[0].store(room.write(REPORT, packed(text)).event.fields())
    home.network.wait(10)
    assert tab.sync.state is SyncState.NEWER and not tab.contents()


def test_a_report_that_unpacks_to_too_much_is_refused():
    assert read_report(packed(HEAD + "\n" * 1000))
    with pytest.raises(Damaged):
        read_report(packed(HEAD + "\n" * 20_000_000))


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from(SAMPLES),
    st.floats(0, 1),
    st.integers(0, 12),
    st.sampled_from([b"", b"null", b"-1", b"[]", b'"\\ud800"', b"1e999", b"[" * 99]) | st.binary(),
)
def test_no_post_harms_a_device(sample, place, length, patch):
    at = int(place**3 * len(sample))
    devices.check_post(sample[:at] + patch + sample[at + length :])


@given(st.binary(max_size=40))
def test_any_link_is_read_or_refused(data):
    devices.check_link(data)
    devices.check_link(b"dv" + data)
