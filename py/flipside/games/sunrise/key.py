"""The words and fields of a view's key. They never change: see `core/keys.py`."""

from flipside.core.keys import KeyFormat
from flipside.games.sunrise.board import Board, Placed, Slot
from flipside.games.sunrise.combat import Change, Fight, Fighter, Outcome
from flipside.games.sunrise.table import Discard, Owed, Phase, Recap, Sighting, SunriseTableau

VIEW = "SunriseView seat table hand drawn enemy_hand_size deck_size"
KEY = KeyFormat(
    {
        SunriseTableau: "Table round phase turn drawing owed board control scores discards "
        "plays fights last_round",
        Phase: lambda phase: f"<Phase.{phase.name}: '{phase.value}'>",
        Owed: "Owed seat lane",
        Board: "Board contents",
        Placed: "Placed card token face_down silenced drawn",
        Slot: "Slot seat lane place",
        Discard: "Discard seat card token secret",
        Sighting: "Sighting seat card lane target to_lane",
        Recap: "Recap round board fights",
        Fight: "Fight lane base changes value fighters totals verdict winner strikes",
        Change: "Change card value",
        Fighter: "Fighter slot card power",
        Outcome: lambda verdict: f"<Verdict.{verdict.name}: '{verdict.value}'>",
    }
)
