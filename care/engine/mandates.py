"""Granting, adopting, declining and revoking mandates.

A lane says who may grant one, reads it back in full, and calls `grant` on their yes.
"""

from datetime import datetime

from care.engine.events import Event
from care.engine.turn import Turn
from policy.mandates import (
    Adoption,
    BookingTerms,
    Mandate,
    PaymentTerms,
    Power,
    declined,
    given_for,
    governing,
    of_power,
)


class MandateGranted(Event):
    kind = "mandate_granted"

    mandate: Mandate
    before: Mandate | None = None
    """As it was, if this changes one that was still good."""


class MandateEnded(Event):
    """Revoked, or declined for one case. The gate already refuses what rests on it."""

    kind = "mandate_ended"

    power: Power
    case: str | None = None
    """None if every case is stopped."""
    by: str


def grant(
    turn: Turn, by: str, terms: PaymentTerms | BookingTerms, ends: datetime, case: str | None = None
) -> Mandate:
    """Standing, unless it is for one case. It takes the place of any other for the same."""
    earlier = given_for(turn, terms.power, case)
    before = earlier if earlier and earlier.good(turn, turn.now) else None
    if earlier and not before:
        turn.remove(earlier)
    mandate = Mandate(
        id=before.id if before else turn.new_id(),
        chain=turn.chain,
        terms=terms,
        by=by,
        case=case,
        starts=before.starts if before and before.ends == ends else turn.now,
        ends=ends,
        given_at=turn.now,
    )
    turn.tell(MandateGranted(mandate=turn.save(mandate), before=before))
    return mandate


def adopt(turn: Turn, power: Power, case: str) -> Mandate | None:
    """The mandate that the case can act on now, if any. Call it before each act."""
    standing, id = given_for(turn, power), Adoption.id_for(power, case)
    free = not given_for(turn, power, case) and not declined(turn, power, case)
    if free and standing and standing.good(turn, turn.now):
        adoption = Adoption(id=id, chain=turn.chain, mandate=standing.id)
        if turn.get(Adoption, id) != adoption:
            turn.save(adoption)
            turn.note("mandate_adopted", mandate=standing.id, power=power, about=case)
    mandate = governing(turn, power, case)
    return mandate if mandate and mandate.good(turn, turn.now) else None


def decline(turn: Turn, power: Power, case: str, by: str) -> None:
    """From now on the case asks each time, until it is given a mandate of its own."""
    turn.save(Adoption(id=Adoption.id_for(power, case), chain=turn.chain, mandate=None))
    if own := given_for(turn, power, case):
        turn.save(own.but(revoked=True))
    turn.tell(MandateEnded(power=power, case=case, by=by))


def revoke(turn: Turn, power: Power, by: str) -> bool:
    """The standing mandate and every case's own. Returns whether there was any."""
    found = [mandate for mandate in of_power(turn, power) if not mandate.revoked]
    for mandate in found:
        turn.save(mandate.but(revoked=True))
    if found:
        turn.tell(MandateEnded(power=power, by=by))
    return bool(found)


def release(turn: Turn, power: Power, case: str) -> None:
    """The case is over for good, so nothing of it need be loaded again."""
    for record in (given_for(turn, power, case), turn.get(Adoption, Adoption.id_for(power, case))):
        if record:
            turn.remove(record)
