"""Each game's steps as numbers, and its views as arrays."""

from typing import Any

from flipside.adapters.encodings import sunrise, verso, viceversi
from flipside.adapters.encodings.encoding import Encoding

ENCODINGS: dict[str, Encoding[Any]] = {
    "verso": verso.ENCODING,
    "viceversi": viceversi.ENCODING,
    "sunrise": sunrise.ENCODING,
}
