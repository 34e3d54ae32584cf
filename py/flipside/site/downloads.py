"""Fetches a pinned package once, from the registry that the user has configured."""

import hashlib
import html
import os
import re
import subprocess
import sys
import tempfile
from base64 import b64encode
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from ssl import SSLCertVerificationError
from urllib.parse import unquote, urljoin
from urllib.request import Request, urlopen

from flipside.site.cache import cache_folder, cached
from flipside.site.errors import SiteError
from flipside.site.pins import PYTHON, Pin

TIMEOUT_SECONDS = 60
LOGIN = re.compile(r"(?<=//)([^/\s]*)@")
WHERE_TO_CONFIGURE = {
    "npm": "set npm_config_registry, or registry= in ~/.npmrc",
    "pip": "set PIP_INDEX_URL, or index-url in pip's configuration",
}


class DownloadFailed(Exception):
    """The message is the cause alone."""

    advice = "Check your connection and try again."


class Untrusted(DownloadFailed):
    advice = (
        "Python does not trust the registry's certificate. With python.org's Python on macOS, run "
        "“Install Certificates.command” in its folder. Behind a proxy, set SSL_CERT_FILE."
    )


def download(pin: Pin) -> bytes:
    def is_pinned(data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == pin.sha256

    def fetch() -> bytes:
        print(f"Downloading {pin.name} {pin.version} (once)", file=sys.stderr)
        try:
            data = from_npm(pin) if pin.registry == "npm" else from_pip(pin)
            if not is_pinned(data):
                raise DownloadFailed("the registry sent a file with the wrong checksum")
        except DownloadFailed as cause:
            raise SiteError(
                f"Could not download {pin.name} {pin.version}: {LOGIN.sub('', str(cause))}\n"
                f"{cause.advice} "
                f"To use another registry, {WHERE_TO_CONFIGURE[pin.registry]}.\n"
                f"With no network, put {pin.filename} in {cache_folder()}."
            ) from cause
        return data

    return cached(pin.filename, fetch, is_pinned)


def from_npm(pin: Pin) -> bytes:
    settings = npm_settings()
    scope, _, bare_name = pin.name.rpartition("/")
    registry = settings.get(f"{scope}:registry") or settings.get("registry")
    folder = f"{(registry or 'https://registry.npmjs.org').rstrip('/')}/{pin.name}"
    url = f"{folder}/-/{bare_name}-{pin.version}.tgz"
    return get(url, npm_authorization(url, settings))


def npm_settings() -> dict[str, str]:
    """npm's own order, weakest first: the user's .npmrc, this folder's, then the environment."""
    prefix = "npm_config_"
    environment = {
        name.lower().removeprefix(prefix): value
        for name, value in os.environ.items()
        if name.lower().startswith(prefix) and value
    }
    settings = {}
    for npmrc in (Path(environment.get("userconfig", "~/.npmrc")).expanduser(), Path(".npmrc")):
        for line in npmrc.read_text("utf-8-sig", "replace").splitlines() if npmrc.is_file() else ():
            name, _, value = line.partition("=")
            settings[name.strip()] = os.path.expandvars(value.strip().strip("\"'"))
    return settings | environment


def npm_authorization(url: str, settings: dict[str, str]) -> str | None:
    for name, secret in settings.items():
        place, _, kind = name.rpartition(":")
        scheme = {"_authToken": "Bearer", "_auth": "Basic"}.get(kind)
        if scheme and place and url.partition(":")[2].startswith(place.rstrip("/") + "/"):
            return f"{scheme} {secret}"
    return None


def from_pip(pin: Pin) -> bytes:
    """pip knows its own configuration best, but pipx and uv make environments without it."""
    if not find_spec("pip"):
        return from_simple_index(pin)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", f"{pin.name}=={pin.version}"]
        command += ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON}"]
        command += ["--quiet", "--no-input", "--disable-pip-version-check", "--retries=1"]
        pip = subprocess.run([*command, "--dest", folder], capture_output=True, text=True)
        wheel = Path(folder, pin.filename)
        if not wheel.is_file():
            raise DownloadFailed(f"pip said:\n{pip.stderr.strip()}")
        return wheel.read_bytes()


def from_simple_index(pin: Pin) -> bytes:
    chosen = (os.environ.get(name) for name in ("PIP_INDEX_URL", "UV_DEFAULT_INDEX"))
    index = next(filter(None, chosen), "https://pypi.org/simple")
    page = f"{index.rstrip('/')}/{pin.name}/"
    for link in re.findall(r'href="([^"#]*)', get(page).decode(errors="replace")):
        if pin.filename in link:
            return get(urljoin(page, html.unescape(link)))
    raise DownloadFailed(f"{page} does not list {pin.filename}")


def get(url: str, authorization: str | None = None) -> bytes:
    if login := LOGIN.search(url):
        authorization = f"Basic {b64encode(unquote(login[1]).encode()).decode()}"
    try:
        request = Request(LOGIN.sub("", url))
        if authorization:
            request.add_unredirected_header("Authorization", authorization)
        with urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            return bytes(response.read())
    except (OSError, ValueError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        failure = Untrusted if isinstance(reason, SSLCertVerificationError) else DownloadFailed
        raise failure(f"{url}: {reason}") from error
