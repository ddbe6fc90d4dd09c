"""Conditions on a household that has closed, and on erasing it."""

from policy.conditions.condition import about
from policy.effects import TYPES, Message
from policy.effects.leaving import Erasure
from policy.leaving import FAREWELLS, Departure
from policy.people import Purpose, Role
from policy.situation import Situation


def household_has_closed(s: Situation) -> bool:
    """she or her guardian has closed the household"""
    return s.household.get(Departure, s.chain) is not None


def is_last_word(s: Situation) -> bool:
    """it says that the household has closed, tells a caller where to get help, or is for staff"""
    if not isinstance(s.effect, Message):
        return False
    for_staff = s.recipient is not None and s.recipient.role is Role.STAFF
    return s.effect.entry in FAREWELLS or s.entry.purpose is Purpose.HELP or for_staff


def they_asked_to_leave(s: Situation) -> bool:
    """whoever it is about has confirmed that they are leaving, and no case proposed it"""
    erasure = s.effect_of(Erasure)
    return erasure.asked is None and s.household.get(Departure, erasure.departure) is not None


def is_under_legal_hold(s: Situation) -> bool:
    """it would destroy something before the legal hold has ended"""
    erasure = s.effect_of(Erasure)
    departure = s.household.get(Departure, erasure.departure)
    return erasure.step == "erase" and departure is not None and s.now < departure.erase_at


CONDITIONS = about(" ".join(TYPES), household_has_closed, is_last_word) | about(
    "erasure", they_asked_to_leave, is_under_legal_hold
)
