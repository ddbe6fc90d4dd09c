"""Works out which of a bill's amounts are its lines, its total and its payments.

Words choose the total. Arithmetic only chooses between the ways in which bills are laid out, such
as tax that is added and tax that is already included. No amount is ever changed or made up.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, product
from typing import NamedTuple

from agents.papers.bill_rows import Entry
from agents.papers.bill_words import ADJUSTMENTS, ARREARS, RETURNED, SETTLING, TOTALS, Role

_DUES = (Role.CHARGE, Role.BALANCE, Role.NET, Role.TOTAL)
"""The parts that words alone may have given to what is really the balance."""


class Sum(NamedTuple):
    role: Role
    paise: int
    entry: Entry


@dataclass(frozen=True)
class Account:
    lines: Sequence[Sum] = ()
    total: Sum | None = None
    paid: int | None = None
    insurer: int | None = None
    balance: int | None = None
    loose_end: bool = False
    """Something follows the total that may change it."""

    @property
    def adds_up(self) -> bool:
        return bool(self.lines) and self.total is not None and added(self.lines) == self.total.paise


def added(sums: Sequence[Sum]) -> int:
    return sum(each.paise for each in sums)


def account_of(sums: Sequence[Sum]) -> Account:
    sums = _payments_first(_settled(_named(_without_headline(sums))))
    first = next((i for i, each in enumerate(sums) if each.role is Role.CHARGE), 0)
    end = next((i for i in range(first, len(sums)) if _settles(sums[i])), len(sums))
    at = _total_at(sums, first, end)
    if at is None:
        return _without_total(sums, first, end)
    total, after = sums[at], sums[at + 1 :]
    lines = _lines(sums[:at], total.paise)
    paid, insurer, balance = _settlement([*sums[:first], *sums[end:]], total.paise)
    late = [each for each in after if each.role in ADJUSTMENTS and each.paise]
    owed = (balance or 0) + (paid or 0) + (insurer or 0)
    if late and (balance is not None or paid) and owed != total.paise:
        # A discount or round-off can come after the last total, even after the advance.
        for extra in _adjustments(late):
            if total.paise + added(extra) == owed:
                net = Sum(Role.NET, owed, total.entry)
                return Account([*lines, *extra], net, paid, insurer, balance)
    detail = _breakdown(after, lines)
    if detail:
        lines = [*detail, *(each for each in lines if each.role is not Role.CHARGE)]
    confirmed = (balance is not None or bool(paid)) and owed == total.paise
    strays = [
        each
        for each in sums[at + 1 : end]
        if each.paise not in (0, total.paise, *(line.paise for line in lines))
        and _may_change(each, total, bool(detail))
    ]
    loose = not confirmed and (bool(strays) or total.role is Role.SUBTOTAL)
    return Account(lines, total, paid, insurer, balance, loose or _in_doubt(sums[:at]))


def _without_headline(sums: Sequence[Sum]) -> Sequence[Sum]:
    """An invoice may say its total in large print at the top, with any words or none."""
    charges = [each for each in sums if each.role is Role.CHARGE]
    finals = {each.paise for each in sums if each.role in (Role.TOTAL, Role.NET, Role.BALANCE)}
    headline = len(charges) > 2 and charges[0].paise in finals and not charges[0].entry.columns
    headline = headline and sums[sums.index(charges[0]) + 1].role is Role.CHARGE
    return [each for each in sums if not (headline and each is charges[0])]


def _payments_first(sums: Sequence[Sum]) -> list[Sum]:
    """A running statement has its advances among the charges, by date."""
    total = next(
        (i for i, each in enumerate(sums) if each.role in (Role.TOTAL, Role.NET)), len(sums)
    )
    last = max((i for i in range(total) if sums[i].role is Role.CHARGE), default=0)
    return [*sorted(sums[:last], key=lambda each: each.role is not Role.PAID), *sums[last:]]


def _in_doubt(sums: Sequence[Sum]) -> bool:
    """Below a total, what is taken off may be a payment, and arrears may be another bill's."""
    last = max((i for i, each in enumerate(sums) if each.role in TOTALS), default=len(sums))
    taken = [each for each in sums[last:] if each.role is Role.CHARGE and each.paise < 0]
    unexplained = any(not re.search(r"return|cancel", e.entry.label, re.IGNORECASE) for e in taken)
    return unexplained or any(ARREARS.search(each.entry.label) for each in sums)


def _settles(each: Sum) -> bool:
    return each.role in SETTLING


def _may_change(each: Sum, total: Sum, detailed: bool) -> bool:
    if each.role is Role.CHARGE:
        return not detailed and (total.role is not Role.NET or each.paise > total.paise / 2)
    if each.role in TOTALS:
        return each.paise > total.paise and total.role is not Role.NET and not detailed
    return each.role is not Role.TAX or total.role is not Role.NET


