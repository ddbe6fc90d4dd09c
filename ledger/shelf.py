"""A shelf: somewhere private that keeps files by name. A folder is one, and so is a bucket."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

BYTES = "application/octet-stream"


class Shelf(Protocol):
    """A name is `file` or `folder/file`. Every method raises `OSError` when it does not answer."""

    def put(self, name: str, data: bytes, type: str = BYTES) -> None:
        """The file is whole, and durable, when this returns."""

    def get(self, name: str) -> bytes | None: ...

    def names(self, folder: str = "") -> Iterator[str]:
        """In order."""

    def remove(self, name: str) -> None: ...

    def clear(self, folder: str) -> None: ...


@dataclass(frozen=True)
class Folder:
    root: Path

    def put(self, name: str, data: bytes, type: str = BYTES) -> None:
        path = self.root / name
        for folder in (self.root, path.parent):
            folder.mkdir(mode=0o700, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".")  # mode 600
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
        _sync(path.parent)

    def get(self, name: str) -> bytes | None:
        return (self.root / name).read_bytes() if (self.root / name).is_file() else None

    def names(self, folder: str = "") -> Iterator[str]:
        paths = sorted((self.root / folder).rglob("[!.]*"))
        return (path.relative_to(self.root).as_posix() for path in paths if path.is_file())

    def remove(self, name: str) -> None:
        (self.root / name).unlink(missing_ok=True)

    def clear(self, folder: str) -> None:
        with suppress(FileNotFoundError):
            shutil.rmtree(self.root / folder)


def _sync(folder: Path) -> None:
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
