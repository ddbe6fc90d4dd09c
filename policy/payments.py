"""What a household is asked to pay, and each attempt to pay it."""

from datetime import date, datetime
from typing import Literal

from ledger.records import Record, stamp
from policy.effects.money import Basis, Pay
from policy.mandates import Records

State = Literal["held", "refused", "sending", "offered", "reported", "paid", "failed", "reversed"]

IN_FLIGHT: tuple[State, ...] = ("sending", "offered")
"""With the rail, or with the payer as a UPI link. Either may already have reached the hospital."""
DONE: tuple[State, ...] = ("reported", "paid")

UNSETTLED = "payments:unsettled"
"""The list of every household's payments that are in flight."""


def payments_of(chain: str) -> str:
    """The list of all of a household's payments, oldest first."""
    return f"payments:{chain}"


class Demand(Record):
    """A debt, as the rules must see it. Its id is the debt's."""

    kind = "demand"

    elder: str
    case: str
    """Its stay or, with none, the debt itself."""
    hospital: str = ""
    upi: str = ""
    """As printed. It is compared with the payee, and never paid."""
    number: str = ""
    dated: date | None = None
    total: int
    share: int
    """All that is the family's to pay, before anything that they have paid."""
    basis: Basis = "balance"
    at_counter: int = 0
    """All that was paid apart from Kinward, by the bills or by someone's word."""
    needs_check: bool = False
    sender: str | None = None
    counter: Literal["to_ask", "asked", "answered", "unanswered"] = "to_ask"
    """Whether we know, for this bill, what was paid at the counter."""
    stopped: bool = False
    """A person said no to this bill, or a payment of it went wrong. Only a person resumes it."""
    attempts: int = 0

    @property
    def bill(self) -> str:
        """Tells one interim bill from the next, and not from its retake or its correction."""
        return f"{self.number} {self.dated or ''}"


class Payment(Record):
    kind = "payment"

    effect: Pay
    outgoing: str
    bill: str
    state: State = "sending"
    place: int
    """Its place in the household's queue. It is judged against those ahead of it."""
    at: datetime
    why: tuple[str, ...] = ()
    """What holds it or stopped it: labels in the catalogue's `check` list."""
    by: str | None = None
    """Who approved it or, on UPI, who says that they paid."""
    status: str | None = None
    """The rail's own word for it."""
    moved: int | None = None
    """What the rail says that it sent, if that is not what we asked."""
    utr: str | None = None
    checks: int = 0

    @property
    def paise(self) -> int:
        return self.effect.paise if self.moved is None else self.moved

    @property
    def counts(self) -> bool:
        """Against the debt, the caps and the funds."""
        return self.state in IN_FLIGHT or self.state in DONE

    def lists(self) -> dict[str, str]:
        names = (payments_of(self.chain), *([UNSETTLED] if self.state in IN_FLIGHT else []))
        return dict.fromkeys(names, f"{stamp(self.at)} {self.place:06}")


def counted(records: Records) -> list[Payment]:
    """In the order in which they were let through."""
    return sorted((p for p in records.all(Payment) if p.counts), key=lambda p: p.place)