def _named(sums: Sequence[Sum]) -> list[Sum]:
    """Gives each amount its sign, and knows a total by its sum when its words are strange."""
    named: list[Sum] = []
    running = section = count = 0
    closed = False
    for index, (role, amount, entry) in enumerate(sums):
        if role is Role.DISCOUNT or (role is Role.CHARGE and RETURNED.search(entry.label)):
            amount = -abs(amount)
        elif role is Role.ROUND_OFF and abs(amount) >= 1000:
            role = Role.NET
        elif role is Role.CARRIED and not count:
            role = Role.CHARGE
        elif role is Role.SUBTOTAL and amount == running != section:
            interim = re.search(r"sub|gross|tax|before|mrp", entry.label, re.IGNORECASE)
            role = role if interim else Role.TOTAL
        if role is Role.CHARGE and entry.times is None:
            last = not any(
                each.role is Role.CHARGE or each.role in TOTALS for each in sums[index + 1 :]
            )
            says = re.search(r"\btotal\b", entry.label, re.IGNORECASE) or not entry.label
            if count > 1 and amount == running and (says or closed or last):
                role = Role.TOTAL
            elif count and says and amount in (section, running):
                role = Role.SUBTOTAL
        if role is Role.CHARGE or role in ADJUSTMENTS:
            running, section, count = running + amount, section + amount, count + 1
            closed = closed and role is not Role.CHARGE
        elif role in TOTALS:
            section, closed = 0, amount == running and role is not Role.SUBTOTAL
            closed = closed or (index + 1 < len(sums) and sums[index + 1].role in ADJUSTMENTS)
        if role is not Role.ASIDE:
            named.append(Sum(role, amount, entry))
    return named


def _settled(sums: list[Sum]) -> list[Sum]:
    """Below the last total, a balance and the payments that lead to it are known by their sum."""
    totals = [i for i, each in enumerate(sums) if each.role in (Role.TOTAL, Role.NET)]
    for at in reversed(totals):
        for end in range(at + 2, min(at + 7, len(sums))):
            between, last = sums[at + 1 : end], sums[end]
            paying = all(each.role in (Role.CHARGE, Role.PAID, Role.INSURER) for each in between)
            known = last.role is Role.BALANCE or any(map(_settles, between))
            left = sums[at].paise - sum(abs(each.paise) for each in between)
            if paying and known and abs(left) == abs(last.paise) and last.role in _DUES:
                paid = (e._replace(role=Role.PAID) if e.role is Role.CHARGE else e for e in between)
                return [
                    *sums[: at + 1],
                    *paid,
                    Sum(Role.BALANCE, left, last.entry),
                    *sums[end + 1 :],
                ]
    return sums


def _total_at(sums: Sequence[Sum], first: int, end: int) -> int | None:
    totals = [i for i in range(first, end) if sums[i].role in TOTALS]
    if not totals:
        return None
    # What is smaller by half is the total of a section, or of a table of taxes.
    largest = max(sums[i].paise for i in totals)
    nets = [i for i in totals if sums[i].role is Role.NET]
    at = (nets or [i for i in totals if 2 * sums[i].paise >= largest] or totals)[-1]
    for later in (i for i in totals if i > at):
        between = [each for each in sums[at + 1 : later] if each.role not in TOTALS]
        if (
            between
            and added(_lines([sums[at]._replace(role=Role.CHARGE), *between], sums[later].paise))
            == sums[later].paise
        ):
            at = later
    return at


def _without_total(sums: Sequence[Sum], first: int, end: int) -> Account:
    """The total is at the top, or after the payments, or only what is due or paid is printed."""
    body = [each for each in sums[first:] if each.role is Role.CHARGE or each.role in ADJUSTMENTS]
    others = [*sums[end:], *sums[:first]]
    for total in (each for each in others if each.role in TOTALS):
        if added(lines := _lines(body, total.paise)) == total.paise:
            rest = [each for each in others if each is not total]
            return Account(lines, total, *_settlement(rest, total.paise))
    paid, insurer, balance = _settlement(others, added(body))
    stated = next((each for each in reversed(others) if each.role in (*TOTALS, *SETTLING)), None)
    if stated is None:
        return Account(body)
    owed = (balance or 0) + (paid or 0) + (insurer or 0)
    lines = _lines(body, owed)
    if balance is None and stated.role not in TOTALS and body and added(lines) != owed:
        return Account(body, None, paid, insurer)
    total = stated if stated.role in TOTALS and not owed else Sum(Role.NET, owed, stated.entry)
    return Account(lines, total, paid, insurer, balance)


