"""Python runs this as it starts. It opens the library's bundle, and says what in it can wait."""

import gc
import site
from zipimport import zipimporter

from flipside_bundles import BUNDLES

# Start-up makes many objects and almost no garbage. interpreter.js turns collection back on.
gc.disable()

LIBRARY = __file__.rpartition("/")[0]
BUNDLES.add(zipimporter(LIBRARY).get_data("library.bundle"), LIBRARY)
BUNDLES.packs_at_hand["later"] = zipimporter(LIBRARY).get_data("later.pack")

# Start-up imports these slow modules and never uses them.
for name in ("_colorize", "email", "ipaddress", "locale", "tarfile"):
    BUNDLES.defer(name)

# Pyodide would work out help texts for its C methods, and nobody here can ask for help.
BUNDLES.defer("_pyodide.docstring", get_cmeth_docstring=lambda _method: "")

# Pyodide makes its event loop as it starts. Here that waits for the first use of asyncio.
BUNDLES.defer("asyncio", then=lambda _asyncio: BUNDLES.wake("pyodide.webloop"))
BUNDLES.defer(
    "pyodide.webloop",
    then=lambda webloop: webloop._initialize_event_loop(),
    _initialize_event_loop=lambda: None,
)


class Folder:
    """JavaScript calls a path's `__str__`, which a string loses on its way there."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


# It brings in zipfile, shutil and tempfile, but is asked only these until a wheel is installed.
BUNDLES.defer(
    "pyodide._package_loader",
    SITE_PACKAGES=Folder(site.getsitepackages()[0]),
    DSO_DIR=Folder("/usr/lib"),
    init_loaded_packages=lambda: None,
)
