"""A real relay that others wrote, from `nostr-sdk`, on this machine's loopback address."""

from __future__ import annotations

import asyncio
import json
import socket
import subprocess
import sys
from typing import Any, Self

import nostr_sdk
import websocket

ADDRESS = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((ADDRESS, 0)) as listener:
        return int(listener.getsockname()[1])


class LocalRelay:
    """It keeps events in memory, in a process of its own, so stopping it also wipes it."""

    def __init__(self, port: int = 0, *, refuses_writes: bool = False) -> None:
        self.port = port or free_port()
        self.url = f"ws://{ADDRESS}:{self.port}"
        self._flags = ["refuse"] if refuses_writes else []
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_fault: object) -> None:
        self.stop()

    def start(self) -> None:
        command = [sys.executable, "-m", "tools.online.local_relay", str(self.port), *self._flags]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdout
        if not self._process.stdout.readline():
            self.stop()
            raise RuntimeError(f"The relay did not start. Is port {self.port} in use?")

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
        self._process = None

    def stored(self) -> list[dict[str, Any]]:
        """All that anyone can read there."""
        connection = websocket.create_connection(self.url, timeout=10, http_no_proxy=[ADDRESS])
        try:
            connection.send(json.dumps(["REQ", "all", {}]))
            events = []
            while (frame := json.loads(connection.recv()))[0] == "EVENT":
                events.append(frame[2])
            return events
        finally:
            connection.close()


async def serve(port: int, refuses_writes: bool) -> None:
    builder = nostr_sdk.LocalRelayBuilder().addr(ADDRESS).port(port)
    # No event of ours has done this much work.
    relay = (builder.min_pow(200) if refuses_writes else builder).build()
    await relay.run()
    while not _is_listening(port):
        await asyncio.sleep(0.01)
    print("listening", flush=True)
    # The input closes when whoever started the relay has gone.
    await asyncio.to_thread(sys.stdin.read)
    relay.shutdown()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((ADDRESS, port)) == 0


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1]), "refuse" in sys.argv[2:]))
