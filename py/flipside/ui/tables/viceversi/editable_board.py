"""The board as something to paint on: a tap turns one disc over, whatever the rules say."""

from collections.abc import Callable

from flipside.core.language import _
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.state import ViceVersiView
from flipside.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi import discs
from flipside.ui.tables.viceversi.board import framed, layer
from flipside.ui.tables.viceversi.choice import survey
from flipside.ui.tables.viceversi.grid import Grid
from flipside.ui.tables.viceversi.plates import draw_plates
from flipside.ui.tables.viceversi.speech import square_labels


class EditableBoard:
    """Whoever owns it holds the position, and hears of each square to `flip`."""

    def __init__(self, flip: Callable[[str], None]) -> None:
        self._grid = Grid(flip)

    def draw(self, view: ViceVersiView) -> Node:
        names = tuple(_(colour) for colour in COLOUR_NAMES)
        scene = Scene(view, names, False, None, (), aids=True, suggestion=None)
        grid = self._grid.draw(square_labels(scene, None), (), None, holds_focus=True)
        return h(
            "div.vv-table",
            draw_plates(scene, None),
            framed(layer(discs.at_rest(survey(view).sides)), grid),
            h("div.vv-dock", h("span.vv-caption", h("b", _("Tap a disc to turn it over")))),
            data_focus_group=True,
            on_key=self._grid.steer,
        )
