"""Who could get to her."""

from care.engine.turn import Turn
from policy.handsets import in_india
from policy.people import Person, Role


def is_abroad(person: Person) -> bool:
    indian_time = person.timezone in ("Asia/Kolkata", "Asia/Calcutta")
    return not (indian_time and in_india(person.phone or "+91"))


def is_far(person: Person) -> bool:
    return person.role is Role.STAFF or (person.role is Role.FAMILY and is_abroad(person))


def is_away(turn: Turn, person: Person) -> bool:
    return person.away_until is not None and turn.now < person.away_until


def could_visit(turn: Turn) -> list[Person]:
    """Responders, then family in India, if they can be reached."""
    people = turn.people(Role.RESPONDER, Role.FAMILY)
    return [
        person
        for person in people
        if person.reachable and not (is_far(person) or is_away(turn, person))
    ]
