"""The fuzzers' checks, seeded: any input gives a game or `BadRecord`, and nothing else."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipside.core.envelope import contents, seal
from tools.fuzz import targets

SEEDED = settings(derandomize=True, max_examples=100, deadline=None, database=None)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@st.composite
def mutated(draw, samples):
    data = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        inserted = draw(st.binary(max_size=4) | st.text(max_size=4).map(str.encode))
        data = data[:at] + inserted + data[at + draw(st.integers(0, 8)) :]
    return data


@pytest.mark.parametrize("target", targets.TARGETS)
@SEEDED
@given(data=st.data())
def test_mutated_input_gives_a_game_or_bad_record(target, data):
    targets.TARGETS[target](data.draw(mutated(targets.samples(target)) | st.binary()))


@SEEDED
@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gives_a_game_or_bad_record(text):
    for check in (targets.check_record, targets.check_link, targets.check_import):
        check(text)


@SEEDED
@given(data=st.data())
def test_any_value_in_any_field_of_a_save_is_survived(data):
    backup = json.loads(targets.samples("import")[0])
    save = backup["games"][0]
    save[data.draw(st.sampled_from(sorted(save)))] = data.draw(JSON)
    targets.check_import(json.dumps(backup | {"games": [save]}))


def test_the_link_body_samples_are_real_links(monkeypatch):
    codes = []
    monkeypatch.setattr(targets, "check_link", codes.append)
    for body in targets.samples("link-body"):
        targets.check_link_body(body)
    assert codes == [seal(*contents(code)) for code in targets.samples("link")]
    assert codes
