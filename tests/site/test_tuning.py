"""The build's changes to Pyodide's files. The browser tests then run on the result."""

import re

import pytest

from flipside.site.runtime import runtime_files
from flipside.site.tuning import GLUE, IMPORT_LIST, WASM, drop_unused_offers
from flipside.site.wasm import Module, Reader, counted, number, sized

HEADER = b"\0asm\1\0\0\0"
IMPORT_OF_B = b"\2\7\1\1e\1b\0\0"
EXPORTS_OF_A_B_C = b"\7\x0d\3\1a\0\1\1b\0\2\1c\0\2"
# An empty function, and one with two locals that does nothing twice.
TWO_FUNCTIONS = b"\x0a\x0b\2\2\0\x0b\6\1\2\x7f\1\1\x0b"
SMALL = HEADER + IMPORT_OF_B + EXPORTS_OF_A_B_C + TWO_FUNCTIONS


@pytest.mark.parametrize(
    ("value", "spelt"), [(0, "00"), (127, "7f"), (128, "8001"), (624_485, "e58e26")]
)
def test_numbers_are_spelt_as_the_format_says(value, spelt):
    assert number(value).hex() == spelt
    assert Reader(bytes.fromhex(spelt)).number() == value


def test_an_export_stays_if_it_is_wanted_or_the_module_imports_it():
    module = Module(SMALL)
    module.keep_exports(lambda name: name == "a")
    assert bytes(module) == HEADER + IMPORT_OF_B + b"\7\x09\2\1a\0\1\1b\0\2" + TWO_FUNCTIONS


def test_instructions_go_into_the_largest_function_after_its_locals():
    module = Module(SMALL)
    module.begin_largest_function_with(b"\x0f")
    longer = b"\x0a\x0c\2\2\0\x0b\7\1\2\x7f\x0f\1\1\x0b"
    assert bytes(module) == HEADER + IMPORT_OF_B + EXPORTS_OF_A_B_C + longer


def test_a_function_is_emptied_unless_an_export_or_the_table_leads_to_it():
    def with_bodies(*bodies):
        exports_one, table_holds_three = b"\7\5\1\1a\0\1", b"\x09\7\1\0\x41\1\x0b\1\3"
        code = counted([sized(b"\0" + body + b"\x0b") for body in bodies])
        return HEADER + IMPORT_OF_B + exports_one + table_holds_three + b"\x0a" + sized(code)

    calls_two, calls_import, calls_five, nothing, trap = (
        b"\x10\2",
        b"\x10\0",
        b"\x10\5",
        b"\1",
        b"\0",
    )
    module = Module(with_bodies(calls_two, calls_import, nothing, calls_five, nothing))
    module.empty_unreachable_functions()
    assert bytes(module) == with_bodies(calls_two, calls_import, nothing, trap, trap)


def test_every_export_that_the_shipped_glue_names_is_there_and_few_others():
    files = runtime_files()
    exported = {name for name, _kind, _index in Module(files[WASM]).exports()}
    named = set(re.findall(rb'wasmExports\["(\w+)"\]', files[GLUE]))
    assert {b"malloc", b"PyErr_Occurred"} <= named <= exported
    assert len(exported) < 2 * len(named)
    assert b"PyList_Sort" not in exported


def test_the_shipped_glue_offers_all_that_the_module_imports_and_nothing_else():
    files = runtime_files()
    (entries,) = IMPORT_LIST.findall(files[GLUE].decode())
    offered = {entry.partition(":")[0] for entry in entries.split(",")}
    imported = re.findall(rb"(?:\x03env|GOT\.func|_preview1)[\x01-\x2f](\w+)", files[WASM][:30_000])
    assert (
        {"fd_write", "emscripten_glBindBuffer"} <= {name.decode() for name in imported} <= offered
    )
    assert all(map(Module(files[WASM]).imports, offered))


def test_a_property_of_the_glue_stays_only_if_a_script_reads_it():
    glue = ';Module["a"]=a;Module["b"]=b;Module["c"]=c;Module["d"]=d;Module["d"]()'
    assert drop_unused_offers(glue, ["m.b(c)"]) == ';Module["b"]=b;Module["d"]=d;Module["d"]()'
