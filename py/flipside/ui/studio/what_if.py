"""What if another card had come? The author picks one, and it starts a variation."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.markup import Child, h
from flipside.studies.redeal import DealtCard, OtherCard
from flipside.ui.kit.widgets import button
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.taps import Taps


class WhatIfDialog(Dialog):
    def __init__(
        self, taps: Taps, draws: list[DealtCard], pick: Callable[[OtherCard], None]
    ) -> None:
        self._taps, self._draws, self._pick = taps, draws, pick
        self._chosen = draws[0] if len(draws) == 1 else None

    @property
    def title(self) -> str:
        return _("What if another card had come?")

    def draw(self) -> Child:
        if self._chosen is None:
            choices = [button(draw.title, partial(self._choose, draw)) for draw in self._draws]
            return h("p", _("Which card should change?")), h("div.menu", choices)
        cards = [
            button(
                card.sign or card.name,
                partial(self._pick, card),
                aria_label=card.name,
                data_colour=card.colour or None,
                style=f"grid-column:{card.column}" if card.column else None,
            )
            for card in self._chosen.others
        ]
        return h("p", self._chosen.title), h("div.other-cards", cards)

    def _choose(self, draw: DealtCard) -> None:
        self._chosen = draw
        self._taps.page_changed()
