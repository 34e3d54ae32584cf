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


class Program(NamedTuple):
    name: str
    package: str
    """Its name on npm, but for the platform at the end."""
    version: str
    sha256: dict[str, str]
    """By platform."""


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
# What the scripts of web/ may import, with all that those import in turn.
LIBRARIES = (
    Pin(
        "npm",
        "nostr-tools",
        "2.26.1",
        "32a4da0434aa430ffafd6e4dea76468a2f2573d68a689093e570888f76289e21",
    ),
    Pin(
        "npm",
        "@noble/ciphers",
        "2.1.1",
        "1704cc39be04737a17f17c37b8556b195e2b6ed442ecc2b7be6230b2e26f0d82",
    ),
    Pin(
        "npm",
        "@noble/curves",
        "2.0.1",
        "1271ac0dfa27c93e464e64b65ff2a255eea52c449ca86c149cfb0b9786dd9029",
    ),
    Pin(
        "npm",
        "@noble/hashes",
        "2.0.1",
        "638ffb3053a7e7478c9e54a6e297f3601299ee570a41112e501af7050d086a0a",
    ),
    Pin(
        "npm",
        "@scure/base",
        "2.0.0",
        "758d9a74d504922c21f12afbb832a8da13634657fa842c1aee1ec3eac82c8902",
    ),
)
MICROPIP = Pin(
    "pip", "micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
SEGNO = Pin(
    "pip", "segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"
)

# Only the build uses these two.
ESBUILD = Program(
    "esbuild",
    "@esbuild/",
    "0.28.2",
    {
        "darwin-arm64": "1980cde09749094452b20d36ff267585ccb3f72749c7bc97291cd9996ccf5a2a",
        "darwin-x64": "abb6a7a895aaf2cc0df36fecc3bf0042479ffec51a643a056d54e9109f27db55",
        "linux-arm64": "a96dbfa41d3ef5dbd1ef22b1c10d5187be9267e86093a870f06402a7ec931596",
        "linux-x64": "9573bb2233aab0f9ea7647d5cca9726113cc1768de61d66b17267f4db84488f6",
        "win32-arm64": "b3cffeaa165134f7da679c8619266953afd5f41641a254615a57e757f67c7336",
        "win32-x64": "7286c3611b6f1f4c4d9ec90adcbc478407ff0d28ead96567f361d53e67613e19",
    },
)
BABEL = Pin(
    "pip", "babel", "2.19.0", "6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b"
)

# The Python inside this Pyodide, and the number that starts its bytecode files.
PYTHON = "3.14"
BYTECODE_MAGIC = b"+\x0e\r\n"
