import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import websocket

from flipside.cli import main
from flipside.relays import check
from flipside.relays.defaults import DEFAULT_RELAYS
from tools.online.local_relay import ADDRESS, LocalRelay, free_port
from tools.online.network import Network, ToyTransport
from tools.online.policies import Forgetful


def run(capsys, *arguments):
    try:
        main(["check-relays", *arguments])
        status = 0
    except SystemExit as stop:
        status = stop.code
    return status, capsys.readouterr().out


def test_it_says_what_each_real_relay_did_and_fails_unless_all_work(capsys):
    with LocalRelay() as good, LocalRelay(refuses_writes=True) as strict:
        status, said = run(capsys, good.url)
        assert (status, said.split()[:2]) == (0, ["works", good.url])
        status, said = run(capsys, good.url, "--json", strict.url, f"ws://{ADDRESS}:{free_port()}")
    reports = json.loads(said)
    assert status == 1
    assert [report["works"] for report in reports] == [True, False, False]
    assert [len(report["passed"]) for report in reports] == [4, 1, 0]
    assert "proof of work" in reports[1]["summary"]
    assert "cannot be reached" in reports[2]["summary"]


def test_a_redirect_fails_as_it_does_in_a_browser(capsys):
    class Redirect(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(301)
            self.send_header("Location", relay.url)
            self.end_headers()

    with LocalRelay() as relay, HTTPServer((ADDRESS, 0), Redirect) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        status, said = run(capsys, f"ws://{ADDRESS}:{server.server_port}")
    assert status == 1
    assert "redirects" in said


class ToySocket:
    def __init__(self, network):
        self._network, self._frames = network, []
        url = next(iter(network.relays))
        self._wire = ToyTransport(network).connect(url, list, self._frames.append, list)
        self.send, self.close = self._wire.send, self._wire.close

    def recv(self):
        self._network.wait(0)
        if not self._frames:
            raise websocket.WebSocketTimeoutException
        return self._frames.pop(0)


@pytest.fixture
def toy(monkeypatch):
    """No real socket can be opened: every address leads to a toy relay of its own."""
    networks = {}

    def network_at(url):
        return networks.setdefault(url, Network())

    monkeypatch.setattr(websocket, "create_connection", lambda url, **_: ToySocket(network_at(url)))
    monkeypatch.setattr(check.time, "sleep", lambda _seconds: None)
    monkeypatch.setattr(check.time, "time", lambda: Network().time)
    return lambda url: next(iter(network_at(url).relays.values()))


def test_defaults_are_the_default_list_all_written_with_one_key(toy, capsys):
    status, said = run(capsys, "--defaults", "--json")
    assert status == 0
    assert tuple(report["url"] for report in json.loads(said)) == DEFAULT_RELAYS
    assert len({address for url in DEFAULT_RELAYS for address in toy(url).events}) == 1


def test_ok_is_not_enough(toy, capsys):
    forgetful, stubborn, silent = (toy(f"ws://{ADDRESS}:{port}") for port in (1, 2, 3))
    forgetful.policy = Forgetful()
    stubborn.store = lambda event: stubborn.events.setdefault("first", event) and ""
    silent.hear = lambda *_: None
    status, said = run(capsys, *(f"ws://{ADDRESS}:{port}" for port in (1, 2, 3)))
    assert status == 1
    causes = "did not give it back", "kept the first version", "no answer"
    assert all(cause in line for cause, line in zip(causes, said.splitlines(), strict=True))


@pytest.mark.parametrize("arguments", [(), ("relay.invalid",)])
def test_it_needs_a_relays_address(toy, capsys, arguments):
    assert run(capsys, *arguments) == (2, "")


def test_without_the_extra_it_says_what_to_install(toy, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "websocket", None)
    monkeypatch.delitem(sys.modules, "flipside.relays.check")
    assert "flipside[online]" in run(capsys, f"ws://{ADDRESS}:1")[0]
