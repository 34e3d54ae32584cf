"""In every game, nothing that a seat is given depends on a card that it has not seen."""

from dataclasses import replace
from random import Random

import pytest

from flipside.core.contract import Event
from flipside.games.sunrise import events as sunrise_events
from flipside.games.sunrise.board import Board
from flipside.games.sunrise.state import SunriseState
from flipside.games.sunrise.table import SunriseTableau
from flipside.games.verso.cards import other_side
from flipside.games.verso.state import VersoState, VersoView
from flipside.manifests import MANIFESTS
from tests.games.twins import SWAPPERS, twins
from tests.matches import played

NAMES = ("Ada", "Bo", "Cy")
SEEDS = {"verso": range(2), "sunrise": range(4)}


def given_to(seat, match, since):
    """All that reaches the seat, from that step on."""
    for step in match.history[since:]:
        for event, state in step.beats:
            seen = event.seen_by(seat)
            yield seen, seen.words(NAMES[: match.players]), state.view(seat)
    view = match.state.view(seat)
    yield view.key(), repr(view), str(view), hash(view), view.moves(), view.sample(Random(0))


def leaks(game, seat, players=2):
    """For each pair of twins, whether the seat can tell them apart."""
    for seed in SEEDS[game]:
        for one, other in twins(game, seat, seed, players):
            pairs = enumerate(zip(one.steps, other.steps, strict=True))
            since = next(at for at, (ours, theirs) in pairs if ours != theirs)
            yield list(given_to(seat, one, since)) != list(given_to(seat, other, since))


@pytest.mark.parametrize(
    ("game", "seat", "players"),
    [("verso", 0, 2), ("verso", 2, 3), ("sunrise", 0, 2), ("sunrise", 1, 2)],
)
def test_a_seat_cannot_tell_apart_games_that_differ_in_unseen_cards(game, seat, players):
    found = list(leaks(game, seat, players))
    assert len(found) > 40
    assert not any(found)


@pytest.mark.parametrize("game", [game for game in MANIFESTS if game not in SWAPPERS])
def test_a_game_with_no_twins_hides_nothing(game):
    for step in played(game).history:
        assert step.before.view(0).sample(Random(0)) == step.before


def view_with_the_top_cards_back(state, seat):
    top = state.table.top
    shown = top and top._replace(back=other_side(state.dealt[top.id], top.face))
    return VersoView(seat, state.table._replace(top=shown))


def view_with_the_deck(state, seat, honest=SunriseState.view):
    return replace(honest(state, seat), deck_size=state.layout.deck)


def table_with_secret_discards(table, seat):
    return table._replace(board=table.board.seen_by(seat))


@pytest.mark.parametrize(
    ("game", "owner", "name", "leaking"),
    [
        ("verso", VersoState, "view", view_with_the_top_cards_back),
        ("sunrise", SunriseState, "view", view_with_the_deck),
        ("sunrise", SunriseTableau, "seen_by", table_with_secret_discards),
        ("sunrise", Board, "seen_by", lambda board, seat: board),
        ("sunrise", sunrise_events.Dealt, "seen_by", Event.seen_by),
        ("sunrise", sunrise_events.HandEvent, "seen_by", Event.seen_by),
        ("sunrise", sunrise_events.CardEvent, "seen_by", Event.seen_by),
    ],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_a_leak_made_on_purpose_is_caught(game, owner, name, leaking, monkeypatch):
    monkeypatch.setattr(owner, name, leaking)
    # A leaking view may fit no deal at all.
    monkeypatch.setattr(type(played(game, moves=0).state.view(0)), "sample", lambda *_: None)
    assert any(leaks(game, seat=1))
