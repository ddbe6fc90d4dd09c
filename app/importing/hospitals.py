"""Reads the hospital directory, checks its coordinates, and commits it."""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from app.importing.cells import Unreadable, read_date, read_phone
from app.importing.faults import BadFile, Fault, Place, quoted, refusal
from app.importing.sheets import Cells, Layout, read_table
from care.emergency.directions import HospitalsListed
from care.engine.engine import Engine
from care.engine.service import SERVICE_CHAIN
from channels.places import Places
from ledger.receipts import sha256
from policy.hospitals import HOSPITALS, Capability, Hospital, P
from policy.limits import NAME_CHARACTERS
from policy.places import Point

T = TypeVar("T")

AGREES_WITHIN_KM = 0.5
A_COMMIT = 250

LAYOUT = Layout(
    columns={
        "name": "hospital|hospitalname",
        "address": "fulladdress",
        "phone": "telephone|phonenumber|emergencyphone",
        "latitude": "lat",
        "longitude": "lon|lng|long",
        "capabilities": "capability|services",
        "capabilitieschecked": "serviceschecked",
        "networks": "network|insurers|insurernetworks",
        "networkschecked": "networkchecked|insurerschecked",
        "checked": "datechecked|lastchecked|checkedon",
    },
    required=("name", "address", "latitude", "longitude"),
    is_row=lambda cells: bool(re.fullmatch(r"\d+[.,]\d+", cells.get("latitude", ""))),
)

_OTHER_NAMES = {
    "casualty": Capability.EMERGENCY,
    "er": Capability.EMERGENCY,
    "cardiology": Capability.CARDIAC,
    "cath lab": Capability.CARDIAC,
    "intensive care": Capability.ICU,
    "burn": Capability.BURNS,
    "toxicology": Capability.POISON,
}


class Listed(NamedTuple, Generic[P]):
    place: Place
    hospital: P


class Row(NamedTuple):
    """Of any directory."""

    cells: Cells
    today: date

    def read(self, column: str, reader: Callable[[str], T]) -> T | None:
        try:
            return reader(self.cells[column]) if column in self.cells else None
        except Unreadable as error:
            named = column.replace("checked", " checked").strip()
            raise Unreadable(f"{named} {quoted(self.cells[column])} {error}") from None

    def checked(self, what: str) -> date | None:
        found = self.read(f"{what}checked", self._day) or self.read("checked", self._day)
        if what in self.cells and found is None:
            raise Unreadable(f"The {what} have no date. Say when they were checked.")
        return found

    def place(self) -> dict[str, Any]:
        """The fields that every directory has."""
        cells = self.cells
        if missing := [column for column in LAYOUT.required if column not in cells]:
            raise Unreadable(f"The {missing[0]} is missing.")
        name, address = (" ".join(cells[column].split()) for column in ("name", "address"))
        if len(name) > NAME_CHARACTERS:
            raise Unreadable(
                f"name {quoted(name)} is over {NAME_CHARACTERS} characters. Shorten it."
            )
        return {
            "id": sha256(re.sub(r"\W", "", f"{name}{address}".casefold()).encode())[:16],
            "chain": SERVICE_CHAIN,
            "name": name,
            "address": address,
            "phone": self.read("phone", read_phone),
            "location": read_point(cells["latitude"], cells["longitude"]),
            "networks": self.read("networks", items) or (),
            "networks_checked": self.checked("networks"),
        }

    def _day(self, text: str) -> date:
        # Tomorrow, because it is already tomorrow somewhere.
        found = read_date(text, date(2000, 1, 1), self.today + timedelta(days=1))
        return found if isinstance(found, date) else date(found, 1, 1)


