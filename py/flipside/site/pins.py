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


# Not 314.0.8: it drops the guard that keeps wasm-gc, which crashes iOS 18, off iPhones and iPads.
PYODIDE = Pin(
    "npm", "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
PYSCRIPT = Pin(
    "npm",
    "@pyscript/core",
    "0.7.31",
    "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a",
)
NOSTR_TOOLS = Pin(
    "npm",
    "nostr-tools",
    "2.26.1",
    "32a4da0434aa430ffafd6e4dea76468a2f2573d68a689093e570888f76289e21",
)
MICROPIP = Pin(
    "pip", "micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
SEGNO = Pin(
    "pip", "segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"
)
# Only the build uses this one.
BABEL = Pin(
    "pip", "babel", "2.19.0", "6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b"
)

# The Python inside this Pyodide, and the number that starts its bytecode files.
PYTHON = "3.14"
BYTECODE_MAGIC = b"+\x0e\r\n"
