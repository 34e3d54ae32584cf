"""Each game's steps as numbers, and its views as arrays."""

from typing import Any

from flipside.adapters.encodings.encoding import Encoding
from flipside.manifests import MANIFESTS, load

ENCODINGS: dict[str, Encoding[Any]] = {
    game: load(manifest.encoding) for game, manifest in MANIFESTS.items() if manifest.encoding
}
