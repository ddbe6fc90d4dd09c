"""Her medical record, and an emergency's brief. Nothing is shown until its receipt is written."""

from collections.abc import Callable
from datetime import date

from app.api.calls import Call, S
from app.api.emergencies import EmergencyState
from app.api.errors import ApiError
from app.api.households import PERSON, Member
from app.api.routing import Routes
from app.api.shapes import Shown
from care.emergency.record import Emergency, Report
from care.engine.turn import Turn
from care.records.medical import MedicalRecord
from care.staff.looks import Look, RecordRead
from policy.facts import Fact
from policy.people import Household, Person, Role
from policy.places import Point

routes = Routes("records")


class Medical(Shown):
    """A null list has never been recorded, and an empty one means none known."""

    elder: str
    name: str
    born: date | int | None
    """The year alone, if the day is not known."""
    allergies: list[Fact] | None
    medicines: list[Fact] | None
    conditions: list[Fact] | None


class Brief(Shown):
    emergency: EmergencyState
    address: str | None
    pin: Point | None
    hospital: str | None
    reports: list[Report]
    contacts: list[Member]
    records: list[Medical]


def _medical(turn: Turn, elder: Person) -> Medical:
    record = turn.get(MedicalRecord, elder.id) or MedicalRecord(id=elder.id, chain=elder.chain)
    return Medical.of(record, elder=elder.id, name=elder.name)


def _brief(turn: Turn, emergency: Emergency) -> Brief:
    household, people = turn.get(Household, turn.chain), turn.people(*Role)
    return Brief.of(
        emergency,
        emergency=EmergencyState.of(emergency),
        address=household and household.address,
        contacts=[
            Member.of(person)
            for person in people
            if person.role is Role.ELDER or (person.reachable and person.role is not Role.STAFF)
        ],
        records=[_medical(turn, elder) for elder in turn.people(Role.ELDER)],
    )


def _read(call: Call, chain: str, read: RecordRead, show: Callable[[Turn], S]) -> S:
    def named(turn: Turn) -> S:
        """The lane knows only people, and the family should see who holds the token."""
        for look in [each for each in turn.state.changed.values() if isinstance(each, Look)]:
            turn.save(look.but(name=call.token.name))
        return show(turn)

    return call.act(chain, read, named)


@routes.get(f"{PERSON}/record", "records:read")
def read_record(call: Call, household: Household, person: Person) -> Medical:
    """Read an elder's medical record. It leaves a receipt that her family can see."""
    if person.role is not Role.ELDER or person.removed:
        raise ApiError(404, "Only an elder has a medical record.")
    read = RecordRead(what="record", by=call.session, about=person.id)
    return _read(call, household.id, read, lambda turn: _medical(turn, person))


@routes.get("/emergencies/{emergency}/brief", "records:read")
def read_brief(call: Call, emergency: Emergency) -> Brief:
    """Read an emergency's brief, with her record. It leaves a receipt that her family can see."""
    read = RecordRead(what="brief", by=call.session, about=emergency.id)
    return _read(call, emergency.chain, read, lambda turn: _brief(turn, emergency))
