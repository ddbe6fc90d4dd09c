"""A store that can be watched, and switched off."""

from collections.abc import Callable
from typing import Any, cast

from ledger.errors import Unavailable
from ledger.receipts import Receipt
from ledger.store import Batch, Store


class Watched:
    def __init__(self, store: Store, watcher: Callable[[Receipt], None]) -> None:
        self._store = store
        self._watcher = watcher
        self.down = False

    @property
    def as_store(self) -> Store:
        return cast(Store, self)

    def commit(self, batch: Batch) -> None:
        self.__getattr__("commit")(batch)
        for receipt in batch.receipts:
            self._watcher(receipt)

    def __getattr__(self, name: str) -> Any:
        if self.down and name != "close":
            raise Unavailable("The store is switched off.")
        return getattr(self._store, name)
