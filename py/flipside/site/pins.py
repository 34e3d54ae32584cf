"""The other people's packages that the site carries, each fixed by version and checksum."""

from typing import Literal, NamedTuple


class Pin(NamedTuple):
    registry: Literal["npm", "pip"]
    name: str
    version: str
    sha256: str

    @property
    def filename(self) -> str:
        if self.registry == "npm":
            return f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"
        return f"{self.name}-{self.version}-py3-none-any.whl"


PYODIDE = Pin(
    "npm", "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
PYSCRIPT = Pin(
    "npm",
    "@pyscript/core",
    "0.7.31",
    "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a",
)
MICROPIP = Pin(
    "pip", "micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
SEGNO = Pin(
    "pip", "segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"
)

# The Python inside this Pyodide, and the number that starts its bytecode files.
PYTHON = "3.14"
BYTECODE_MAGIC = b"+\x0e\r\n"
