"""The buttons under the thumb."""

from collections.abc import Callable

from flipside.core.language import _, ngettext, pgettext
from flipside.core.words import percent
from flipside.games.verso import aids
from flipside.games.verso.cards import JOKER
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_POINTS
from flipside.markup import Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.pile import flips_for

LONGEST_SPELT_OUT = 3
JOKER_SIGN = "★"


def action(
    key: str,
    name: str,
    detail: str,
    on_click: Callable[[], None],
    *,
    is_open: bool = True,
    is_suggested: bool = False,
    is_first: bool = False,
    spoken: str = "",
) -> Node:
    """A closed one still takes a tap, so that it can say why it is closed."""
    return h(
        "button.vs-action",
        h("b", name),
        detail and (" ", h("small", detail)),
        spoken and h("span.unseen", " ", spoken),
        key=key,
        type="button",
        aria_disabled=not is_open or None,
        data_action=key,
        data_spot=key,
        data_suggested=is_suggested,
        data_focus=is_first,
        on_click=on_click,
    )


def keep_detail(scene: Scene[VersoView]) -> str:
    fit = aids.if_kept(scene.view, scene.view.seat) if _is_advising(scene) else None
    if fit is None:
        return ""
    if fit.duplicate:
        return pgettext("card", "duplicate")
    if fit.square:
        return _("Square +{points}", points=SQUARE_POINTS)
    if fit.run is None:
        return _("new card")
    symbols = [
        JOKER_SIGN if card.face.value == JOKER else card.face.symbol for card in fit.run.cards
    ]
    if len(symbols) <= LONGEST_SPELT_OUT:
        return _("makes {sequence}", sequence="-".join(symbols))
    return ngettext("{n} in a row", "{n} in a row", len(symbols))


def flip_detail(scene: Scene[VersoView]) -> str:
    fits = flips_for(scene.view, scene.view.seat) if _is_advising(scene) else ()
    if not fits:
        return ""
    risk = sum(fit.duplicate for fit in fits) / len(fits)
    return _("duplicate risk: {chance}", chance=percent(risk))


def bank_detail(scene: Scene[VersoView], bank: aids.Bank | None) -> str:
    if bank is None or not _is_advising(scene):
        return ""
    return ngettext("+{n} point", "+{n} points", bank.points)


def _is_advising(scene: Scene[VersoView]) -> bool:
    return scene.aids and (scene.can_move or scene.suggestion is not None)
