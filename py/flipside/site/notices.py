"""The licences of everything that the site carries."""

from flipside.site.archives import Files, unzipped
from flipside.site.downloads import download
from flipside.site.page import filled
from flipside.site.pins import MICROPIP, NOSTR_TOOLS, PYODIDE, PYSCRIPT, SEGNO, Pin
from flipside.site.runtime import lock_info, npm_package


def notices(page: Files) -> Files:
    summary = filled(
        page["licenses/NOTICE.txt"],
        pyodide=PYODIDE.version,
        python=lock_info()["python"],
        pyscript=PYSCRIPT.version,
        micropip=MICROPIP.version,
        segno=SEGNO.version,
        nostr_tools=NOSTR_TOOLS.version,
    )
    return {
        "NOTICE.txt": summary,
        "flipside.txt": page["LICENSE"],
        "python.txt": page["licenses/python.txt"],
        "pyscript.txt": npm_package(PYSCRIPT)["LICENSE"],
        "mpl-2.0.txt": from_wheel(MICROPIP, "licenses/LICENSE"),
        "packaging.txt": from_wheel(MICROPIP, "packaging/LICENSE.BSD"),
        "segno.txt": from_wheel(SEGNO, "LICENSE"),
        "nostr-tools.txt": npm_package(NOSTR_TOOLS)["LICENSE"],
        "noble.txt": page["licenses/noble.txt"],
    }


def from_wheel(pin: Pin, ending: str) -> bytes:
    return next(data for path, data in unzipped(download(pin)).items() if path.endswith(ending))
