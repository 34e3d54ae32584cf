"""The two ideas that the player's reviews most often find missed, each leading to its chapter."""

from flipside.coach.idea import idea_named
from flipside.coach.ideas.habits import Habit, costliest_habits
from flipside.core.language import _
from flipside.core.words import percent, sentences
from flipside.markup import Child, h
from flipside.ui.screens.learning import course_link, draw_way


def draw_habits(game: str, reviewed: list[dict[str, int]]) -> Child:
    ways = [
        draw_way("learn", idea.name, _words(habit), course_link(game, idea.id))
        for habit in costliest_habits(reviewed)
        if (idea := idea_named(game, habit.idea))
    ]
    return ways and (h("h3.overline", _("Ideas that you miss most")), h("div.ways", ways))


def _words(habit: Habit) -> str:
    trends = {
        None: _("Review more games to see a trend."),
        True: _("The habit is fading."),
        False: _("The habit is not fading yet."),
    }
    chances = percent(habit.cost / 100)
    cost = _("It lowers your winning chances by {chances} in each game.", chances=chances)
    return sentences([cost, trends[habit.is_fading]])
