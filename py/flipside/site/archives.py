"""Files in memory, and the archives that hold them. Equal files give equal bytes."""

import gzip
import hashlib
import tarfile
import zipfile
from io import BytesIO

Files = dict[str, bytes]
"""File contents by relative path, with forward slashes."""

ZIP_EPOCH = (1980, 1, 1, 0, 0, 0)


def fingerprint(files: Files) -> str:
    """A short name that changes whenever a path or a byte does."""
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(f"{path}\0{len(files[path])}\0".encode())
        digest.update(files[path])
    return digest.hexdigest()[:12]


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": data for path, data in files.items()}


def within(folder: str, files: Files) -> Files:
    """The files of one folder, by their paths inside it."""
    prefix = f"{folder}/"
    return {path[len(prefix) :]: data for path, data in files.items() if path.startswith(prefix)}


def zipped(files: Files, *, deflate: bool = True) -> bytes:
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files, key=lambda path: (".dist-info/" in path, path)):
            entry = zipfile.ZipInfo(path, ZIP_EPOCH)
            entry.create_system = 3
            entry.external_attr = 0o644 << 16
            is_packed = path.endswith(".pack")
            entry.compress_type = (
                zipfile.ZIP_DEFLATED if deflate and not is_packed else zipfile.ZIP_STORED
            )
            archive.writestr(entry, files[path])
    return buffer.getvalue()


def packed(data: bytes) -> bytes:
    """One stream is smaller than a zip's many, and the browser inflates it instead of Python."""
    return gzip.compress(data, mtime=0)


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def untarred(data: bytes) -> Files:
    with tarfile.open(fileobj=BytesIO(data)) as archive:
        opened = ((member.name, archive.extractfile(member)) for member in archive)
        return {name: file.read() for name, file in opened if file}
