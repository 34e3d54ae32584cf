from functools import partial

from flipside.markup import h
from flipside.ui.kit.widgets import button
from flipside.ui.tables.contract import Table


class RaceTable(Table):
    def draw(self, scene):
        moves = scene.view.moves() if scene.can_move else ()
        return h("div", (button(move, partial(self.controls.commit, move)) for move in moves))

    def prompt(self, scene):
        return "Plod or leap"

    def describe(self, scene):
        return [f"The runners are at {scene.view.scores}."]

    def cancel(self):
        pass

    def pace(self, event):
        return 0.5

    def cue(self, event):
        return None


TABLE = RaceTable
