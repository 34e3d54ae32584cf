import json
import shutil

import pytest

from flipside.site import bytecode, compilers
from flipside.site.archives import unzipped, zipped
from flipside.site.bytecode import Bytecode, NoCompiler, compiled
from flipside.site.errors import SiteError
from flipside.site.pins import BYTECODE_MAGIC
from flipside.site.stdlib import trimmed
from tools.browsers import chromium_on_path

SOURCE = b"""
import json
from . import sibling
if TYPE_CHECKING:
    import decimal
def later():
    from email import utils
"""


@pytest.mark.parametrize(
    ("compiler", "program"),
    [(compilers.with_node, shutil.which("node")), (compilers.with_browser, chromium_on_path())],
    ids=["node", "browser"],
)
def test_pyodide_compiles_where_there_is_no_python_of_its_version(compiler, program):
    if not program:
        pytest.skip("the program is not on PATH")
    files = unzipped(compiler(program, zipped({"pkg/mod.py": SOURCE})))
    assert files["pkg/mod.pyc"].startswith(BYTECODE_MAGIC)
    assert json.loads(files["imports.json"]) == {
        "pkg/mod.py": [["email.utils", True], ["json", False], ["pkg.sibling", False]]
    }


def test_a_broken_compiler_is_passed_over_and_named_if_none_works(monkeypatch, tmp_path):
    def broken(sources):
        raise compilers.CompilerFailed("node: too old")

    def working(sources):
        return zipped({"a.pyc": b"code", "imports.json": b"{}"})

    monkeypatch.setenv("FLIPSIDE_CACHE", str(tmp_path))
    monkeypatch.setattr(bytecode, "compilers", lambda: [broken])
    with pytest.raises(NoCompiler, match="Tried node: too old"):
        compiled({"a.py": b""})
    monkeypatch.setattr(bytecode, "compilers", lambda: [broken, working])
    assert compiled({"a.py": b""}).files == {"a.pyc": b"code"}


def test_a_slip_in_our_own_code_is_named_and_not_blamed_on_the_compiler():
    with pytest.raises(SiteError, match=r"flipside/slip\.py, line 2") as failure:
        compiled({"flipside/slip.py": b"\ndef"})
    assert not isinstance(failure.value, NoCompiler)


def kept(ours):
    imports = {
        "a/__init__.py": [],
        "a/b.py": [("eager", False), ("lazy.name", True), ("ctypes", True)],
        "a/unused.py": [],
        "eager.py": [],
        "lazy.py": [],
        "ctypes.py": [],
    }
    library = Bytecode({f"{path}c": b"" for path in imports}, imports)
    return set(trimmed(library, {"ours.py": ours}))


def test_the_library_keeps_all_that_is_reached_even_lazily_and_no_more():
    assert kept([("a.b.name", True)]) == {"a/__init__.pyc", "a/b.pyc", "eager.pyc", "lazy.pyc"}


def test_our_own_import_brings_back_a_module_that_would_be_left_out():
    assert kept([("ctypes", True)]) == {"ctypes.pyc"}
