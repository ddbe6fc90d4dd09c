"""Who in an imported list is who on record, and the order in which they then stand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ledger.records import Value
from policy.people import Household, Language, Person, Role

Born = date | int | None


class Listed(Value):
    """One row. None is a blank cell, which changes nothing."""

    name: str
    role: Role
    phone: str | None = None
    languages: tuple[Language, ...] | None = None
    timezone: str = "Asia/Kolkata"
    timezone_given: bool = False
    """If not, it was guessed from the number, and serves only for someone new."""
    order: int = 0
    born: Born = None
    allergies: tuple[str, ...] | None = None
    medicines: tuple[str, ...] | None = None
    conditions: tuple[str, ...] | None = None


class Mismatch(Exception):
    """The list cannot be squared with what is on record."""

    def __init__(self, listed: Listed, cause: str) -> None:
        super().__init__(cause)
        self.listed = listed


def name_key(name: str) -> str:
    return Household.key(name.replace(".", " "))


def match(
    listed: Sequence[Listed], known: Sequence[Person], born: Mapping[str, Born]
) -> list[Person | None]:
    """Each row's person: by name or, failing that, by number and role."""
    unclaimed = {name_key(person.name): person for person in known}
    found = [unclaimed.pop(name_key(each.name), None) for each in listed]
    sharing: dict[tuple[str | None, Role], list[int]] = defaultdict(list)
    for at, each in enumerate(listed):
        if found[at] is None:
            sharing[each.phone, each.role].append(at)
    for (phone, role), places in sharing.items():
        left = [p for p in unclaimed.values() if (p.phone, p.role) == (phone, role)]
        for at in places:
            alike = [p for p in left if _resembles(listed[at], p, born.get(p.id))]
            if len(alike) == 1 and not _claimed_twice(alike[0], [listed[i] for i in places], born):
                found[at] = alike[0]
                left.remove(alike[0])
        strangers = [at for at in places if found[at] is None]
        if phone and left and strangers:
            # A couple often share a phone, and one must never inherit the other's allergies.
            if role is Role.ELDER or len(left) + len(strangers) > 2:
                raise _in_doubt(listed[strangers[0]], left[0])
            found[strangers[0]] = left[0]
    return found


def _resembles(listed: Listed, person: Person, born: Born) -> bool:
    if listed.born and born and not same_birth(listed.born, born):
        return False
    new, old = (set(re.split(r"[ (),]+", name_key(each.name))) - {""} for each in (listed, person))
    return new <= old or old <= new or (isinstance(born, date) and born == listed.born)


def _claimed_twice(person: Person, listed: list[Listed], born: Mapping[str, Born]) -> bool:
    return sum(_resembles(each, person, born.get(person.id)) for each in listed) > 1


def same_birth(one: date | int, other: date | int) -> bool:
    if isinstance(one, date) and isinstance(other, date):
        return one == other
    return len({each.year if isinstance(each, date) else each for each in (one, other)}) == 1


def _in_doubt(listed: Listed, person: Person) -> Mismatch:
    return Mismatch(
        listed,
        f"{listed.name} has the number and role of {person.name}, who is on record but not in this"
        " file. If they are two people, list both. If it is a new name, import it once as"
        f' "{listed.name} ({person.name})".',
    )


class Ranks(NamedTuple):
    listed: list[int]
    """Each row's `order`."""
    moved: dict[str, int]
    """The new `order` of anyone left out who makes room for a newcomer."""


def ranks(
    listed: Sequence[Listed], found: Sequence[Person | None], known: Sequence[Person]
) -> Ranks:
    """Within a role, the listed stand as in the file, and the others keep their places."""
    result = Ranks([0] * len(listed), {})
    rows = {person.id: at for at, person in enumerate(found) if person}
    last = max((person.order for person in known), default=-1)
    for role in dict.fromkeys(each.role for each in listed):
        own = [at for at, each in enumerate(listed) if each.role is role]
        stay = [p for p in known if p.role is role and (p.id not in rows or rows[p.id] in own)]
        stay.sort(key=lambda person: (person.order, person.id))
        old = {rows[person.id] for person in stay if person.id in rows}
        numbers = [person.order for person in stay]
        for at in (at for at in own if at not in old):
            numbers.append(max(numbers[-1] + 1 if numbers else 0, last + 1, listed[at].order))
        for number, who in zip(numbers, _line(stay, rows, own, old), strict=True):
            if isinstance(who, int):
                result.listed[who] = number
            elif who.order != number:
                result.moved[who.id] = number
    return result


def _line(
    stay: list[Person], rows: dict[str, int], own: list[int], old: set[int]
) -> Iterator[Person | int]:
    """A listed person's place goes to the next such row, and to the newcomers above it."""
    waiting = iter(own)
    for person in stay:
        if person.id not in rows:
            yield person
            continue
        for at in waiting:
            yield at
            if at in old:
                break
    yield from waiting
