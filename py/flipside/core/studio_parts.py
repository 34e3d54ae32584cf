"""Each game's optional parts for diagrams and studies, which `flipside.manifests` fills in.

They are listed here, apart from their contracts, because the page fetches those only on demand.
"""

from typing import Any

from flipside.core.catalogue import Catalogue

ARTISTS: Catalogue[Any] = Catalogue()
"""See `flipside.diagrams.artist`."""
PROVERS: Catalogue[Any] = Catalogue()
"""See `flipside.studies.proof`."""
REDEALERS: Catalogue[Any] = Catalogue()
"""See `flipside.studies.redeal`."""
