"""The newest of a household's past, without reading all of it."""

from datetime import datetime, timedelta
from typing import Generic, NamedTuple, TypeVar

from care.emergency.record import Emergency, Ended
from ledger.chain import Ledger
from ledger.records import Record, stamp
from ledger.store import END

R = TypeVar("R", bound=Record)

RECENT_RECEIPTS = 2000
_WINDOWS = [timedelta(hours=8**power) for power in range(6)]


class Page(NamedTuple, Generic[R]):
    records: list[R]
    """The newest first."""
    older: str | None
    """Where the next page starts, if there is one."""


def newest(
    ledger: Ledger, type: type[R], name: str, size: int, now: datetime, upto: str = END
) -> Page[R]:
    """Lists run oldest first, so this looks back further and further until it has enough."""
    store = ledger.store
    for after in (*(stamp(now - window) for window in _WINDOWS), ""):
        if (count := store.count(name, after=after, upto=upto)) > size:
            break
    rows = store.scan(name, after=after, upto=upto, limit=count)[::-1] if count else []
    older = rows[size].position if len(rows) > size else None
    return Page([type.parse(row) for row in rows[:size]], older)


def ended_lately(ledger: Ledger, chain: str) -> list[Emergency]:
    """An emergency that has ended is on no list, so its receipt is what leads to it."""
    since = max(ledger.store.head(chain).seq - RECENT_RECEIPTS, 0)
    mark = f'"kind":"{Ended.kind}"'
    ends = (
        each.content for each in ledger.store.receipts(chain, since) if mark in (each.body or "")
    )
    found = (ledger.get(Emergency, id) for id in dict.fromkeys(end["emergency"] for end in ends))
    return [emergency for emergency in found if emergency and not emergency.live][::-1]
