"""Blobs: private files, in a folder for each chain, each named by its SHA-256."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from ledger.errors import Broken
from ledger.receipts import sha256

_CHAIN = re.compile(r"[\w-]+", re.ASCII)
_DIGEST = re.compile(r"[0-9a-f]{64}")


class Blobs:
    def __init__(self, root: Path) -> None:
        self._root = root

    def put(self, chain: str, data: bytes) -> str:
        """Returns its hash. It is whole, and on the disk, by then."""
        folder, digest = self._folder(chain), sha256(data)
        for each in (self._root, folder):
            each.mkdir(mode=0o700, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=folder, prefix=".")  # mode 600
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            Path(draft).replace(folder / digest)
        finally:
            Path(draft).unlink(missing_ok=True)
        _sync(folder)
        return digest

    def get(self, chain: str, digest: str) -> bytes | None:
        """Raises `Broken` if the file is no longer what its name says."""
        path = self._folder(chain) / digest
        if not (_DIGEST.fullmatch(digest) and path.is_file()):
            return None
        data = path.read_bytes()
        if sha256(data) != digest:
            raise Broken(f"{path} has been changed since it was stored.")
        return data

    def of(self, chain: str) -> list[str]:
        return sorted(path.name for path in self._folder(chain).glob("[0-9a-f]*"))

    def erase(self, chain: str) -> None:
        if (folder := self._folder(chain)).is_dir():
            shutil.rmtree(folder)

    def _folder(self, chain: str) -> Path:
        if not _CHAIN.fullmatch(chain):
            raise ValueError("not a chain's id")
        return self._root / chain


def _sync(folder: Path) -> None:
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
