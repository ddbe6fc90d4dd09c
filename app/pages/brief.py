"""What a relative's link shows: an emergency's brief, or her record. Each fact has its source."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from app.pages.words import UNKNOWN, Names, label, standing
from app.wiring import Kinward
from care.emergency.record import Emergency, Report
from care.records.medical import MedicalRecord
from policy import phrases
from policy.bedside import TREATING_TEAM
from policy.death import may_tell
from policy.grants import Grant
from policy.people import Person, Purpose, Role
from policy.places import map_link


def brief(kinward: Kinward, grant: Grant) -> dict[str, Any] | None:
    """None if the link's holder is no longer someone who is told of her emergencies."""
    names = Names.of(kinward, grant.chain)
    emergency = kinward.ledger.get(Emergency, grant.subject or "")
    # Not from the cache of staff, which may still hold someone who has just been removed.
    reader = kinward.ledger.get(Person, grant.holder) if grant.holder else None
    if not (emergency and reader and grant.is_for(reader) and _entitled(reader)):
        return None

    def when(moment: datetime) -> str:
        return moment.astimezone(reader.zone).strftime("%d %b, %I:%M %p %Z").lstrip("0")

    outcome = emergency.outcome and label("outcome", emergency.outcome).capitalize()
    unnamed = "the treating team" if emergency.outcome_by == TREATING_TEAM else "the staff"
    facts = standing(emergency, names) | {
        "Hospital": emergency.hospital or UNKNOWN,
        "Outcome": f"{outcome} (from {names(emergency.outcome_by) or unnamed})"
        if outcome
        else UNKNOWN,
    }
    address, pin = names.household and names.household.address, emergency.pin
    people = sorted(names.people, key=lambda person: person.order)
    return {
        "elders": " / ".join(elder.name for elder in names.elders),
        "open": emergency.live,
        "began": when(emergency.opened_at),
        "now": when(kinward.engine.clock()),
        "reasons": ", ".join(label("reason", reason) for reason in emergency.reasons),
        "facts": facts,
        "address": address or UNKNOWN,
        "map": address and map_link(address),
        "pin": pin and map_link(pin),
        "pin_by": names(emergency.pin_by),
        "reports": [
            (
                when(report.at),
                names(report.by) or "Someone",
                label("source", report.source),
                _words(report, reader, names),
            )
            for report in emergency.reports
        ],
        "contacts": [p for p in people if p.phone and (p.reachable or p.role is Role.ELDER)],
        **(records(names, names.elders, reader.zone) if reader.sees_record is not False else {}),
    }


def _words(report: Report, reader: Person, names: Names) -> str:
    """Kinward never breaks the news of a death."""
    hers = [word for elder in names.elders for word in phrases.words(elder.name)]
    if reader.role is Role.STAFF or reader.id == report.by or not may_tell(report.text, hers):
        return report.text
    return "Please ring them, to hear this in their own words."


def record(kinward: Kinward, grant: Grant) -> dict[str, Any] | None:
    """None if her record has been closed to the link's holder since."""
    names = Names.of(kinward, grant.chain)
    reader = names.person(grant.holder)
    if not (
        reader and grant.is_for(reader) and reader.on_board and reader.record_grant == grant.id
    ):
        return None
    return records(names, names.elders, reader.zone)


def records(names: Names, elders: list[Person], zone: ZoneInfo) -> dict[str, Any]:
    return {
        "records": [(elder.name, names.state.get(MedicalRecord, elder.id)) for elder in elders],
        "day": lambda moment: moment.astimezone(zone).strftime("%d %b %Y").lstrip("0"),
    }


def _entitled(reader: Person) -> bool:
    return reader.role is Role.STAFF or (
        reader.role is Role.FAMILY and reader.allows(Purpose.ALERTS)
    )
