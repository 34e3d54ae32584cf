"""Records and links that were once written open whole for ever. Never rewrite a fixture."""

from pathlib import Path

import pytest

from flipside import Match
from flipside.core.link import decode, encode
from tests.matches import essence

FIXTURES = Path(__file__).parents[1] / "fixtures"
POSITION = "wwbbwbwb/bwbwbwbw/wbwbwbwb/bwbbbwbw/wbwwwbwb/bwbwbwbw/wbwbwbwb/bwbwbwww w"
# Position, resignations, moves, scores and winners.
VERSION_2 = {
    "position": (POSITION, ((1, 5),), 5, (7, 21), (0,)),
    "resigned": (None, ((2, 15),), 63, (29, 29, 24), (0, 1)),
}


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", VERSION_2)
def test_a_version_2_record_and_link_open_whole(name):
    match, link = (
        Match.loads(fixture(f"record-2-{name}.txt")),
        decode(fixture(f"link-2-{name}.txt")),
    )
    found = (match.position, match.resigned, match.move_count, match.state.scores, match.winners)
    assert found == VERSION_2[name]
    assert essence(link.match) == essence(match)
    assert (link.identity, link.numbers[:2]) == (f"{name}-2", (2, 1))


@pytest.mark.parametrize("name", ["verso", "viceversi", "sunrise", "scripted"])
def test_an_ordinary_game_is_still_written_exactly_as_the_first_release_wrote_it(name):
    record, code = fixture(f"record-1-{name}.txt"), fixture(f"link-1-{name}.txt").strip()
    assert Match.loads(record).dumps() == record
    assert code.endswith(encode(**decode(code)._asdict()))
