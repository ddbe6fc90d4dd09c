"""What the proposal agent may answer, and the requests that it is never shown."""

import re
from typing import Literal

from pydantic import Field

from ledger.records import Value
from policy.papers import ACCOUNT, Party

Action = Literal[
    "email",
    "upload",
    "open_record",
    "close_record",
    "message",
    "suspend",
    "reinstate",
    "payment_details",
    "hand_over",
    "done",
]
Sensitive = Literal["suspend", "reinstate", "payment_details"]


class Proposal(Value):
    """One next action. It names things by id, and has no power over them."""

    action: Action
    document: str | None = Field(None, max_length=64, description="A document's id.")
    destination: str | None = Field(
        None, max_length=320, description="A destination's id or, if it is new, its address."
    )
    party: Party | None = Field(None, description="Whose a new address is.")
    person: str | None = Field(None, max_length=64, description="A person's id.")
    text: str | None = Field(None, max_length=500, description="The words of a message.")
    page: int | None = Field(None, ge=1, le=9999, description="The page that asks for this.")
    note: str = Field("", max_length=1000, description="Why, for the person who reads the case.")


_CHANGE = (
    r"\b(?:chang|updat|new\b|revis|switch|badal|badl|nay[aei]\b|maat?h|pudh?u)"
    r"|बदल|नय[ाे]|नई|மாற்ற|மாத்த|புதிய|புது"
)
_PAYMENT = (
    r"\b(?:upi|ifsc|payee|beneficiary|bank khaa?ta|khaa?ta (?:number|no))\b"
    r"|\b(?:bank|payment|account|a/c) (?:details?|account|number|no)\b"
    r"|बैंक खात|खाता (?:नंबर|संख्या)|यूपीआई|வங்கிக்? கணக்கு|யுபிஐ"
)
_SENSITIVE: dict[Sensitive, tuple[re.Pattern[str], ...]] = {
    "reinstate": (re.compile(r"\b(?:reinstat|unsuspend|bahaa?l)|बहाल|மீண்டும் சேர்"),),
    "suspend": (re.compile(r"\b(?:suspend\b|nilambit)|निलंबित|सस्पेंड|இடைநீக்க|சஸ்பெண்ட்"),),
    "payment_details": (re.compile(_CHANGE), re.compile(_PAYMENT)),
}
_UPI_OR_NUMBER = re.compile(rf"(?<![\w.@-])(?:{ACCOUNT})(?![\w@-]|\.\w)", re.ASCII)
_NUMBER, _IFSC = re.compile(r"\b\d{9,18}\b", re.ASCII), re.compile(r"\b[a-z]{4}0[a-z0-9]{6}\b")


def sensitive(text: str) -> Sensitive | None:
    """Such a request goes straight to an approver, before any model or history is consulted."""
    text = text.casefold()
    return next((k for k, signs in _SENSITIVE.items() if all(s.search(text) for s in signs)), None)


def account_in(text: str) -> str | None:
    """The one UPI id, or account number and IFSC, that a text gives."""
    text = text.casefold()
    found, numbers, codes = (set(each.findall(text)) for each in (_UPI_OR_NUMBER, _NUMBER, _IFSC))
    if codes:
        found |= {f"{number} {code}" for number in numbers for code in codes}
    return found.pop() if len(found) == 1 else None
