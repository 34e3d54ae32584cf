"""Play Verso, ViceVersi and Sunrise Sunset in your browser, or build the site to host it."""

import argparse
import errno
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from flipside.relays.defaults import DEFAULT_RELAYS
from flipside.site.build import build, write
from flipside.site.errors import SiteError
from flipside.site.hosting import (
    Hosting,
    relay_address,
    site_address,
    source_address,
)
from flipside.site.server import Server

# Saved games belong to an address, port included, so the port stays the same from run to run.
USUAL_PORT = 8642


def main(
    arguments: Sequence[str] | None = None, more_commands: Mapping[str, str] | None = None
) -> None:
    """`more_commands` are run by the caller, and only listed here, each with its line of help."""
    chosen = parser(more_commands).parse_args(arguments)
    try:
        if chosen.command == "build":
            hosting = hosting_of(chosen, usual_relays=DEFAULT_RELAYS)
            write(build(hosting=hosting, require_bytecode=chosen.require_bytecode), chosen.folder)
            print(f"Wrote the site to {chosen.folder}")
        else:
            with suppress(KeyboardInterrupt):
                # No friend can reach this address, so a public relay would be of no use.
                hosting = hosting_of(chosen, usual_relays=())
                serve(chosen.port, open_browser=not chosen.no_open, hosting=hosting)
    except SiteError as error:
        sys.exit(f"flipside: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def parser(more_commands: Mapping[str, str] | None = None) -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(prog="flipside", description=__doc__)
    commands = main.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the site to this machine, and open it")
    serving.add_argument(
        "--port", type=port_number, help=f"default {USUAL_PORT}; 0 picks a free one", metavar="N"
    )
    serving.add_argument("--no-open", action="store_true", help="do not open a browser")
    building = commands.add_parser("build", help="write the static site, for any host")
    building.add_argument("folder", type=Path, metavar="DIR")
    building.add_argument(
        "--require-bytecode",
        action="store_true",
        help="fail if Python cannot be precompiled, instead of writing a slower site",
    )
    add_hosting_options(serving, usual_relays="none")
    add_hosting_options(building, usual_relays="a list of public ones")
    for name, summary in (more_commands or {}).items():
        commands.add_parser(name, help=summary)
    return main


def add_hosting_options(command: argparse.ArgumentParser, usual_relays: str) -> None:
    relays = command.add_mutually_exclusive_group()
    relays.add_argument(
        "--relay",
        action="append",
        type=explained(relay_address),
        metavar="URL",
        help=f"a Nostr relay for online play; may be repeated (default: {usual_relays})",
    )
    relays.add_argument("--no-relays", action="store_true", help="leave online play out")
    command.add_argument(
        "--url", type=explained(site_address), help="where the site will live, for link previews"
    )
    command.add_argument(
        "--source",
        type=explained(source_address),
        metavar="URL",
        help="where the site's code and issues are",
    )


def hosting_of(chosen: argparse.Namespace, usual_relays: Sequence[str]) -> Hosting:
    relays = () if chosen.no_relays else chosen.relay or usual_relays
    return Hosting(tuple(dict.fromkeys(relays)), chosen.url, chosen.source)


def explained(read: Callable[[str], str]) -> Callable[[str], str]:
    """argparse hides the words of a ValueError."""

    def read_argument(text: str) -> str:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read_argument


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def serve(port: int | None, *, open_browser: bool, hosting: Hosting) -> None:
    server = listening(port)
    try:
        server.files = build(hosting=hosting)
        print(f"Flipside is at {server.url}\nPress Ctrl+C to stop.", flush=True)
        if open_browser:
            # A terminal browser would hold up the server until it quit.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
    finally:
        server.server_close()


def listening(port: int | None) -> Server:
    wanted = USUAL_PORT if port is None else port
    try:
        return Server({}, port=wanted)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise SiteError(
                f"Cannot listen on port {wanted}: {error.strerror}.\nChoose another with --port."
            ) from error
    print(f"Port {wanted} is in use. Games saved there will not show on another.", file=sys.stderr)
    return Server({})
