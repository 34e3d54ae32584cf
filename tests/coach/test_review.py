from functools import partial
from random import Random
from statistics import fmean, stdev

import pytest

import flipside
from flipside.coach import luck as luck_module
from flipside.coach.comparison import compare
from flipside.coach.hint import hint
from flipside.coach.luck import luck, reveals
from flipside.coach.review import Review, Verdict, judge, review
from flipside.manifests import MANIFESTS
from tests.matches import play_on, played
from tools.bench.arena import Contest

EFFORT = 200
CARD_GAMES = ["verso", "sunrise"]


def with_other_hidden_card(match, step):
    """A finished game with the same moves and view up to `step`, but other hidden cards."""
    seat, steps = match.history[step].mover, list(match.steps[: step + 1])
    for index in reversed(range(step)):
        if match.history[index].mover != flipside.CHANCE:
            continue
        for outcome in set(match.history[index].before.moves()) - {steps[index]}:
            try:
                changed = [*steps[:index], outcome, *steps[index + 1 :]]
                other = flipside.Match(match.game.id, seed=99, steps=changed)
            except flipside.IllegalMove:
                continue
            if other.history[step].before.view(seat) == match.history[step].before.view(seat):
                return play_on(other)
    return None


@pytest.mark.parametrize("game", CARD_GAMES)
def test_cards_that_were_hidden_at_the_time_change_no_verdict(game):
    match = played(game)
    twins = [(d, with_other_hidden_card(match, d.step)) for d in Review(match, 0).decisions[:10]]
    twins = [(decision, other) for decision, other in twins if other]
    assert len(twins) >= 3
    for (step, view, move), other in twins:
        assert other.history[step].before != match.history[step].before
        (twin,) = (d for d in Review(other, 0).decisions if d.step == step)
        assert judge(twin.view, twin.move, EFFORT) == judge(view, move, EFFORT)


@pytest.mark.parametrize(("game", "players"), [("verso", 1), ("verso", 2), ("sunrise", 2)])
def test_over_many_games_luck_averages_zero(game, players, monkeypatch):
    monkeypatch.setattr(luck_module, "WORLDS", 2)
    matches = (played(game, players, seed=seed, chooser=seed) for seed in range(40))
    lucks = [sum(map(luck, reveals(match, 0))) for match in matches]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5


def test_a_game_without_cards_has_no_luck():
    assert reveals(played("viceversi"), 0) == []


@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_weaker_level_loses_more_by_judgement(game):
    def cost(level):
        hero, rival = (
            partial(flipside.opponent, game, n, effort=EFFORT) for n in (level, "casual")
        )
        total = 0
        for number in range(4):
            decisions = Review(Contest(game, hero, rival).play(number), number % 2).decisions
            total += sum(judge(view, move, EFFORT).cost for _, view, move in decisions)
        return total

    assert cost("beginner") > cost("expert")


def test_a_gap_within_the_noise_is_no_mistake():
    reviewed = Review(played("verso"), 0)
    unsure = Verdict("Keep", 0.4, "flip", 0.5, 0.06, "")
    assert unsure.cost == 0
    assert not reviewed.is_mistake(unsure)
    assert reviewed.is_mistake(unsure._replace(noise=0.01))


def test_the_three_costliest_mistakes_are_named_in_order():
    reviewed = Review(played("verso"), 0)
    costs = {1: 0.3, 3: 0.05, 5: 0.01, 7: 0.2, 9: 0.4}
    reviewed.verdicts = {s: Verdict("", 0.5 - c, "", 0.5, 0, "") for s, c in costs.items()}
    assert reviewed.turning_points() == [1, 7, 9]


def test_luck_and_judgement_explain_most_of_a_solo_score():
    split = review(played("verso", 1), 0, EFFORT).split()
    assert 30 < split.start < 45
    assert split.judgement < -5
    assert abs(split.rest) < abs(split.result - split.start) / 2


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_hint_is_a_legal_move_by_name_with_one_sentence_and_at_most_one_idea(game):
    states = [p.before for p in played(game).history if p.mover != flipside.CHANCE]
    for state in Random(0).sample(states, 6):
        move, words = hint(state.view(state.mover), seconds=0.02)
        assert move in state.moves()
        name, reason = words.partition(" The idea: ")[0].split(". ")
        assert words.count("The idea: ") <= 1
        assert name[0].isupper() and reason[0].isupper() and reason.endswith(".")


def test_a_game_lost_by_random_moves_is_put_down_to_them():
    own = others = 0
    for number in range(3):
        match, rng = flipside.Match("viceversi"), Random(number)
        bot = flipside.opponent("viceversi", "strong", number, effort=EFFORT)
        while (seat := match.state.mover) is not None:
            view = match.state.view(seat)
            match.play(bot.choose(view) if seat else rng.choice(view.moves()))
        split = review(match, 0, 600).split()
        assert split.start + split.judgement + split.rest == pytest.approx(split.result)
        own, others = own + split.judgement, others + min(split.rest, 0)
    assert own / (own + others) > 0.7


def test_resigning_loses_the_chances_that_were_left_by_ones_own_choice():
    match = played("viceversi", moves=2)
    match.resign(0)
    left, stayed = (review(match, seat, EFFORT).split() for seat in (0, 1))
    assert (left.result, stayed.result) == (0, 1)
    assert left.judgement == pytest.approx(-left.start)


def test_moves_made_for_a_seat_after_it_resigned_are_not_judged():
    match = played("verso", 3, moves=6)
    match.resign(1)
    left = len(match.history)
    reviewed = Review(play_on(match), 1)
    assert len(reviewed.decisions) == 2
    assert max(reveal.step for reveal in reviewed.reveals) < left
    assert reviewed.result == 0


def test_a_game_from_a_set_position_is_reviewed_from_there():
    puzzle = flipside.puzzles("viceversi")[0]
    match = flipside.Match("viceversi", position=puzzle.state().position_text())
    seat = match.state.mover
    match.play(puzzle.solutions[0])
    assert review(match, seat, EFFORT).split() == (1, 0, 0, 0, 1)
    assert review(match, 1 - seat, EFFORT).split().judgement == 0


def test_an_unfinished_game_ends_on_its_latest_chances():
    reviewed = review(played("viceversi", moves=5), 0, EFFORT)
    assert reviewed.split().result == reviewed.verdicts[4].value


def test_a_seat_that_is_not_in_the_game_is_refused():
    with pytest.raises(ValueError, match="seat"):
        review(played("viceversi"), 2)


def test_a_comparison_shows_the_threat_that_a_move_overlooked():
    puzzle = flipside.puzzles("viceversi")[0]
    before = puzzle.match(puzzle.steps[:-1]).state
    view, move = before.view(before.mover), puzzle.steps[-1]
    other = next(step for step in view.moves() if not before.play(step).winners)
    blunder, better, *_idea = compare(view, move, other)
    assert blunder.line[0] == move and blunder.line[1] in puzzle.solutions
    assert blunder.words == f"It overlooks a threat: your rival connects with {blunder.line[1]}."
    assert better.line[0] == other and len(better.line) > 1
