from flipside.manifests.manifest import Manifest
from flipside.ui.kit.markup import h
from flipside.ui.tables.contract import Lesson, LessonPage
from tests.toy.box import BOX
from tests.toy.rules import GAME
from tests.toy.table import TABLE


class HareAndTortoise(Manifest):
    id = "race"

    def game(self):
        return GAME

    def box(self):
        return BOX

    def table(self):
        return TABLE

    def lesson(self):
        pages = LessonPage("Plod one step.", "plod", ("plod",)), LessonPage("First to 8 wins.")
        return Lesson(players=2, seat=0, opening=(), pages=pages)

    def rules(self):
        return h("p", "Plod one step, or leap 0 to 3 by chance. First to 8 wins.")
