"""What the insurer is likely to pay of a stay's bills, line by line. It is never a settlement.

Each step takes something from what is still covered, and says why. So on every line, what is
covered and what was taken sum to what was billed.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import StrEnum

from care.records.charges import INSIDE, Charge, Head, head_of, words_of
from care.records.cover import SubLimit, Terms
from ledger.records import Value
from policy.money import portion, spread

_FILLER = re.compile(
    r"\b(?:and|of|for|the|per|each|eye|limit|sub|cover|total|surger\w+"
    r"|(?:charge|expense|treatment|procedure)s?)\b"
)


class Why(StrEnum):
    """In the order in which they are applied."""

    NO_COVER = "no_cover"
    UNEXPLAINED = "unexplained"
    NOT_PAYABLE = "not_payable"
    INSIDE_ANOTHER = "inside_another"
    ROOM_LIMIT = "room_limit"
    ICU_LIMIT = "icu_limit"
    PROPORTION = "proportion"
    SUB_LIMIT = "sub_limit"
    SHARED = "shared"
    """A discount or a tax falls on insurer and family as the rest of its bill does."""
    DEDUCTIBLE = "deductible"
    CO_PAY = "co_pay"
    SUM_INSURED = "sum_insured"


class Line(Value):
    charge: Charge
    head: Head
    deductions: dict[Why, int]

    @property
    def to_pay_paise(self) -> int:
        return sum(self.deductions.values())

    @property
    def covered_paise(self) -> int:
        return self.charge.paise - self.to_pay_paise


class Estimate(Value):
    lines: tuple[Line, ...] = ()
    """One for each charge, in their order."""
    room_rate_paise: int | None = None
    """A day, in the last room that was billed."""
    days_unknown: bool = False
    """A bed's line does not say for how many days, so its limit could not be applied."""
    unapplied: tuple[SubLimit, ...] = ()
    """Sub-limits that nothing in the stay was seen to fall under."""
    left_paise: int | None = None
    """Of the sum insured, after this stay."""

    @property
    def billed_paise(self) -> int:
        return sum(line.charge.paise for line in self.lines)

    @property
    def covered_paise(self) -> int:
        return sum(line.covered_paise for line in self.lines)

    @property
    def to_pay_paise(self) -> int:
        """The family's share, before anything that they have paid."""
        return sum(line.to_pay_paise for line in self.lines)

    @property
    def deductions(self) -> dict[Why, int]:
        totals = {why: sum(line.deductions.get(why, 0) for line in self.lines) for why in Why}
        return {why: paise for why, paise in totals.items() if paise}


class _Work:
    """A line while it is being worked out."""

    def __init__(self, charge: Charge) -> None:
        self.charge, self.head, self.covered = charge, charge.head, charge.paise
        self.days = charge.days
        self.deductions: dict[Why, int] = {}

    def take(self, why: Why, paise: int) -> None:
        if paise:
            self.deductions[why] = self.deductions.get(why, 0) + paise
            self.covered -= paise


def estimate(
    charges: Sequence[Charge], terms: Terms | None, *, used_paise: int = 0, diagnosis: str = ""
) -> Estimate:
    """With no terms, nothing is covered. `used_paise` went on earlier stays of the policy year."""
    lines = [_Work(charge) for charge in charges]
    _count_days(lines)
    rooms = [line for line in _under(lines, Head.ROOM) if line.days]
    rate = round(rooms[-1].charge.paise / (rooms[-1].days or 1)) if rooms else None
    if terms is None:
        _refuse(lines, Why.NO_COVER)
        return Estimate(lines=_finished(lines), room_rate_paise=rate)
    _leave_out(lines, terms)
    days_unknown = _limit_beds(lines, terms)
    unapplied = _sub_limit(lines, terms, diagnosis)
    _cap(lines, max(_covered(lines) - terms.deductible_paise, 0), Why.DEDUCTIBLE)
    co_pay = portion(_covered(lines), Decimal(str(terms.co_pay_percent)), 100)
    _cap(lines, _covered(lines) - co_pay, Why.CO_PAY)
    left = None
    if terms.sum_insured_paise is not None:
        left = max(terms.sum_insured_paise - used_paise, 0)
        _cap(lines, left, Why.SUM_INSURED)
        left -= _covered(lines)
    return Estimate(
        lines=_finished(lines),
        room_rate_paise=rate,
        days_unknown=days_unknown,
        unapplied=unapplied,
        left_paise=left,
    )


