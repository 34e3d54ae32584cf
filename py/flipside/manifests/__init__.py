"""The games that there are. This is the one place that knows every layer's part of a game."""

from typing import Any

from flipside.ai.player import PLAYERS
from flipside.coach.tutor import TUTORS
from flipside.core.catalogue import Catalogue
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
    catalogue: Catalogue[Any]
    for catalogue, load in (
        (PLAYERS, manifest.player),
        (TUTORS, manifest.tutor),
        (ARTISTS, manifest.artist),
        (PROVERS, manifest.prover),
        (REDEALERS, manifest.redealer),
    ):
        if load:
            catalogue.add_loader(manifest.id, load)


add(Verso())
add(ViceVersi())
add(Sunrise())
