"""Importing this runs the bot's file that the environment names, as this module.

So the bot's functions have a name that its own worker processes can import, whatever its file is
called and however they are started.
"""

import os as _os
from pathlib import Path as _Path

if "FLIPSIDE_BOT" in _os.environ:
    __file__ = _os.environ["FLIPSIDE_BOT"]
    exec(compile(_Path(__file__).read_bytes(), __file__, "exec"))
