from flipside.coach.ideas.habits import Habit, costliest_habits


def test_the_two_costliest_habits_are_named_with_their_cost_a_game():
    games = [{"patience": 30, "threes": 4}, {"square": 10, "threes": 2}]
    assert costliest_habits(games) == [Habit("patience", 15, None), Habit("square", 5, None)]


def test_a_habit_fades_when_the_later_games_lose_clearly_less_to_it():
    games = [{"patience": 30, "threes": 9}] * 2 + [{"threes": 8}, {"patience": 5, "threes": 9}]
    assert [habit.is_fading for habit in costliest_habits(games)] == [True, False]


def test_a_habit_that_is_long_gone_is_forgotten():
    assert costliest_habits([{"patience": 90}] + [{}] * 20) == []
