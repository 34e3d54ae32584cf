"""The `flipside/__init__.py` of the page's wheel: it opens the pack, then runs the real one."""

import zlib
from pathlib import Path

from flipside_bundles import BUNDLES

GZIP_WINDOW = 31
PACK = Path(__file__).parents[1] / "flipside.pack"

BUNDLES.add(zlib.decompress(PACK.read_bytes(), GZIP_WINDOW))
exec(BUNDLES.get_code("flipside"))
