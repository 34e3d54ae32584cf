"""What the build leaves out of our bytecode."""

import ast
from dataclasses import fields

from flipside.site.precompile import drop_annotations

SOURCE = """
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

class Pair(NamedTuple):
    left: Undefined
    right: Undefined = 2

@dataclass
class Box:
    kind: ClassVar[str] = "box"
    pair: Undefined

    def total(self, *more: Undefined) -> Undefined:
        return sum((*self.pair, *more))
"""


def test_without_annotations_the_same_names_are_fields():
    drop_annotations(tree := ast.parse(SOURCE))
    exec(compile(tree, "made", "exec"), made := {"__name__": __name__})
    assert [field.name for field in fields(made["Box"])] == ["pair"]
    assert made["Box"](made["Pair"](1)).total(4) == 7
