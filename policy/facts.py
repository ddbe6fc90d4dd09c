"""A fact keeps where it came from, and how far it can be trusted."""

from datetime import datetime
from enum import StrEnum

from ledger.records import Value


class Trust(StrEnum):
    READ = "read"
    """From a document, an email, a page, a forward, a transcript or a model."""
    STATED = "stated"
    """Typed by a member, on their own handset."""
    CONFIRMED = "confirmed"
    """Shown in full to a person with the authority, who said yes. Nothing else promotes a fact."""


class Fact(Value):
    text: str
    source: str
    at: datetime
    trust: Trust = Trust.STATED
    page: int | None = None
