import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipside.ai.verso.column_search import ColumnSearch, best_search
from flipside.ai.verso.odds import odds_at
from flipside.ai.verso.position import Rules, position_of
from flipside.ai.verso.rows import bank_of, banks, face_code, row_code
from flipside.ai.verso.search import Search
from flipside.coach.verso.endings import Solver
from flipside.coach.verso.knowledge import knowledge_at
from flipside.games.verso import events
from flipside.games.verso.sequences import runs_in
from tests.games.verso.positions import ALL_OPTIONS, decisions, position


def follow(table, beats):
    """The light position after a step, told only which faces turned up."""
    rules, light = Rules(table), position_of(table)
    for event, _ in beats:
        match event:
            case events.Took(card=card):
                light = rules.take(light, face_code(card.face))
            case events.Banked(seat, run):
                light = rules.bank(light, run.colour, bank_of(run, table.rows[seat][run.colour]))
            case events.RivalDiscarded():
                light = rules.rival_discard(light)
            case events.Forced(seat, card):
                face = rules.exposed(light, seat, card.back.colour)
                assert face == face_code(card.back)
                light = rules.force_flip(light, seat, face, face_code(card.face))
    return light


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(1, 6), st.integers(0, 10**6), st.sets(st.sampled_from(ALL_OPTIONS)))
def test_the_light_position_follows_the_rules(players, seed, options):
    for state in decisions(players, seed, options):
        for move in state.moves():
            beats = state.unfold(move)
            light, real = follow(state.table, beats), position_of(beats[-1].state.table)
            assert light == real or (light[:2] == real[:2] and players == 1 and not real.pile)


def test_the_search_leaves_out_only_banks_that_a_richer_one_matches():
    for state in decisions(4, seed=5):
        for row in state.table.rows[state.mover]:
            every = sorted(bank_of(run, row) for run in runs_in(row))
            richest = {bank.left: bank for bank in every}
            assert set(banks(row_code(row))) == set(richest.values())


def test_the_estimated_odds_are_close_to_the_exact_ones():
    for state in decisions(2, seed=1)[::4]:
        table = state.table
        odds, exact = odds_at(table), knowledge_at(table)
        draws = {draw.face: draw.chance for draw in odds.draws}
        assert draws == pytest.approx(dict(exact.draws()), abs=0.002)
        backs = dict(exact.backs(face_code(table.top.face)))
        assert dict(odds.backs[table.top.id]) == pytest.approx(backs, abs=0.04)


@pytest.mark.parametrize("hands", [["B1.3 B2.3 G3.1 G4.3"], ["B1.3 B2.3 G3.1", "B4.3 B5.3 G2.1"]])
def test_a_deep_search_agrees_with_the_exact_solver(hands):
    table = position(*hands, top="B3.3", pile=2).table
    exact = Solver(table).values(table)
    for search in Search(table), ColumnSearch(table):
        assert search.values(search.moves, 8) == pytest.approx(exact, abs=0.03)


@pytest.mark.parametrize("rival", [[], ["G1.1 G2.1 G3.1"]])
def test_a_card_is_worth_more_when_its_known_back_would_fill_a_gap(rival):
    def worth(back):
        table = position(f"B1.3 B2.3 B3.3 G5.1={back}", *rival, top="O1.1", pile=12).table
        search = ColumnSearch(table)
        return search.worth(search.root, 0)[0]

    assert worth("B4.3") > worth("O6.3")


def test_the_small_networks_serve_the_games_that_the_others_never_learned():
    def search_for(players, *options):
        return type(best_search(decisions(players, seed=1, options=options)[0].table))

    assert search_for(1) is search_for(2, "must-flip", "lone-joker") is ColumnSearch
    assert search_for(3) is search_for(2, "reform-square") is Search
