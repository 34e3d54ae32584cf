import hashlib
import os

import pytest

from flipside.site import downloads
from flipside.site.downloads import download
from flipside.site.errors import SiteError
from flipside.site.pins import Pin
from flipside.site.server import Server, SiteHandler
from flipside.site.wheels import wheel

TARBALL = b"a tarball"
TARBALL_PATH = "npm/@scope/thing/-/thing-1.2.3.tgz"
NPM_PIN = Pin("npm", "@scope/thing", "1.2.3", hashlib.sha256(TARBALL).hexdigest())
WHEEL_NAME, WHEEL = wheel({}, "py3", b"")
PIP_PIN = Pin("pip", "flipside", WHEEL_NAME.split("-")[1], hashlib.sha256(WHEEL).hexdigest())


class Recording(SiteHandler):
    def do_GET(self):
        self.server.authorizations.append(self.headers["Authorization"])
        super().do_GET()


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """A registry of our own, on a machine with an empty cache and no other configuration."""
    for name in list(os.environ):
        if name.lower().startswith(("npm_config_", "pip_", "uv_")):
            monkeypatch.delenv(name)
    files = {
        TARBALL_PATH: TARBALL,
        "simple/flipside/index.html": f'<a href="../../{WHEEL_NAME}">{WHEEL_NAME}</a>'.encode(),
        WHEEL_NAME: WHEEL,
    }
    with Server(files, handler=Recording) as server:
        server.authorizations = []
        (tmp_path / "npmrc").write_text(f"; comment\nregistry = {server.url}npm/\n")
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("FLIPSIDE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}simple")
        yield server


def test_a_package_is_fetched_once_from_the_users_npm_registry(registry):
    assert download(NPM_PIN) == download(NPM_PIN) == TARBALL
    assert len(registry.authorizations) == 1


def test_the_environment_outranks_npmrc(registry, monkeypatch):
    registry.files[f"other/{TARBALL_PATH}"] = registry.files.pop(TARBALL_PATH)
    monkeypatch.setenv("npm_config_registry", f"{registry.url}other/npm")
    assert download(NPM_PIN) == TARBALL


def test_a_scope_has_its_own_registry_and_token(registry, tmp_path, monkeypatch):
    registry.files[f"other/{TARBALL_PATH}"] = registry.files.pop(TARBALL_PATH)
    monkeypatch.setenv("EXAMPLE_TOKEN", "sesame")
    place = registry.url.removeprefix("http:")
    (tmp_path / ".npmrc").write_text(
        f"@scope:registry={registry.url}other/npm\n"
        f"{place}npm/:_authToken=for-the-other-one\n"
        f"{place}other/:_authToken=${{EXAMPLE_TOKEN}}\n"
    )
    assert download(NPM_PIN) == TARBALL
    assert registry.authorizations == ["Bearer sesame"]


def test_a_wheel_comes_from_the_index_that_pip_is_configured_with(registry):
    assert download(PIP_PIN) == WHEEL


def test_a_wheel_arrives_in_an_environment_without_pip(registry, monkeypatch):
    monkeypatch.setattr(downloads, "find_spec", lambda name: None)
    assert download(PIP_PIN) == WHEEL


def test_a_file_with_the_wrong_checksum_is_refused_and_not_kept(registry, tmp_path):
    registry.files[TARBALL_PATH] = b"something else"
    with pytest.raises(SiteError, match="wrong checksum"):
        download(NPM_PIN)
    assert not list((tmp_path / "cache").iterdir())


def test_a_damaged_cache_heals(registry, tmp_path):
    download(NPM_PIN)
    (tmp_path / "cache" / NPM_PIN.filename).write_bytes(TARBALL[:3])
    assert download(NPM_PIN) == TARBALL


@pytest.mark.parametrize(("pin", "setting"), [(NPM_PIN, "npmrc"), (PIP_PIN, "PIP_INDEX_URL")])
def test_a_failed_download_says_what_failed_and_what_to_do(registry, pin, setting):
    registry.files.clear()
    with pytest.raises(SiteError) as failure:
        download(pin)
    for words in (f"Could not download {pin.name} {pin.version}", setting, pin.filename):
        assert words in str(failure.value)


def test_a_password_in_the_registrys_address_is_sent_but_never_printed(registry, monkeypatch):
    monkeypatch.setenv("npm_config_registry", registry.url.replace("//", "//ann:sesame@"))
    with pytest.raises(SiteError, match="Not Found") as failure:
        download(NPM_PIN)
    assert "sesame" not in str(failure.value)
    assert registry.authorizations == ["Basic YW5uOnNlc2FtZQ=="]


def test_a_cache_that_cannot_be_written_says_how_to_move_it(registry, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    with pytest.raises(SiteError, match="FLIPSIDE_CACHE"):
        download(NPM_PIN)
