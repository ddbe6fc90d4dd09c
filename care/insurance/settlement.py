"""Lays a settlement beside our estimate, line by line. Both columns sum to their wholes."""

import re

from care.records.charges import Head, head_of, words_of
from care.records.estimate import Why
from policy.insurance import Compared, Expected, Thread
from policy.insurer_words import Deduction

ROUNDING_PAISE = 100_00
UNEXPLAINED = "Not explained by the insurer"

_WHOLESALE = {
    Why.CO_PAY: ("Co-payment", r"co.?pay"),
    Why.DEDUCTIBLE: ("Deductible", r"deductible"),
    Why.SUM_INSURED: ("Over the sum insured", r"sum insured"),
    Why.PROPORTION: ("Proportionate deduction", r"proportion"),
    Why.NOT_PAYABLE: ("Items that the policy does not pay for", r"non.?(?:payable|medical)"),
}
"""Deductions that insurers give as one sum. The first three always are."""


def is_short(thread: Thread) -> bool:
    return (thread.paid_paise or 0) < thread.expected_paise - ROUNDING_PAISE


def compare(thread: Thread, paid: int) -> tuple[Compared, ...]:
    """The reasons may have come with an earlier approval, and not with the payment."""
    confirmed = (r.reading.deductions for r in reversed(thread.replies) if r.state == "confirmed")
    theirs = next(filter(None, confirmed), ())
    lumps = [why for n, why in enumerate(_WHOLESALE) if n < 3 or why in map(_lump, theirs)]
    rows = [
        Compared(label=line.label, billed=line.billed, ours=_taken(line, lumps))
        for line in thread.expected
    ]
    for why in lumps:
        ours = sum(line.deductions.get(why, 0) for line in thread.expected)
        rows.append(Compared(label=_WHOLESALE[why][0], ours=ours))
    for deduction in theirs:
        lump = _lump(deduction)
        at = len(thread.expected) + lumps.index(lump) if lump else _line(thread.expected, deduction)
        if at is None:
            rows.append(Compared(label=deduction.label))
        row = rows[at := len(rows) - 1 if at is None else at]
        reason = "; ".join(filter(None, (row.reason, deduction.reason)))
        rows[at] = row.but(theirs=row.theirs + deduction.paise, reason=reason)
    rest = thread.claimed_paise - paid - sum(row.theirs for row in rows)
    rows.append(Compared(label=UNEXPLAINED, theirs=rest))
    return tuple(row for row in rows if row.billed is not None or row.ours or row.theirs)


def _taken(line: Expected, lumps: list[Why]) -> int:
    return sum(paise for why, paise in line.deductions.items() if why not in lumps)


def _lump(deduction: Deduction) -> Why | None:
    label = deduction.label.casefold()
    return next((why for why, (_, words) in _WHOLESALE.items() if re.search(words, label)), None)


def _line(lines: tuple[Expected, ...], deduction: Deduction) -> int | None:
    """The line with most of its words or, failing that, the only one of its kind."""
    said = set(words_of(deduction.label).split()) - {"charges", "and", "for", "of", "per", "day"}
    shared = [len(said & set(words_of(line.label).split())) for line in lines]
    best = max(shared, default=0)
    if best and 2 * best >= len(said) and shared.count(best) == 1:
        return shared.index(best)
    head = head_of(deduction.label)
    alike = [n for n, line in enumerate(lines) if head_of(line.label) is head]
    return alike[0] if len(alike) == 1 and head is not Head.OTHER else None
