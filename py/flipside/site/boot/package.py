"""The `flipside/__init__.py` of the page's wheel: it opens the pack, then runs the real one."""

from pathlib import Path

from flipside_bundles import BUNDLES

BUNDLES.add_packed(Path(__file__).parents[1].joinpath("flipside.pack").read_bytes())
exec(BUNDLES.get_code("flipside"))
