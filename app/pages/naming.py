"""Whom a NAME on the command line means."""

from contextlib import suppress

from app.importing.cells import Unreadable, read_phone
from app.pages.words import Names
from app.wiring import Kinward
from care.engine.turn import Refused
from policy.people import HOUSEHOLDS, Household, Person, Role, at_address

MOST = 50


def person_named(kinward: Kinward, name: str) -> Person:
    """Raises `Refused` unless it is exactly one person."""
    found = _candidates(kinward, name)
    if len(found) > 1:
        raise Refused(f'"{name}" could be {len(found)} people. Give HOUSEHOLD/NAME, or a phone.')
    if not found:
        raise Refused(f'Nobody is called "{name}". Give a staff name, HOUSEHOLD/NAME, or a phone.')
    return found[0]


def staff_named(kinward: Kinward, name: str) -> Person:
    """Raises `Refused` unless it is exactly one of the staff."""
    found = [person for person in _candidates(kinward, name) if person.role is Role.STAFF]
    if len(found) > 1:
        raise Refused(f'"{name}" could be {len(found)} of the staff. Give a phone.')
    if not found:
        raise Refused(f'"{name}" is not the name or phone of anyone on the staff.')
    return found[0]


def _candidates(kinward: Kinward, name: str) -> list[Person]:
    ledger, (home, _, own) = kinward.ledger, name.rpartition("/")
    with suppress(Unreadable):
        return ledger.listed(Person, at_address(read_phone(name)), limit=MOST)
    if household := ledger.find(Household, Household.key(home)) if home else None:
        return _called(own, Names.of(kinward, household.id).people)
    if staff := _called(name, list(kinward.engine.service.current().staff)):
        return staff
    # A family that runs Kinward for itself need not name its one household.
    homes = ledger.listed(Household, HOUSEHOLDS, limit=2)
    return _called(name, Names.of(kinward, homes[0].id).people) if len(homes) == 1 else []


def _called(name: str, people: list[Person]) -> list[Person]:
    return [person for person in people if Household.key(person.name) == Household.key(name)]
