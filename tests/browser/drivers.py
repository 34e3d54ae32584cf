"""The system's own Firefox and WebKitGTK, which Playwright cannot drive.

Each opens a page, and yields a `Tab`.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from base64 import b64decode
from collections.abc import Callable
from contextlib import closing, contextmanager, suppress
from itertools import count
from typing import NamedTuple
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
import websocket

PATIENCE_SECONDS = 300
PHONE = {"width": 390, "height": 740}


class Tab(NamedTuple):
    call: Callable
    """Calls an async JavaScript function with one argument."""
    screenshot: Callable


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


@contextmanager
def running(command, home):
    environment = os.environ | {"HOME": str(home)}
    with subprocess.Popen(
        command, env=environment, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(url, home):
    """Over WebDriver BiDi, which needs no geckodriver."""
    command = [program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", home]
    with running([*command, "--remote-debugging-port=0"], home) as process:
        addresses = (re.search(r"ws://127\.0\.0\.1:\d+", line) for line in process.stderr)
        address = next(filter(None, addresses), None) or pytest.skip("Firefox does not start here")
        line = websocket.create_connection(
            f"{address[0]}/session", PATIENCE_SECONDS, suppress_origin=True
        )
        ids, errors = count(), []

        def send(method, **params):
            line.send(json.dumps({"id": next(ids), "method": method, "params": params}))
            while (reply := json.loads(line.recv()))["type"] == "event":
                if reply["params"]["level"] == "error":
                    errors.append(reply["params"]["text"])
            assert reply["type"] == "success", reply
            return reply["result"]

        def call(function, argument):
            expression = f"({function})({json.dumps(argument)})"
            target = {"context": tab}
            done = send("script.evaluate", expression=expression, target=target, awaitPromise=True)
            return done["result"]["value"]

        def screenshot():
            return b64decode(send("browsingContext.captureScreenshot", context=tab)["data"])

        with closing(line):
            send("session.new", capabilities={})
            send("session.subscribe", events=["log.entryAdded"])
            tab = send("browsingContext.create", type="tab")["context"]
            send("browsingContext.setViewport", context=tab, viewport=PHONE)
            send("browsingContext.navigate", context=tab, url=url, wait="complete")
            yield Tab(call, screenshot)
        assert not errors


@contextmanager
def webkitgtk(url, home):
    """Over classic WebDriver, on a virtual screen."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        program("xvfb-run"),
        "--auto-servernum",
        "--server-args=-screen 0 1280x1024x24",
        program("WebKitWebDriver"),
        f"--port={port}",
    ]
    direct = build_opener(ProxyHandler({}))

    def send(path, **body):
        data = json.dumps(body).encode() if body else None
        request = Request(f"http://127.0.0.1:{port}{path}", data)
        with direct.open(request, timeout=PATIENCE_SECONDS) as response:
            return json.load(response)["value"]

    def call(function, argument):
        script = f"({function})(arguments[0]).then(arguments[1])"
        return send(f"{session}/execute/async", script=script, args=[argument])

    with running(command, home) as process:
        wanted = {"alwaysMatch": {"timeouts": {"script": PATIENCE_SECONDS * 1000}}}
        while True:
            try:
                session = f"/session/{send('/session', capabilities=wanted)['sessionId']}"
                break
            except URLError as error:
                if process.poll() is not None or not isinstance(error.reason, ConnectionError):
                    pytest.skip(f"WebKitGTK's driver does not run here: {error}")
                time.sleep(0.1)
        send(f"{session}/url", url=url)
        yield Tab(call, lambda: b64decode(send(f"{session}/screenshot")))
