"""A household that has closed, or a person who has left one, from then until it is all erased."""

from datetime import datetime

from ledger.records import Record

FAREWELLS = ("household_closed", "household_closed_for_you")
"""All that a closed household still sends its people."""


class Departure(Record):
    """Its id is the person's or, for a whole household, its chain's."""

    kind = "departure"

    left_at: datetime
    erase_at: datetime
    """When the legal hold ends."""
    phone: str | None = None
    email: str | None = None
    name: str | None = None
    """What to look for, if it is one person's. These are erased with the rest."""
    erased_at: datetime | None = None
    done: bool = False

    @property
    def whole(self) -> bool:
        return self.id == self.chain

    @property
    def live(self) -> bool:
        return self.whole or not self.done
