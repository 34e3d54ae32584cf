"""Serves files from memory on the loopback address, as a plain static host would."""

import gzip
import sys
import threading
import zlib
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from flipside.site.archives import Files

TEXT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "application/toml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
COMPRESSIBLE_TYPES = TEXT_TYPES | {".wasm": "application/wasm"}
TYPES = COMPRESSIBLE_TYPES | {".png": "image/png"}


class ServerHabits(NamedTuple):
    """How a host treats its files. With no `cache_control` it sends no cache headers at all."""

    gzip: bool = False
    cache_control: str | None = "no-cache"


GITHUB_PAGES = ServerHabits(gzip=True, cache_control="max-age=600")


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        path, base = unquote(urlsplit(self.path).path), self.server.base
        name = path.removeprefix(base) + ("index.html" if path.endswith("/") else "")
        if path.startswith(base) and name in self.server.files:
            self.send_file(name, self.server.files[name])
        elif f"{path}/" == base or f"{name}/index.html" in self.server.files:
            self.answer(301, b"", {"Location": f"{path}/"})
        elif path.startswith(base) and "404.html" in self.server.files:
            self.answer(404, self.server.files["404.html"], {"Content-Type": TYPES[".html"]})
        else:
            self.answer(404, b"Not found\n", {"Content-Type": TYPES[".txt"]})

    do_HEAD = do_GET

    def send_file(self, name: str, body: bytes) -> None:
        habits, suffix = self.server.habits, PurePosixPath(name).suffix
        headers = {
            "Content-Type": TYPES.get(suffix, "application/octet-stream"),
            "Access-Control-Allow-Origin": "*",
        }
        if habits.cache_control:
            headers |= {"Cache-Control": habits.cache_control, "ETag": entity_tag(body)}
            if self.headers["If-None-Match"] == headers["ETag"]:
                self.answer(304, b"", headers)
                return
        accepts_gzip = "gzip" in self.headers.get("Accept-Encoding", "")
        if habits.gzip and accepts_gzip and suffix in COMPRESSIBLE_TYPES:
            body, headers["Content-Encoding"] = compressed(body), "gzip"
        self.answer(200, body, headers)

    def answer(self, status: int, body: bytes, headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        if status != 304:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet: the terminal is for the address."""


class Server(ThreadingHTTPServer):
    """In a `with` block, it serves from a thread of its own."""

    request_queue_size = 64

    def __init__(
        self,
        files: Files,
        *,
        port: int = 0,
        base: str = "/",
        habits: ServerHabits = ServerHabits(),  # noqa: B008 (immutable)
        handler: type[SiteHandler] = SiteHandler,
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.files, self.base, self.habits = files, base, habits
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + base

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up on downloads whenever a page closes.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@lru_cache(maxsize=256)
def entity_tag(body: bytes) -> str:
    return f'"{len(body):x}-{zlib.crc32(body):x}"'


@lru_cache(maxsize=256)
def compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)
