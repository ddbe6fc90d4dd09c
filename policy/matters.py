"""A matter: where a piece of work stands, whose move it is, and by when.

A lane keeps one for each thing that the family is waiting on. STATUS, the digest and the
household's page all show them, and so need to know no lane.
"""

from datetime import datetime

from ledger.records import Record


class Matter(Record):
    kind = "matter"

    stands: str
    """A label in the catalogue's `matter` list. It travels in messages, so nothing clinical."""
    elder: str
    mover: str
    """A person's id, or a label in the `mover` list."""
    due: datetime | None = None
    page: str = ""
    """Under the household's own path."""
    since: datetime
