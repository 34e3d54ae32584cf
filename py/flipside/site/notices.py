"""The licences of everything that the site carries."""

from flipside.site.archives import Files, unzipped, within
from flipside.site.downloads import download
from flipside.site.page import filled
from flipside.site.pins import LIBRARIES, MICROPIP, PYODIDE, PYSCRIPT, SEGNO, Pin
from flipside.site.runtime import lock_info, npm_package


def notices(page: Files) -> Files:
    summary = filled(
        page["licenses/NOTICE.txt"],
        pyodide=PYODIDE.version,
        python=lock_info()["python"],
        pyscript=PYSCRIPT.version,
        micropip=MICROPIP.version,
        segno=SEGNO.version,
    )
    return within("licenses", page) | {
        "NOTICE.txt": summary,
        "flipside.txt": page["LICENSE"],
        "pyscript.txt": npm_package(PYSCRIPT)["LICENSE"],
        "mpl-2.0.txt": from_wheel(MICROPIP, "licenses/LICENSE"),
        "packaging.txt": from_wheel(MICROPIP, "packaging/LICENSE.BSD"),
        "segno.txt": from_wheel(SEGNO, "LICENSE"),
        "libraries.txt": b"\n\n".join(map(library_notice, LIBRARIES)),
    }


def library_notice(pin: Pin) -> bytes:
    heading = f"{pin.name} {pin.version}"
    return f"{heading}\n{'=' * len(heading)}\n\n".encode() + npm_package(pin)["LICENSE"]


def from_wheel(pin: Pin, ending: str) -> bytes:
    return next(data for path, data in unzipped(download(pin)).items() if path.endswith(ending))
