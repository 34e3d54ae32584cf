"""`python -m tools.fuzz TARGET [--seconds N]`. Needs atheris."""

import argparse
import sys
import tempfile
from pathlib import Path

import atheris

from flipside.core.starting import find_game

with atheris.instrument_imports(include=["flipside"]):
    from flipside.manifests import MANIFESTS
    from tools.fuzz.targets import TARGETS, samples

    # Games are imported on first use, which would be too late to instrument them.
    list(map(find_game, MANIFESTS))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    # libFuzzer ends the process itself, so the folder outlives the run, with any failing input.
    corpus = Path(tempfile.mkdtemp(prefix="flipside-fuzz-"))
    for number, sample in enumerate(samples(arguments.target)):
        (corpus / f"sample-{number}").write_bytes(sample)
    flags = [
        f"-max_total_time={arguments.seconds}",
        f"-seed={arguments.seed}",
        f"-artifact_prefix={corpus}/",
        "-timeout=20",
    ]
    atheris.Setup([sys.argv[0], *flags, str(corpus)], TARGETS[arguments.target])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