def _count_days(lines: list[_Work]) -> None:
    """A bill's one bed line that gives no days is for the days that its other beds leave."""
    for beds in _by_bill(_under(lines, Head.ROOM, Head.ICU)):
        open_ended = [bed for bed in beds if not bed.days]
        whole = beds[0].charge.bill_days
        if whole and len(open_ended) == 1:
            open_ended[0].days = max(whole - sum(bed.days or 0 for bed in beds), 1)


def _leave_out(lines: list[_Work], terms: Terms) -> None:
    _refuse(_under(lines, Head.UNEXPLAINED), Why.UNEXPLAINED)
    _refuse(_under(lines, *INSIDE), Why.INSIDE_ANOTHER)
    if not terms.pays_non_medical:
        named = {head_of(limit.label) for limit in terms.sub_limits}
        _refuse(_under(lines, *{Head.NOT_MEDICAL, Head.AMBULANCE} - named), Why.NOT_PAYABLE)


def _limit_beds(lines: list[_Work], terms: Terms) -> bool:
    """Returns whether a limit could not be applied."""
    unknown = False
    for head, limit, why in (
        (Head.ROOM, terms.room_paise, Why.ROOM_LIMIT),
        (Head.ICU, terms.icu_paise, Why.ICU_LIMIT),
    ):
        for bed in _under(lines, head) if limit is not None else ():
            unknown |= not bed.days
            _cap([bed], round((limit or 0) * bed.days) if bed.days else bed.covered, why)
    rooms = [room for room in _under(lines, Head.ROOM) if room.days]
    allowed, actual = _covered(rooms), sum(room.charge.paise for room in rooms)
    for line in _under(lines, *set(terms.scaled) - {Head.ROOM}) if allowed < actual else ():
        _cap([line], portion(line.covered, allowed, actual), Why.PROPORTION)
    return unknown


def _sub_limit(lines: list[_Work], terms: Terms, diagnosis: str) -> tuple[SubLimit, ...]:
    """One on a kind of charge caps those lines. One on a treatment caps the whole stay."""
    texts = [diagnosis, *(line.charge.label for line in lines)]
    said = [set(words_of(text).split()) for text in texts]
    whole, unapplied = [], []
    for limit in terms.sub_limits:
        head, named = head_of(limit.label), set(_FILLER.sub("", words_of(limit.label)).split())
        if head in (Head.ROOM, Head.ICU):
            continue  # these are by the day, and the terms hold them
        if head not in (Head.OTHER, Head.THEATRE, Head.ADJUSTMENT):
            _cap(_under(lines, head), limit.paise, Why.SUB_LIMIT)
        elif named and any(named <= words for words in said):
            whole.append(limit.paise)
        else:
            unapplied.append(limit)
    _share_adjustments(lines)
    if whole:
        _cap(lines, min(whole), Why.SUB_LIMIT)
    return tuple(unapplied)


def _share_adjustments(lines: list[_Work]) -> None:
    bills = _by_bill(lines)
    # A credit note has no lines of its own to follow, so then the whole stay is one bill.
    for bill in bills if all(_billed(bill) >= 0 for bill in bills) else [lines]:
        bought = [line for line in bill if line.head is not Head.ADJUSTMENT]
        adjustments = _under(bill, Head.ADJUSTMENT)
        gross = _billed(bought)
        if not gross or _billed(bill) <= 0:
            _refuse(bill, Why.SHARED)
            continue
        running = given = 0
        for line in adjustments:
            running += line.covered
            share = portion(running, gross - _covered(bought), gross) - given
            given += share
            line.take(Why.SHARED, share)


def _cap(lines: list[_Work], most: int, why: Why) -> None:
    """Bring what is covered of these lines down to `most`, each in proportion."""
    if (over := _covered(lines) - most) > 0:
        for line, share in zip(lines, spread(over, [ln.covered for ln in lines]), strict=True):
            line.take(why, share)


def _refuse(lines: list[_Work], why: Why) -> None:
    for line in lines:
        line.take(why, line.covered)


def _under(lines: list[_Work], *heads: Head) -> list[_Work]:
    return [line for line in lines if line.head in heads]


def _by_bill(lines: list[_Work]) -> list[list[_Work]]:
    bills = defaultdict(list)
    for line in lines:
        bills[line.charge.bill].append(line)
    return list(bills.values())


def _billed(lines: Iterable[_Work]) -> int:
    return sum(line.charge.paise for line in lines)


def _covered(lines: Iterable[_Work]) -> int:
    return sum(line.covered for line in lines)


def _finished(lines: list[_Work]) -> tuple[Line, ...]:
    return tuple(Line(charge=ln.charge, head=ln.head, deductions=ln.deductions) for ln in lines)
