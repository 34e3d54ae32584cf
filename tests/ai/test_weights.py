from pathlib import Path

import pytest

import flipside.ai
from flipside.ai.weights import Weights, read_weights

SAMPLE = Weights("toy network", {"rows": 2}, b"\n\x00ab")


@pytest.fixture
def file(tmp_path):
    SAMPLE.write(tmp_path / "toy.bin")
    return tmp_path / "toy.bin"


def test_learned_data_is_read_back_with_its_shape(file):
    assert read_weights(file, "toy network") == SAMPLE


def test_a_file_of_another_kind_or_version_is_refused(file):
    with pytest.raises(ValueError, match="toy network, not version 1 of a book"):
        read_weights(file, "book")
    file.write_bytes(file.read_bytes().replace(b'"version": 1', b'"version": 2'))
    with pytest.raises(ValueError, match=r"toy\.bin holds version 2"):
        read_weights(file, "toy network")


@pytest.mark.parametrize("kept", [0, 10, -3])
def test_a_file_that_was_cut_short_is_refused(file, kept):
    file.write_bytes(file.read_bytes()[:kept])
    with pytest.raises(ValueError, match=r"toy\.bin is damaged"):
        read_weights(file, "toy network")


@pytest.mark.parametrize(("size", "rows"), [(5, 2), (4, 3)])
def test_numbers_that_were_learned_for_other_features_are_refused(size, rows):
    SAMPLE.require(4, rows=2)
    with pytest.raises(ValueError, match="train it again"):
        SAMPLE.require(size, rows=rows)


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_a_games_learned_data_stays_under_300_kb(game):
    files = Path(flipside.ai.__file__).with_name(game).iterdir()
    assert 0 < sum(f.stat().st_size for f in files if f.suffix in (".bin", ".weights")) < 300_000
