"""The games that there are. This is the one place that knows every layer's part of a game."""

from collections.abc import Callable

from flipside.ai.player import PLAYERS
from flipside.coach.tutor import TUTORS
from flipside.core.catalogue import Catalogue, Part
from flipside.core.registry import GAMES
from flipside.core.studio_parts import ARTISTS, PROVERS, REDEALERS
from flipside.manifests.manifest import Manifest
from flipside.manifests.sunrise import Sunrise
from flipside.manifests.verso import Verso
from flipside.manifests.viceversi import ViceVersi

MANIFESTS: dict[str, Manifest] = {}


def add(manifest: Manifest) -> None:
    MANIFESTS[manifest.id] = manifest
    GAMES.add_loader(manifest.id, manifest.game)
    _add_part(PLAYERS, manifest.id, manifest.player)
    _add_part(TUTORS, manifest.id, manifest.tutor)
    _add_part(ARTISTS, manifest.id, manifest.artist)
    _add_part(PROVERS, manifest.id, manifest.prover)
    _add_part(REDEALERS, manifest.id, manifest.redealer)


def _add_part(catalogue: Catalogue[Part], game: str, load: Callable[[], Part] | None) -> None:
    if load:
        catalogue.add_loader(game, load)


add(Verso())
add(ViceVersi())
add(Sunrise())
