"""The games that there are. This is the one place that knows every layer's part of a game."""

from flipside.ai.player import PLAYERS
from flipside.coach.tutor import TUTORS
from flipside.core.registry import GAMES
from flipside.manifests.manifest import Manifest
from flipside.manifests.sunrise import Sunrise
from flipside.manifests.verso import Verso
from flipside.manifests.viceversi import ViceVersi

MANIFESTS: dict[str, Manifest] = {}


def add(manifest: Manifest) -> None:
    MANIFESTS[manifest.id] = manifest
    GAMES.add_loader(manifest.id, manifest.game)
    if manifest.player:
        PLAYERS.add_loader(manifest.id, manifest.player)
    if manifest.tutor:
        TUTORS.add_loader(manifest.id, manifest.tutor)


add(Verso())
add(ViceVersi())
add(Sunrise())
