"""Bundling and minifying. The browser tests then run on the result."""

import pytest

from flipside.site import programs
from flipside.site.errors import SiteError
from flipside.site.esbuild import bundled_scripts, minified
from flipside.site.pins import ESBUILD


def test_a_script_brings_only_what_it_uses_of_a_pinned_library():
    source = b'export { bytesToHex } from "@noble/hashes/utils.js";'
    (script,) = bundled_scripts({"hex.js": source}, ["hex.js"]).values()
    assert b"Uint8Array" in script
    assert b"import" not in script
    assert b"getRandomValues" not in script


def test_an_import_that_leads_nowhere_stops_the_build_and_is_named():
    with pytest.raises(SiteError, match=r'(?s)"left-pad".*slip\.js:1'):
        bundled_scripts({"slip.js": b'import "left-pad";'}, ["slip.js"])


def test_minifying_keeps_the_empty_value_that_switches_the_theme():
    assert minified(b"a { --if-dark: ; top: 0px }", "css") == "a{--if-dark: ;top:0}"


def test_a_platform_with_no_pinned_program_is_named(monkeypatch):
    monkeypatch.setattr(programs.platform, "machine", lambda: "sparc")
    with pytest.raises(
        SiteError, match=r"esbuild is pinned for .*darwin-arm64.* this is \w+-sparc"
    ):
        programs.executable(ESBUILD)
