"""Lints the JavaScript with Biome, by `biome.jsonc`. Arguments are passed on to `biome lint`."""

import subprocess
import sys

from flipside.site.pins import Program
from flipside.site.programs import executable

BIOME = Program(
    "biome",
    "@biomejs/cli-",
    "2.6.12",
    {
        "darwin-arm64": "0dc29a19d487997a8f7e89a16e68068713a15d4b0912b42024ae491cae13617e",
        "darwin-x64": "988ad1e9933fdda5094274349a86743640b3893f205aee4732242727fe661f89",
        "linux-arm64": "e2808fe61781b5844d3ff94ba20525cea51d72733530c541713df09d1b61b38e",
        "linux-x64": "d47b4ed592bfe7d95fb3d45c92d22b773f44bddc6ff842ec7eefeb086cd10818",
        "win32-arm64": "96a42380b517ec430eda188990e459686fe659a3b352b1049d836e29d389bd93",
        "win32-x64": "9ff3a33fc7b01fa7fe084708199983c869cc3b7fab5e7256eae189768955f194",
    },
)

if __name__ == "__main__":
    command = [str(executable(BIOME)), "lint", "--error-on-warnings", *sys.argv[1:]]
    sys.exit(subprocess.run(command).returncode)
