"""Writes the wheels that browsers install. They are plain zips, so no build tool is needed."""

import hashlib
from base64 import urlsafe_b64encode
from importlib.metadata import version

from flipside.site.archives import Files, zipped


def wheel(files: Files, python_tag: str, licence: bytes, release: str = "") -> tuple[str, bytes]:
    """The wheel's file name and its bytes."""
    release, tag = release or version("flipside"), f"{python_tag}-none-any"
    info = f"flipside-{release}.dist-info"
    metadata = f"Metadata-Version: 2.4\nName: flipside\nVersion: {release}\n"
    metadata += "License-Expression: MIT\nLicense-File: LICENSE\n"
    layout = f"Wheel-Version: 1.0\nGenerator: flipside\nRoot-Is-Purelib: true\nTag: {tag}\n"
    contents = files | {
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": layout.encode(),
        f"{info}/licenses/LICENSE": licence,
    }
    record = [record_line(path, contents[path]) for path in sorted(contents)]
    contents[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"flipside-{release}-{tag}.whl", zipped(contents)


def record_line(path: str, data: bytes) -> str:
    digest = urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(data)}\n"
