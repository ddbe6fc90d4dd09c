"""An elder's stay in hospital."""

from datetime import datetime

from ledger.records import Record


class Stay(Record):
    """Its id is the elder's. It is live until she is home, or nobody confirms that she is not."""

    kind = "stay"

    since: datetime
    hospital: str | None = None
    """In the words of whoever told us."""
    companion: str | None = None
    ended_at: datetime | None = None

    @property
    def live(self) -> bool:
        return self.ended_at is None
