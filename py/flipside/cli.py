"""The `flipside` command: the arena, the check of relays, and the site's own commands."""

import argparse
import json
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from flipside.arena import command as arena
from flipside.relays.defaults import DEFAULT_RELAYS
from flipside.site import cli as site
from flipside.site.hosting import relay_address

CHECK_SUMMARY = "find out which relays can carry online play"


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words[:1] == ["arena"]:
        arena.main(words[1:])
    elif words[:1] == ["check-relays"]:
        check_relays(words[1:])
    else:
        site.main(words, more_commands={"arena": arena.SUMMARY, "check-relays": CHECK_SUMMARY})


def check_relays(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="flipside check-relays",
        description="Write an event to each relay with one throwaway key, replace it, and read it"
        " on another connection. The exit status is 1 unless all work.",
    )
    parser.add_argument("urls", nargs="*", type=site.explained(relay_address), metavar="URL")
    parser.add_argument("--defaults", action="store_true", help="check the default list")
    parser.add_argument("--json", action="store_true", help="report as JSON")
    chosen = parser.parse_intermixed_args(arguments)
    urls = list(dict.fromkeys([*chosen.urls, *(DEFAULT_RELAYS if chosen.defaults else ())]))
    if not urls:
        parser.error("name a relay, or give --defaults")
    try:
        from flipside.relays.check import RelayCheck
    except ModuleNotFoundError:
        sys.exit("flipside: check-relays needs the online extra: pip install 'flipside[online]'")
    with ThreadPoolExecutor(len(urls)) as threads:
        reports = list(threads.map(RelayCheck().run, urls))
    if chosen.json:
        print(json.dumps([report._asdict() for report in reports], indent=2))
    else:
        for report in reports:
            print(f"{'works' if report.works else 'FAILS'}  {report.url} {report.summary}")
    if not all(report.works for report in reports):
        sys.exit(1)
