"""The newest of a household's past, without reading all of it."""

from datetime import datetime, timedelta
from typing import Generic, NamedTuple, TypeVar

from care.emergency.record import Emergency, emergencies_of
from ledger.chain import Ledger
from ledger.records import Record, stamp
from ledger.store import END

R = TypeVar("R", bound=Record)

ENDED_SHOWN = 10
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


def ended_lately(ledger: Ledger, chain: str, now: datetime) -> list[Emergency]:
    found = newest(ledger, Emergency, emergencies_of(chain), ENDED_SHOWN, now).records
    return [emergency for emergency in found if not emergency.live]
