"""The `flipside/__init__.py` of the page's wheel: it opens the bundle, then runs the real one."""

import sys
from importlib.machinery import ModuleSpec

from flipside_bundles import BUNDLES, add_file

_FOLDER = __file__.rsplit("/", 2)[0]


class _MissingPacks:
    """Fetches a module's pack from beside the wheel, if nobody has done so ahead of time.

    This blocks. That suits the worker, and other pages that use this wheel; ours fetches ahead.
    """

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        pack = BUNDLES.packed.get(name)
        if pack is None:
            return None
        import io
        import os
        import zipfile
        import zlib
        from pathlib import Path

        import js

        wheel_url = (
            os.environ.get("FLIPSIDE_WHEEL")
            or next(Path(_FOLDER).glob("flipside-*.dist-info/PYODIDE_SOURCE")).read_text()
        )
        request = js.XMLHttpRequest.new()
        request.open("GET", f"{wheel_url.rpartition('/')[0]}/{pack}.pack", False)
        # The only way to get bytes from a blocking request: each is a character's low half.
        request.overrideMimeType("text/plain; charset=x-user-defined")
        request.send()
        if request.status != 200:
            raise ImportError(f"{pack}.pack could not be downloaded: {request.status}", name=name)
        packed = request.responseText.encode("utf-16-le")[::2]
        zipfile.ZipFile(io.BytesIO(zlib.decompress(packed, wbits=31))).extractall(_FOLDER)
        add_file(f"{_FOLDER}/{pack}.bundle")
        spec: ModuleSpec | None = BUNDLES.find_spec(name)
        return spec


sys.meta_path.insert(sys.meta_path.index(BUNDLES) + 1, _MissingPacks)
add_file(f"{_FOLDER}/flipside.bundle")
exec(BUNDLES.get_code("flipside"))
