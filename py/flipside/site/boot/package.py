"""The `flipside/__init__.py` of the page's wheel: it opens the bundle, then runs the real one."""

import sys
from importlib.machinery import ModuleSpec

from flipside_bundles import BUNDLES, add_file

_FOLDER = __file__.rsplit("/", 2)[0]


class _MissingPacks:
    """Fetches a game's opponents from beside the wheel, if nobody has done so ahead of time.

    This blocks, so Flipside's own page fetches ahead. It is for other pages that use this wheel.
    """

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        package, _dot, game = name.rpartition(".")
        if package not in ("flipside.ai", "flipside.coach"):
            return None
        import io
        import zipfile
        import zlib
        from pathlib import Path

        import js

        wheel_url = next(Path(_FOLDER).glob("flipside-*.dist-info/PYODIDE_SOURCE")).read_text()
        request = js.XMLHttpRequest.new()
        request.open("GET", f"{wheel_url.rpartition('/')[0]}/{game}.pack", False)
        # The only way to get bytes from a blocking request: each is a character's low half.
        request.overrideMimeType("text/plain; charset=x-user-defined")
        request.send()
        if request.status != 200:
            return None
        pack = bytes(ord(character) & 0xFF for character in request.responseText)
        zipfile.ZipFile(io.BytesIO(zlib.decompress(pack, wbits=31))).extractall(_FOLDER)
        add_file(f"{_FOLDER}/{game}.bundle")
        spec: ModuleSpec | None = BUNDLES.find_spec(name)
        return spec


sys.meta_path.append(_MissingPacks)
add_file(f"{_FOLDER}/flipside.bundle")
exec(BUNDLES.get_code("flipside"))
