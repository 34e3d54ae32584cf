"""Keys seed the opponents and rank the deal, so they are the same in every release."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from flipside import CHANCE, Match
from flipside.core.starting import find_game, start
from flipside.manifests import MANIFESTS

PINNED = json.loads((Path(__file__).parents[1] / "fixtures" / "keys-1.json").read_text())


def digest(keys):
    return sha256("\n".join(keys).encode()).hexdigest()


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: "-".join(map(str, pinned["match"])))
def test_views_and_deals_keep_the_keys_of_the_first_release(pinned):
    match = Match(*pinned["match"])
    while not match.is_over:
        moves = match.state.moves()
        match.play(moves[len(match.history) * 7 % len(moves)])
    states = [beat.state for played in match.history for beat in played.beats]
    views = [state.view(seat).key() for state in states for seat in range(match.players)]
    deals = [p.before.deal_key(p.step) for p in match.history if p.mover == CHANCE]
    assert views[len(views) // 8] == pinned["sample"]
    assert (digest(views), digest(deals)) == (pinned["views"], pinned["deals"])


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_state_and_its_views_carry_their_edition_of_the_rules(game):
    for rules in range(1, len(find_game(game).editions) + 1):
        state = start(game, rules=rules)
        assert state.rules == state.view(0).rules == rules
