"""Reads a list of people, and commits it household by household."""

import csv
import secrets
from pathlib import Path

from care.engine.engine import Engine
from care.engine.service import staff_chain
from care.households.listing import Listed, PeopleListed
from policy.people import Language, Role


def import_people(engine: Engine, path: Path) -> None:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(enumerate(csv.DictReader(file)))
    for name in dict.fromkeys(row["household"] for _, row in rows):
        own = [(number, row) for number, row in rows if row["household"] == name]
        people = tuple(
            Listed(
                name=row["name"],
                role=Role(row["role"]),
                phone=row["phone"] or None,
                languages=tuple(map(Language, (row["language"] or "en").split("+"))),
                timezone=row["timezone"] or "Asia/Kolkata",
                order=number,
                medicines=tuple(filter(None, (row.get("medicines") or "").split(";"))),
            )
            for number, row in own
        )
        address = next((row["address"] for _, row in own if row["address"]), None)
        chain = secrets.token_hex(8) if name else staff_chain("")
        engine.submit(chain, PeopleListed(household=name or None, address=address, people=people))
