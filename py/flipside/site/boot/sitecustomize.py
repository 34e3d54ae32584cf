"""Python runs this as it starts. It opens the library's bundle."""

import gc
from zipimport import zipimporter

from flipside_bundles import BUNDLES

# Start-up makes many objects and almost no garbage. interpreter.js turns collection back on.
gc.disable()

LIBRARY = __file__.rpartition("/")[0]
BUNDLES.add(zipimporter(LIBRARY).get_data("library.bundle"), LIBRARY)
