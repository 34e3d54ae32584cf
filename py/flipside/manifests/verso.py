from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from flipside.manifests.manifest import Manifest

if TYPE_CHECKING:
    from flipside.ai.player import Player
    from flipside.coach.tutor import Tutor
    from flipside.core.contract import Game
    from flipside.diagrams.artist import Artist
    from flipside.studies.proof import Prover
    from flipside.studies.redeal import Redealer
    from flipside.ui.kit.markup import Child, Node
    from flipside.ui.tables.contract import Box, Lesson, Rival, Table


class Verso(Manifest):
    id = "verso"

    def game(self) -> Game:
        from flipside.games.verso import GAME

        return GAME

    def player(self) -> Player[Any]:
        from flipside.ai.verso import PLAYER

        return PLAYER

    def tutor(self) -> Tutor[Any]:
        from flipside.coach.verso import TUTOR

        return TUTOR

    def artist(self) -> Artist[Any]:
        from flipside.diagrams.verso import ARTIST

        return ARTIST

    def prover(self) -> Prover:
        from flipside.studies.proofs.verso import prove

        return prove

    def redealer(self) -> Redealer:
        from flipside.studies.redeals.verso import REDEALER

        return REDEALER

    def box(self) -> Box:
        from flipside.ui.tables.verso.box import BOX

        return BOX

    def table(self) -> type[Table[Any]]:
        from flipside.ui.tables.verso.table import TABLE

        return TABLE

    def lesson(self) -> Lesson:
        from flipside.ui.tables.verso.lesson import LESSON

        return LESSON

    def rivals(self) -> Sequence[Rival]:
        from flipside.ui.tables.verso.rivals import RIVALS

        return RIVALS

    def rules(self) -> Child:
        from flipside.ui.tables.verso.rules import rules

        return rules()

    def symbols(self) -> Child:
        from flipside.ui.tables.verso.sprite import symbols

        return symbols()

    def backgrounds(self) -> Mapping[str, Node]:
        from flipside.ui.tables.verso.sprite import backgrounds

        return backgrounds()
