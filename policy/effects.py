"""Effects, which are typed acts on the outside world, and what can become of one."""

from enum import StrEnum
from typing import Literal

from ledger.records import Value
from policy.handsets import Channel, Sender


class Message(Value):
    """A catalogue entry, written or spoken to one person by one channel."""

    type: Literal["message"] = "message"
    entry: str
    slots: dict[str, str] = {}  # noqa: RUF012
    to: str | None = None
    """A person's id. The address comes from their record."""
    answers: Sender | None = None
    """What this is an answer to. It goes back to that handset."""
    channel: Channel = Channel.WHATSAPP
    then: tuple[Channel, ...] = ()
    """The channels to fall back on, in order."""
    question: str | None = None
    window_shut: bool = False
    """WhatsApp said that the window is shut, whatever we had recorded."""
    part: int | None = None
    """Which piece of a text that is too long for one message."""


Effect = Message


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
