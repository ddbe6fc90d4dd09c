"""A restored service has forgotten whatever it did after its backup was taken."""

from datetime import datetime

from ledger.records import Record


class Restored(Record):
    """On the service's chain, so that every lane and rule can see it."""

    kind = "restored"

    id: str = "latest"
    backup_at: datetime
    at: datetime
