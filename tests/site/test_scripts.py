"""Joining web/'s modules. The browser tests then run on the result."""

import re

from flipside.site.scripts import scripts
from flipside.site.sources import page_files

PAGE = {
    "opening.js": b'import { twice } from "./sums.js";\nexport const four = twice(2);',
    "python.js": b'import * as sums from "./sums.js";\nimport { two } from "./facts.js";',
    "sums.js": b'import { two } from "./facts.js";\nexport function twice(n) { return two * n; }',
    "facts.js": b"export const two = 2;",
}


def test_a_module_comes_once_after_what_it_imports_in_a_scope_of_its_own():
    assert scripts(PAGE)["opening.js"].decode().splitlines() == [
        "export const facts_js = (() => {",
        "const two = 2;",
        "return { two };",
        "})();",
        "export const sums_js = (() => {",
        "const { two } = facts_js;",
        "function twice(n) { return two * n; }",
        "return { twice };",
        "})();",
        "const { twice } = sums_js;",
        "export const four = twice(2);",
    ]


def test_a_later_file_borrows_what_the_page_has_already():
    assert scripts(PAGE)["python.js"].decode().splitlines() == [
        'import { facts_js, sums_js } from "./opening.js";',
        "const sums = sums_js;",
        "const { two } = facts_js;",
    ]


def test_every_script_that_ours_ask_for_by_name_is_a_file():
    files = scripts(page_files() | {"release.js": b"export const release = {};"})
    asked = {name for text in files.values() for name in re.findall(rb'"\./(\w+\.js)"', text)}
    assert {b"opening.js", b"sketch.js"} <= asked <= {name.encode() for name in files}
