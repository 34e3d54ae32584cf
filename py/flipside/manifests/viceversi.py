from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from flipside.manifests.manifest import Manifest

if TYPE_CHECKING:
    from flipside.ai.player import Player
    from flipside.coach.tutor import Tutor
    from flipside.core.contract import Game
    from flipside.diagrams.artist import Artist
    from flipside.studies.proof import Prover
    from flipside.ui.kit.markup import Child
    from flipside.ui.tables.contract import Box, Lesson, Rival, Table


class ViceVersi(Manifest):
    id = "viceversi"

    def game(self) -> Game:
        from flipside.games.viceversi import GAME

        return GAME

    def player(self) -> Player[Any]:
        from flipside.ai.viceversi import PLAYER

        return PLAYER

    def tutor(self) -> Tutor[Any]:
        from flipside.coach.viceversi import TUTOR

        return TUTOR

    def artist(self) -> Artist[Any]:
        from flipside.diagrams.viceversi import ARTIST

        return ARTIST

    def prover(self) -> Prover:
        from flipside.studies.proofs.viceversi import prove

        return prove

    def box(self) -> Box:
        from flipside.ui.tables.viceversi.box import BOX

        return BOX

    def table(self) -> type[Table[Any]]:
        from flipside.ui.tables.viceversi.table import TABLE

        return TABLE

    def lesson(self) -> Lesson:
        from flipside.ui.tables.viceversi.lesson import LESSON

        return LESSON

    def rivals(self) -> Sequence[Rival]:
        from flipside.ui.tables.viceversi.rivals import RIVALS

        return RIVALS

    def rules(self) -> Child:
        from flipside.ui.tables.viceversi.rules import rules

        return rules()

    def symbols(self) -> Child:
        from flipside.ui.tables.viceversi.sprite import symbols

        return symbols()
