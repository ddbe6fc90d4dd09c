"""The sweeper: finds whatever is due, including all that a lost wake-up left behind."""

from datetime import datetime, timedelta

from care.engine.agenda import Pending, Queue, Wake, swept
from care.engine.engine import Engine
from care.engine.readings import wakes_for
from ledger.records import through
from ledger.store import Stored

PAGE = 500
AGAIN_AFTER = {Queue.URGENT: timedelta(seconds=2), Queue.NORMAL: timedelta(seconds=30)}
"""How long a row that was woken, and is still due, is left to the wake-up that it has."""


class Sweeper:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._after = dict.fromkeys(AGAIN_AFTER, "")
        self._woken: dict[str, datetime] = {}
        self.swept_at: datetime | None = None

    def sweep(self) -> int:
        """Reads due rows only, a page a queue. Returns how many wake-ups it sent."""
        engine, now = self._engine, self._engine.clock()
        self._woken = {place: until for place, until in self._woken.items() if until > now}
        sent = 0
        for queue, again in AGAIN_AFTER.items():
            rows = engine.ledger.store.scan(
                swept(queue), after=self._after[queue], upto=through(now), limit=PAGE
            )
            # Carrying on from a full page means that rows which stay due cannot hide the rest.
            self._after[queue] = rows[-1].position if len(rows) == PAGE else ""
            fresh = [row for row in rows if row.position not in self._woken]
            self._woken |= {row.position: now + again for row in fresh}
            # What is urgent and overdue does not go back to a queue that may have lost it.
            send = engine.wake_here if queue is Queue.URGENT else engine.wake
            for wake in dict.fromkeys(w for row in fresh for w in _wakes(row, queue, now)):
                send(wake)
                sent += 1
        self.swept_at = now
        return sent


def _wakes(row: Stored, queue: Queue, now: datetime) -> list[Wake]:
    if row.ref.kind == Pending.kind:
        return wakes_for(Pending.parse(row), now)
    return [Wake(queue, row.chain)]
