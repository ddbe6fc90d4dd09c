"""What readers made of a message. It is stored with the event, so a retry calls no model."""

from ledger.records import Value
from policy.redflags import Verdict


class Reading(Value):
    transcript: str | None = None
    """What we heard in a voice note, which may not be what was said."""
    clear: bool = False
    """Whether the transcript can be relied on to rule danger out."""
    verdict: Verdict = Verdict()
    """A model's opinion. It can only raise the table's."""
