"""Blobs: private files, in a folder for each chain, each named by its SHA-256."""

import re
from collections.abc import Iterator

from ledger.errors import Broken
from ledger.receipts import sha256
from ledger.shelf import Shelf

_CHAIN = re.compile(r"[\w-]+", re.ASCII)
_DIGEST = re.compile(r"[0-9a-f]{64}")


class Blobs:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def put(self, chain: str, data: bytes) -> str:
        """Returns its hash. It is whole, and durable, by then."""
        digest = sha256(data)
        self._shelf.put(f"{_folder(chain)}/{digest}", data)
        return digest

    def get(self, chain: str, digest: str) -> bytes | None:
        """Raises `Broken` if the file is no longer what its name says."""
        name = f"{_folder(chain)}/{digest}"
        data = self._shelf.get(name) if _DIGEST.fullmatch(digest) else None
        if data is not None and sha256(data) != digest:
            raise Broken(f"The file {name} has been changed since it was stored.")
        return data

    def of(self, chain: str) -> list[str]:
        return [digest for _, digest in self._named(_folder(chain))]

    def every(self) -> Iterator[tuple[str, str]]:
        """Each one's chain and hash."""
        return self._named("")

    def remove(self, chain: str, digest: str) -> None:
        if _DIGEST.fullmatch(digest):
            self._shelf.remove(f"{_folder(chain)}/{digest}")

    def erase(self, chain: str) -> None:
        self._shelf.clear(_folder(chain))

    def _named(self, folder: str) -> Iterator[tuple[str, str]]:
        for name in self._shelf.names(folder):
            chain, _, digest = name.partition("/")
            if _CHAIN.fullmatch(chain) and _DIGEST.fullmatch(digest):
                yield chain, digest


def _folder(chain: str) -> str:
    if not _CHAIN.fullmatch(chain):
        raise ValueError("not a chain's id")
    return chain