def _lines(sums: Sequence[Sum], total: int) -> list[Sum]:
    """The first layout in which the lines make the total, or else the lines as they stand."""
    charges = [each for each in sums if each.role is Role.CHARGE]
    extras = [each for each in sums if each.role in ADJUSTMENTS and each.paise]
    choices = list(product(_charges(charges), _adjustments(extras)))
    fits = (pair for pair in choices if added(pair[0]) + added(pair[1]) == total)
    rounded = (pair for pair in choices[:2] if (added(pair[0]) + added(pair[1])) % 100 == 0)
    charged, adjusted = next(chain(fits, rounded), choices[0])
    order = {id(each.entry): index for index, each in enumerate(sums)}
    return sorted([*charged, *adjusted], key=lambda each: order[id(each.entry)])


def _charges(charges: list[Sum]) -> Iterator[list[Sum]]:
    yield charges
    for order in (1, -1):
        if items := _ungrouped(charges[::order]):
            yield items[::order]
    # A summary by department, and then the same again in detail.
    for count, part in enumerate(accumulate(each.paise for each in charges), start=1):
        if 2 * part == added(charges) and 1 < count < len(charges) - 1:
            yield max(charges[:count], charges[count:], key=len)


def _ungrouped(charges: Sequence[Sum]) -> list[Sum]:
    """The items alone, if each heading carries the sum of those under it."""
    items: list[Sum] = []
    index = groups = 0
    while index < len(charges):
        head, rest = charges[index], charges[index + 1 :]
        parts = accumulate(each.paise for each in rest)
        count = next((n for n, part in enumerate(parts, start=1) if part == head.paise), 0)
        items += rest[:count] or [head]
        index, groups = index + 1 + count, groups + (count > 1)
    # One item that equals the next two is a coincidence, and the bill does not add up.
    return items if groups and len(charges) - len(items) > 1 else []


def _adjustments(extras: Sequence[Sum]) -> Iterator[list[Sum]]:
    """Tax and discount may already be in each line, and a round-off often has no sign."""
    taxes, discounts, rounds = (
        [each for each in extras if each.role is role]
        for role in (Role.TAX, Role.DISCOUNT, Role.ROUND_OFF)
    )
    flipped = [each._replace(paise=-abs(each.paise)) for each in rounds]
    for tax, discount, rounding in product(_either(taxes), _either(discounts), (rounds, flipped)):
        yield [*discount, *tax, *rounding]


def _either(sums: list[Sum]) -> list[list[Sum]]:
    """Its parts without their own total; all of it; the last alone; none."""
    parts = [each for each in sums if len(sums) < 3 or 2 * each.paise != added(sums)]
    return [parts, sums, sums[-2:], sums[-1:], []] if sums else [[]]


def _breakdown(after: Sequence[Sum], lines: Sequence[Sum]) -> list[Sum]:
    """The detail that follows a summary, if it comes to the same."""
    summary = [each for each in lines if each.role is Role.CHARGE]
    detail = [each for each in after if each.role is Role.CHARGE]
    same = (each for each in _charges(detail) if added(each) == added(summary))
    return next((each for each in same if len(each) > len(summary)), [])


def _settlement(sums: Sequence[Sum], total: int) -> tuple[int | None, int | None, int | None]:
    """What was paid, what the insurer bears, and the balance."""
    paid, insurer, refunds = (
        [abs(each.paise) for each in sums if each.role is role]
        for role in (Role.PAID, Role.INSURER, Role.REFUND)
    )
    dues = [each for each in sums if each.role is Role.BALANCE] or [
        each
        for index, each in enumerate(sums)
        if each.role in (Role.NET, Role.TOTAL)
        and any(map(_settles, sums[:index]))
        and each.paise != sum(paid)
        and (each.paise != total or not any(paid + insurer))
    ]
    balances: list[int | None] = [_signed(each) for each in reversed(dues)]
    choices = [
        (None if a is None else a - sum(refunds), b, c)
        for c, a, b in product(balances or [None], _gathered(paid), _gathered(insurer))
    ]
    fits = (each for each in choices if sum(part or 0 for part in each) == total)
    return next(fits, choices[0])


def _signed(balance: Sum) -> int:
    refund = re.search(r"refund|excess", balance.entry.label, re.IGNORECASE)
    return -abs(balance.paise) if refund and "/" not in balance.entry.label else balance.paise


def _gathered(amounts: list[int]) -> list[int | None]:
    """Receipts are often listed and then totalled, or one is printed twice."""
    if not amounts:
        return [None]
    whole = sum(amounts)
    likeliest = max(amounts) if 2 * max(amounts) == whole and len(amounts) > 2 else whole
    return [likeliest, whole, max(amounts), sum(set(amounts)), *amounts]
