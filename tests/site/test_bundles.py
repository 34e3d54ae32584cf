"""The import hook's deferred modules and packs."""

import sys
from importlib import import_module

import pytest

from flipside.site.archives import packed
from flipside.site.python_files import boot_file, bundled

MODULES = {
    "slow_loop.py": b"from slow_base import Base\ndef begin(): return 'real'",
    "slow_base.py": b"class Base: pass",
}


@pytest.fixture
def bundles(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    hook = {}
    exec(boot_file("flipside_bundles.py"), hook)
    hook["BUNDLES"].add(bundled(MODULES))
    yield hook["BUNDLES"]
    for path in MODULES:
        sys.modules.pop(path.removesuffix(".py"), None)


def test_a_stand_in_answers_until_something_else_is_asked(bundles):
    bundles.defer("slow_loop", begin=lambda: "stand-in")
    from slow_loop import begin

    assert (begin(), "slow_base" in sys.modules) == ("stand-in", False)
    loop = import_module("slow_loop")
    assert (loop.Base.__name__, loop.begin()) == ("Base", "real")
    with pytest.raises(AttributeError, match="absent"):
        _ = loop.absent


@pytest.mark.parametrize("first", ["slow_base", "slow_loop"])
def test_two_modules_that_wake_each_other_finish_once_whichever_is_used_first(bundles, first):
    begun = []
    bundles.defer("slow_base", then=lambda _base: bundles.wake("slow_loop"))
    bundles.defer("slow_loop", then=lambda loop: begun.append(loop.begin()), begin=lambda: "no")
    modules = {name: import_module(name) for name in ("slow_base", "slow_loop")}
    assert begun == []
    assert modules[first].Base is modules["slow_loop"].Base is modules["slow_base"].Base
    assert begun == ["real"]


def test_a_pack_that_is_at_hand_is_opened_without_fetching(bundles):
    bundles.add(bundled({}, elsewhere={"later": MODULES}))
    bundles.packs_at_hand["later"] = packed(bundled(MODULES))
    assert import_module("slow_loop").begin() == "real"
    assert bundles.packs_at_hand == {}
