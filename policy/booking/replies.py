"""What came of approaching a centre, and how that is read from the words on its page."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal

from ledger.records import Record, Value
from policy.booking.times import time_in
from policy.effects.outcomes import Outcome, Progress
from policy.readings import ModelCall

Found = Literal["confirmed", "requested", "code_wanted", "cancelled", "rejected", "unknown"]

MOST_TEXT = 20_000
CODE_WAIT = timedelta(minutes=5)

_PROGRESS = {
    "requested": Progress.ACCEPTED,
    "code_wanted": Progress.ACCEPTED,
    "rejected": Progress.FAILED,
    "unknown": Progress.UNKNOWN,
}


class Reply(Value):
    """`rejected` means that it is certain that nothing was booked."""

    found: Found
    why: str | None = None
    """A label from the catalogue's `booking_why` list."""
    at: datetime | None = None
    reference: str | None = None
    instructions: str | None = None
    photos: tuple[str, ...] = ()
    """Among the household's blobs, in the order in which they were taken."""
    ticked: tuple[str, ...] = ()
    """The words of each box that was ticked on her behalf."""
    public_key: str | None = None
    """The waiting browser's, if a code is wanted."""
    calls: tuple[ModelCall, ...] = ()

    def outcome(self, progress: Progress | None = None) -> Outcome:
        return Outcome(
            progress=progress or _PROGRESS.get(self.found, Progress.CONFIRMED),
            code=self.why,
            answer=self.model_dump(mode="json", exclude_defaults=True),
        )


class Handover(Record):
    """Between a waiting browser and whichever process has its code. Its id is the attempt's key.

    With neither field set, it tells the browser to give up.
    """

    kind = "handover"

    sealed: str | None = None
    reply: Reply | None = None

    @property
    def live(self) -> bool:
        return False


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


PAYMENT = _words(
    r"pay (?:now|online|rs|inr|to confirm)|pay(?= ?₹)|(?:and|proceed to) pay|& pay|checkout"
    r"|(?:complete|make|awaiting)(?: the| your| a)? payment|payment (?:is )?(?:required|pending)"
    r"|advance of|card number|cvv|upi id"
)
_ERROR = _words(
    r"invalid|incorrect|is required|not valid|not available|unavailable|not serviceable|no slots?"
    r"|fully booked|(?:could ?not|cannot|unable to|not been|was not) (?:be )?book\w*"
    r"|rejected|declined|booking failed"
)
_PROMPT = _words(r"please (?:enter|select|fill|correct|accept)")
A_NOTICE = 6
"""With more new lines than this and no form, it is another page, whose words may be anything."""
_TROUBLE = _words(
    r"errors?|went wrong|timed? ?out|try again|already|failed|cancelled|unconfirmed"
    r"|(?:not|never|n['’]t) (?:\w+ )?(?:booked|scheduled)"
)
_PENDING = _words(
    r"(?:will|shall|ll) (?:\w+ ){0,2}?(?:call|contact|confirm\w*|get back|reach|in touch)"
    r"|not (?:yet |been )*confirmed|to be confirmed|(?:once|when|after) (?:\w+ ){0,3}?confirmed"
    r"|pending|awaiting|subject to|tentative|provisional|requests?|requested|[ei]nquiry"
)
_THANKS = _words(r"thank you|thanks|received|submitted")
_SETTLED = _words(r"confirmed|booked|scheduled")
_REFERENCE = re.compile(
    r"\b(?:ref(?:erence)?|(?:booking|appointment|confirmation|order) (?:id|no|number|code))\b"
    r"(?: (?:id|no|number))?(?: is)?[ .:#]{1,4}((?=[a-z-]{0,19}\d)[a-z0-9][a-z0-9-]{3,19})\b",
    re.IGNORECASE,
)


def read_page(
    before: Iterable[str], after: Iterable[str], now: datetime, at_form: bool = True
) -> Reply:
    """Only lines that the click brought count, so a page's standing promises prove nothing."""
    old = set(before)
    new = [line for line in after if line not in old]
    text = "\n".join(new)[:MOST_TEXT]
    reference = found[1] if (found := _REFERENCE.search(text)) else None
    settled = _SETTLED.search(text)
    at = time_in(text, now, dated=True) if settled else None
    if PAYMENT.search(text):
        return Reply(found="unknown", why="wants_payment")
    if _ERROR.search(text) or (at_form and _PROMPT.search(text)):
        hopeful = reference or at or _THANKS.search(text) or "already" in text.casefold()
        if hopeful or not (at_form or len(new) <= A_NOTICE):
            return Reply(found="unknown", why="unclear_page")
        return Reply(found="rejected", why="form_error")
    if _TROUBLE.search(text):
        return Reply(found="unknown", why="unclear_page")
    if _PENDING.search(text):
        return Reply(found="requested", reference=reference)
    if reference or at:
        return Reply(found="confirmed", reference=reference, at=at)
    if settled or _THANKS.search(text):
        return Reply(found="requested")
    return Reply(found="unknown", why="unclear_page" if text else "silent_page")
