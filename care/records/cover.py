"""An elder's health insurance, as a person confirmed it from the policy schedule."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Annotated

from pydantic import Field, NonNegativeInt

from care.engine.events import Event
from care.records.charges import Head
from ledger.records import Record, Value

SCALABLE = (Head.NURSING, Head.DOCTOR, Head.THEATRE)
"""What may be cut in proportion to a room over the limit (IRDAI/HLT/REG/CIR/151/06/2020)."""


class SubLimit(Value):
    label: str
    """As printed: a kind of charge ("Ambulance") or a treatment ("Cataract")."""
    paise: NonNegativeInt


class Terms(Value):
    """All that an estimate needs. None is no limit, or none that we know of."""

    sum_insured_paise: NonNegativeInt | None = None
    room_paise: NonNegativeInt | None = None
    """A day. A limit that is printed as a share of the sum insured is worked out first."""
    icu_paise: NonNegativeInt | None = None
    co_pay_percent: Annotated[float, Field(ge=0, le=100)] = 0
    deductible_paise: NonNegativeInt = 0
    sub_limits: tuple[SubLimit, ...] = ()
    scaled: tuple[Head, ...] = SCALABLE
    """The policy's own wording may name fewer, or none."""
    pays_non_medical: bool = False


class Cover(Record):
    """One policy year. A renewal is another record, so an old stay keeps its old limits."""

    kind = "cover"

    elder: str
    terms: Terms = Terms()
    insurer: str | None = None
    tpa: str | None = None
    number: str | None = None
    holder: str | None = None
    """The name on the schedule."""
    helpline: str | None = None
    starts: date | None = None
    ends: date | None = None
    """The last day that is covered."""
    days_before: int | None = None
    days_after: int | None = None
    """How long before and after a stay its other bills are covered."""
    notify_hours: int | None = None
    claim_days: int | None = None
    """How soon the insurer wants word of an admission, and the papers after discharge."""
    document: str | None = None
    confirmed_by: str
    confirmed_at: datetime

    def in_force(self, day: date) -> bool:
        return (self.starts or day) <= day <= (self.ends or day)


class CoverConfirmed(Event):
    """Told once its record is saved."""

    kind = "cover_confirmed"

    cover: str
    elder: str


def cover_on(covers: Iterable[Cover], elder: str, day: date) -> Cover | None:
    """Her policy on that day. Of two, the one that starts later, then the one confirmed later."""
    hers = (cover for cover in covers if cover.elder == elder and cover.in_force(day))
    return max(hers, key=lambda cover: (cover.starts or date.min, cover.confirmed_at), default=None)
