"""Starts a relay and the site on this machine, for trying online play in two windows."""

import sys

from flipside.site.cli import main
from tools.online.local_relay import LocalRelay

ADVICE = (
    "Choose Play a friend, then open the invitation in a private window or another browser.\n"
    "Two ordinary windows share their saves, so they are one player."
)

if __name__ == "__main__":
    with LocalRelay() as relay:
        print(f"A relay is at {relay.url}.\n{ADVICE}", flush=True)
        main(["serve", "--relay", relay.url, *sys.argv[1:]])
