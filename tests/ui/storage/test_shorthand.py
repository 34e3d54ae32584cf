from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flipside.ui.storage import shorthand
from tests.matches import played

STEPS = st.lists(
    st.sampled_from(["keep", "flip", "bank B12", "top B1.1/G2.3"]) | st.text("a <()%é", min_size=1)
)


@pytest.mark.parametrize("game", shorthand.VOCABULARIES)
def test_no_step_of_the_three_games_is_spelt_out(game):
    matches = [played(game, seed=seed, chooser=seed) for seed in range(8)]
    steps = sorted({step for m in matches for at in m.history for step in at.before.moves()})
    log = shorthand.extended(game, "", steps, ())
    assert len(log) <= 2 * len(steps)
    assert shorthand.steps_in(game, log) == steps


@pytest.mark.parametrize(
    ("game", "count", "digest"),
    [
        ("verso", 786, "f5c13a7a81c5"),
        ("viceversi", 961, "9b42b0968487"),
        ("sunrise", 301, "4e82e2556d73"),
    ],
)
def test_the_codes_of_released_steps_never_change(game, count, digest):
    steps = list(shorthand.VOCABULARIES[game]())[:count]
    written = shorthand.extended(game, "", steps, ()) + " ".join(steps)
    assert sha256(written.encode()).hexdigest()[:12] == digest


@given(st.lists(STEPS, min_size=1))
def test_a_log_only_grows_and_always_gives_the_latest_steps(lines):
    log = ""
    for steps in lines:
        before, log = log, shorthand.extended("verso", log, steps, [(1, len(steps) // 2)])
        assert log.startswith(before)
        assert shorthand.steps_in("verso", log) == steps
