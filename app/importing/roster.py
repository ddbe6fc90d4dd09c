"""A whole list of people: its rows, checked against each other and gathered by household."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from pathlib import Path

from app.importing.columns import LAYOUT, Entry, household_key, read_entry
from app.importing.faults import BadFile, Fault, quoted
from app.importing.sheets import Row, read_table
from care.households.matching import name_key
from care.records.medical import gist
from policy.people import Household, Role

STAFF = ""
"""The staff's key among the households."""


@dataclass
class Roster:
    groups: dict[str, list[Entry]] = field(default_factory=dict)
    """By `Household.key`, each person once."""
    faults: list[Fault] = field(default_factory=list)
    spoilt: set[str] = field(default_factory=set)
    """Households with a row that could not be read, which may have been the elder's."""
    unread: list[str] = field(default_factory=list)

    @property
    def entries(self) -> list[Entry]:
        entries = (entry for group in self.groups.values() for entry in group)
        return sorted(entries, key=lambda entry: entry.listed.order)


def read_roster(path: Path, today: date) -> Roster:
    try:
        table = read_table(path, LAYOUT)
    except BadFile as bad:
        return Roster(faults=bad.faults)
    roster = Roster(faults=table.faults, unread=table.unread)
    groups: dict[str, list[Entry]] = defaultdict(list)
    named_once = _sheets_that_name_once(table.rows)
    above: Entry | None = None
    last_named, lost = "", False
    for order, row in enumerate(table.rows):
        if key := household_key(row):
            last_named, lost = key, False
        entry = read_entry(row, order, today)
        if isinstance(entry, Entry):
            inherits = entry.household is None and entry.listed.role is not Role.STAFF
            if inherits and lost:
                continue  # its household hangs on a row that is already reported
            if inherits and above and row.place.sheet in named_once:
                entry = _under(above, entry, groups[last_named])
            if cause := _misplaced(entry):
                entry = [Fault(cause, row.place)]
        if isinstance(entry, Entry):
            groups[Household.key(entry.household or STAFF)].append(entry)
            above = entry
        else:
            roster.faults += entry
            roster.spoilt.add(last_named)
            above, lost = None, row.place.sheet in named_once and last_named != STAFF
    for key, group in groups.items():
        if group:
            roster.faults += _two_addresses(group) if key != STAFF else ()
            roster.groups[key] = _each_once(group, roster.faults)
    return roster


def _sheets_that_name_once(rows: list[Row]) -> set[str | None]:
    """Where households are named on every row, a blank is an oversight and not a ditto."""
    names = [(row.place.sheet, household_key(row)) for row in rows]
    repeating = {one[0] for one, other in pairwise(names) if one == other and one[1]}
    return {sheet for sheet, _ in names} - repeating


def _under(above: Entry, entry: Entry, group: list[Entry]) -> Entry:
    """The entry in the household of the row above, unless it may be the start of another."""
    if above.place != entry.place._replace(row=(entry.place.row or 0) - 1):
        return entry
    if entry.listed.role is Role.ELDER and above.listed.role is not Role.ELDER:
        if any(each.listed.role is Role.ELDER for each in reversed(group)):
            return entry
    return entry._replace(household=above.household)


def _misplaced(entry: Entry) -> str | None:
    name, is_staff = entry.listed.name, entry.listed.role is Role.STAFF
    if is_staff and entry.household:
        return (
            f"{name} is staff, who serve every household, but is listed in"
            f" {quoted(entry.household)}. Clear the household, or make the role responder."
        )
    return None if is_staff or entry.household else f"{name} has no household. Fill it in."


def _two_addresses(group: list[Entry]) -> Iterator[Fault]:
    given = [(entry.place, entry.address) for entry in group if entry.address]
    for place, address in given[1:]:
        if gist(address.replace(",", "")) != gist(given[0][1].replace(",", "")):
            yield Fault(
                f"address {quoted(address)} differs from {quoted(given[0][1])} on {given[0][0]}."
                " A household has one address, where help is sent. Keep only the elder's.",
                place,
            )


def _each_once(group: list[Entry], faults: list[Fault]) -> list[Entry]:
    people: dict[str, Entry] = {}
    for entry in group:
        key = name_key(entry.listed.name)
        if (first := people.setdefault(key, entry)) is entry:
            continue
        one, other = first.json(), entry.json()
        ignored = ("row", "sheet", "household", "name", "address")
        if columns := [name for name in one if name not in ignored and one[name] != other[name]]:
            cause = (
                f"{entry.listed.name} is also on {first.place}, with a different"
                f" {' and '.join(columns)}. Keep one row or, for two people, give two names."
            )
            faults.append(Fault(cause, entry.place))
        people[key] = first._replace(address=first.address or entry.address)
    return list(people.values())
