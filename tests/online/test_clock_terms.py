import pytest

from flipside.core.clock import Clock, read_clock
from flipside.core.errors import Refusal
from flipside.online.invitation import read_invitation


@pytest.mark.parametrize(
    ("text", "clock", "words"),
    [
        ("300+5", Clock(300, 5), "5 min + 5 s a move"),
        ("300 5", Clock(300, 5), "5 min + 5 s a move"),
        ("90", Clock(90), "90 s"),
        ("1d", Clock(days=1), "1 day a move"),
        ("14D", Clock(days=14), "14 days a move"),
    ],
)
def test_a_clock_is_read_printed_and_described(text, clock, words):
    assert (read_clock(text), read_clock(str(clock)), clock.words) == (clock, clock, words)


@pytest.mark.parametrize("text", ["0+5", "0d", "15d", "10801", "60+601", "5m", "-3d", "٣d", "1d+1"])
def test_a_clock_out_of_bounds_is_refused_with_the_bounds(text):
    with pytest.raises(Refusal, match="up to 14d"):
        read_clock(text)


def test_the_clock_is_part_of_the_table_and_of_its_rematch(table_for):
    invitation = table_for(clock="300+5").invitation
    assert read_invitation(invitation.code()) == invitation
    assert invitation.identity != invitation._replace(clock=Clock(600, 5)).identity
    assert invitation.rematch(["a" * 64, "b" * 64], ["", ""]).clock == Clock(300, 5)