def read_directory(
    path: Path, layout: Layout, today: date, read: Callable[[Row], P]
) -> tuple[list[Listed[P]], list[str]]:
    """Its entries, and what was passed over. Raises `BadFile` with every row's fault."""
    table = read_table(path, layout)
    if len(table.rows) > HOSPITALS:
        raise refusal(f"The directory holds at most {HOSPITALS:,} rows.")
    listed: dict[str, Listed[P]] = {}
    for place, cells in table.rows:
        try:
            entry = read(Row(cells, today))
        except Unreadable as error:
            table.faults.append(Fault(str(error), place))
            continue
        first = listed.setdefault(entry.id, Listed(place, entry))
        if first.hospital != entry:
            table.faults.append(Fault(f"It is also in {first.place}, with other details.", place))
    if table.faults:
        raise BadFile(sorted(table.faults, key=lambda fault: fault.place.row or 0))
    return list(listed.values()), table.unread


def read_hospitals(path: Path, today: date) -> tuple[list[Listed[Hospital]], list[str]]:
    return read_directory(path, LAYOUT, today, _hospital)


def check_with_places(listed: list[Listed[Hospital]], places: Places) -> list[Listed[Hospital]]:
    """Adds Google's id to each that it finds in the same spot. One found elsewhere is a fault."""
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(places.search, (f"{h.name}, {h.address}" for _, h in listed)))
    checked, faults = [], []
    for (place, hospital), found in zip(listed, answers, strict=True):
        km, id = min(((hospital.location.km_to(at), id) for id, at in found), default=(0, None))
        if km > AGREES_WITHIN_KM:
            cause = f"Google Maps has {quoted(hospital.name)} {km:.1f} km from these coordinates."
            faults.append(
                Fault(f"{cause} Correct them or, if they are right, use --no-places.", place)
            )
        checked.append(Listed(place, hospital.but(place_id=id)))
    if faults:
        raise BadFile(faults)
    return checked


def commit_hospitals(engine: Engine, hospitals: list[Hospital], replace: bool) -> tuple[int, int]:
    """Returns how many were added or changed, and how many removed."""
    known = {each.id: each for each in engine.service.current().records.all(Hospital)}
    ids = {hospital.id for hospital in hospitals}
    removed = tuple(id for id in known if replace and id not in ids)
    if len(ids | known.keys()) - len(removed) > HOSPITALS:
        raise refusal(f"The directory would hold more than {HOSPITALS:,} hospitals.")
    changed = [hospital for hospital in hospitals if known.get(hospital.id) != hospital]
    for start in range(0, len(changed), A_COMMIT):
        engine.submit(SERVICE_CHAIN, HospitalsListed(hospitals=tuple(changed[start:][:A_COMMIT])))
    if removed:
        engine.submit(SERVICE_CHAIN, HospitalsListed(removed=removed))
    return len(changed), len(removed)


def read_point(latitude: str, longitude: str) -> Point:
    try:
        north, east = (
            float(each.strip(" °NE").replace(",", ".")) for each in (latitude, longitude)
        )
    except ValueError:
        north = east = 0.0
    # Whole degrees are what is left when a spreadsheet rounds, and can be 50 km out.
    if not (6 <= north <= 38 and 68 <= east <= 98) or north.is_integer() or east.is_integer():
        raise Unreadable(
            f"{quoted(latitude)}, {quoted(longitude)} is not a spot in India."
            " Give the latitude and then the longitude, like 13.0339, 80.2696."
        )
    return Point(latitude=north, longitude=east)


def _hospital(row: Row) -> Hospital:
    return Hospital(
        **row.place(),
        capabilities=row.read("capabilities", _capabilities) or (),
        capabilities_checked=row.checked("capabilities"),
    )


def items(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, re.split(r"[;,|/\n]", text)))))


def _capabilities(text: str) -> tuple[Capability, ...]:
    names = {capability.value: capability for capability in Capability} | _OTHER_NAMES
    listed = items(text.casefold())
    if unknown := [item for item in listed if item not in names]:
        raise Unreadable(f"names {quoted(unknown[0])}. Use any of: {', '.join(Capability)}.")
    return tuple(sorted({names[item] for item in listed}))
