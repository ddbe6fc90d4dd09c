"""A household that has closed, or a person who has left one, from then until it is all erased."""

from datetime import datetime

from ledger.records import Record

FAREWELLS = (
    *("household_closed", "household_closed_for_you", "appointments_stand"),
    *("funds_to_return", "payment_left_under_way"),
)
"""All that a closed household still sends its people."""
MONEY_LEFT = "money_left"
"""The topic of the one task that outlasts an erasure."""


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
    elder: bool = False
    """Her papers, and all else that is hers alone, go with her."""
    to_settle: tuple[str, ...] = ()
    """The notes for `MONEY_LEFT`, which opens once the rest is sealed."""
    erased_at: datetime | None = None
    done: bool = False

    @property
    def whole(self) -> bool:
        return self.id == self.chain

    @property
    def live(self) -> bool:
        return self.whole or not self.done
