"""A batch that is filled with records, and keeps their unique keys in step."""

from ledger.records import Record
from ledger.store import Batch, Ref, Row, Stored

KEY = "key"


def key_row(kind: str, key: str) -> Ref:
    return Ref(KEY, f"{kind}:{key}")


class Changes(Batch):
    def put(self, record: Record, was: Record | None = None) -> None:
        self.rows.append(record.row())
        held, holds = set(was.keys() if was else ()), set(record.keys())
        self.removed += [key_row(record.kind, key) for key in held - holds]
        for key in holds - held:
            self.rows.append(Row(key_row(record.kind, key), record.chain, record.id))
            self.expect(key_row(record.kind, key), None)

    def create(self, record: Record) -> None:
        self.put(record)
        self.expect(record.ref, None)

    def remove(self, ref: Ref, was: Record | None = None) -> None:
        self.removed += [ref, *(key_row(ref.kind, key) for key in (was.keys() if was else ()))]

    def expect(self, ref: Ref, seen: Stored | None) -> None:
        """Commit only if the row is still as it was seen."""
        self.unchanged[ref] = seen.version if seen else None
