"""A chain's records in memory, and the changes made to them since they were loaded."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Self, TypeVar, cast

from ledger.changes import Changes
from ledger.records import Record, live_ones
from ledger.store import Ref, Store, Stored

R = TypeVar("R", bound=Record)

_EVERY = 1_000_000


class State:
    def __init__(self, rows: Iterable[Stored] = ()) -> None:
        self._rows: dict[str, dict[str, Stored]] = {}
        self._parsed: dict[Ref, Record] = {}
        self._of_kind: dict[str, dict[Ref, Record | None]] = {}
        self.changed: dict[Ref, Record | None] = {}
        self._more: Callable[[str], list[Stored]] = lambda kind: []
        self._fetched: set[str] = set()
        self.include(rows)

    @classmethod
    def of(cls, store: Store, chain: str) -> Self:
        """Its live records. A kind that is loaded on demand is read when it is first asked for."""
        state = cls(store.live(chain))
        state._more = lambda kind: store.scan(live_ones(kind, chain), limit=_EVERY)
        return state

    def include(self, rows: Iterable[Stored]) -> None:
        for row in rows:
            self._rows.setdefault(row.ref.kind, {}).setdefault(row.ref.id, row)
            self._of_kind.pop(row.ref.kind, None)

    def fork(self) -> Self:
        """A copy whose changes can be thrown away."""
        fork = copy(self)
        fork.changed = dict(self.changed)
        return fork

    def __contains__(self, ref: Ref) -> bool:
        return ref in self.changed or ref.id in self._rows.get(ref.kind, ())

    def get(self, type: type[R], id: str) -> R | None:
        ref = Ref(type.kind, id)
        if ref in self.changed:
            return cast(R | None, self.changed[ref])
        if type.on_demand and ref not in self:
            self._fetch(type.kind)
        return self._loaded(type, ref)

    def all(self, type: type[R]) -> list[R]:
        """The live records of a type."""
        if type.on_demand:
            self._fetch(type.kind)
        kind = type.kind
        if kind not in self._of_kind:
            refs = (row.ref for row in self._rows.get(kind, {}).values())
            self._of_kind[kind] = {ref: self._loaded(type, ref) for ref in refs}
        records = self._of_kind[kind]
        if changed := {ref: record for ref, record in self.changed.items() if ref.kind == kind}:
            records = records | changed
        return [cast(R, record) for record in records.values() if record and record.live]

    def changes(self) -> Changes:
        changes = Changes()
        for ref, record in self.changed.items():
            if record is None:
                changes.remove(ref, self._parsed.get(ref))
            else:
                changes.put(record, self._loaded(type(record), ref))
        return changes

    def _fetch(self, kind: str) -> None:
        if kind not in self._fetched:
            self.include(self._more(kind))
            self._fetched.add(kind)

    def _loaded(self, type: type[R], ref: Ref) -> R | None:
        if ref not in self._parsed:
            row = self._rows.get(ref.kind, {}).get(ref.id)
            if row is None:
                return None
            self._parsed[ref] = type.parse(row)
        return cast(R, self._parsed[ref])
