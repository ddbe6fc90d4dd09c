"""What can become of an effect."""

from enum import StrEnum
from typing import Any

from ledger.records import Value

MISMATCHED = "mismatched"
"""An outcome's code, when reading back finds something other than what we asked for."""


class Progress(StrEnum):
    """In the only order in which an effect may move."""

    PREPARED = "prepared"
    DISPATCHED = "dispatched"
    UNKNOWN = "unknown"
    ACCEPTED = "accepted"
    UNANSWERED = "unanswered"
    FAILED = "failed"
    CONFIRMED = "confirmed"

    def follows(self, other: "Progress") -> bool:
        return _RANK[self] > _RANK[other]


_RANK = {progress: rank for rank, progress in enumerate(Progress)}


class Remedy(StrEnum):
    """What to do about a failure."""

    BACK_OFF = "back_off"
    RETRY_ONCE = "retry_once"
    TEMPLATE = "template"
    NEXT_CHANNEL = "next_channel"
    CALL = "call"
    OPERATOR = "operator"
    """Try the next channel, and tell whoever runs the service."""
    DEAD = "dead"
    OPTED_OUT = "opted_out"


class Outcome(Value):
    """What a provider says of an effect."""

    progress: Progress
    provider_id: str | None = None
    code: str | None = None
    remedy: Remedy | None = None
    answer: dict[str, Any] | None = None
    """If the effect was a question to a provider."""
