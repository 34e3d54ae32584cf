import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from flipside.relays.defaults import DEFAULT_RELAYS
from flipside.site import cli
from flipside.site.hosting import Hosting
from flipside.site.server import Server

ROOT = Path(__file__).parents[2]
PROJECT = ("pyproject.toml", "README.md", "LICENSE", "index.html", "pyscript.toml", "py", "web")
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The project as it stands, committed to a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in PROJECT:
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def from_wheel(repository, scratch):
    run(*PIP, "wheel", "--no-build-isolation", "--no-index", "-w", scratch, repository)
    return next(scratch.glob("*.whl"))


def from_git(repository, scratch):
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
        run(*git, *step, cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_installed_outside_the_checkout_it_serves_the_game(source, repository, tmp_path):
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    packages = next(home.glob("lib/*/site-packages"))
    install = (
        "install",
        "--no-build-isolation",
        "--no-index",
        "--no-compile",
        "--target",
        packages,
    )
    run(*PIP, *install, source(repository, tmp_path))
    command = [home / "bin/python", packages / "bin/flipside", "serve", "--port=0", "--no-open"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            config = urlopen(f"{url}pyscript.toml").read().decode()
            wheel = urlopen(url + re.search(r"release/\S+\.whl", config)[0]).read()
            assert b"flipside.pack" in wheel
            assert b'<script type="py"' in urlopen(url).read()
        finally:
            server.send_signal(signal.SIGTERM)


def test_a_port_that_is_taken_is_named():
    with Server({}) as other, pytest.raises(SystemExit, match=f"port {other.server_port}"):
        cli.main(["serve", "--no-open", "--port", str(other.server_port)])


def test_when_the_usual_port_is_taken_another_is_used_with_a_warning(monkeypatch, capsys):
    with Server({}) as other:
        monkeypatch.setattr(cli, "USUAL_PORT", other.server_port)
        with cli.listening(None) as server:
            assert server.server_port != other.server_port
    assert "Games saved there" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_port_that_cannot_be_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        cli.main(["serve", f"--port={port}"])
    assert "a port is a number from 0 to 65535" in capsys.readouterr().err


def test_the_server_gives_out_its_own_files_and_no_others():
    with Server({"a/index.html": b"page"}, base="/sub/") as server:
        assert urlopen(f"{server.url}a").read() == b"page"
        for path in ("/a/", "/sub/missing", "/sub/../pyproject.toml"):
            with pytest.raises(HTTPError, match="404"):
                urlopen(server.origin + path)


@pytest.mark.parametrize(
    ("command", "hosting"),
    [
        ("build out", Hosting(DEFAULT_RELAYS)),
        ("build out --no-relays", Hosting()),
        ("serve", Hosting()),
        (
            "serve --relay ws://a:1 --relay WSS://b --relay ws://a:1",
            Hosting(("ws://a:1", "wss://b")),
        ),
        (
            "build out --no-relays --url https://a.example/b --source https://c.example/d.git",
            Hosting((), "https://a.example/b/", "https://c.example/d"),
        ),
    ],
)
def test_only_a_site_that_is_built_names_public_relays_unasked(command, hosting, monkeypatch):
    asked = []
    monkeypatch.setattr(cli, "build", lambda hosting, **_: asked.append(hosting))
    monkeypatch.setattr(cli, "serve", lambda port, hosting, **_: asked.append(hosting))
    monkeypatch.setattr(cli, "write", lambda site, folder: None)
    cli.main(command.split())
    assert asked == [hosting]


@pytest.mark.parametrize(
    "option",
    ["--relay=https://a", "--relay=wss://a; img-src *", "--relay=wss://", "--url=a.example"],
)
def test_an_address_that_cannot_be_is_refused_with_an_example(option, capsys):
    with pytest.raises(SystemExit):
        cli.main(["build", "out", option])
    assert "expected an address like" in capsys.readouterr().err
