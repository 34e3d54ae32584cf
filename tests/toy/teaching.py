from flipside.markup import h
from flipside.ui.tables.contract import Lesson, LessonPage

PAGES = LessonPage("Plod one step.", "plod", ("plod",)), LessonPage("First to 8 wins.")
LESSON = Lesson(players=2, seat=0, opening=(), pages=PAGES)


def rules():
    return h("p", "Plod one step, or leap 0 to 3 by chance. First to 8 wins.")
