"""The words and fields of a view's key. They never change: see `core/keys.py`."""

from flipside.core.keys import KeyFormat
from flipside.games.viceversi.rules import Ending

VIEW = "ViceVersiView seat white made passes ending"
KEY = KeyFormat({Ending: lambda ending: f"<Ending.{ending.name}: {ending.value}>"})
