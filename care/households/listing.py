"""Brings a household, or the staff, into line with an imported list."""

from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Turn
from care.records.medical import Fact, MedicalRecord
from ledger.records import Value
from policy.people import Household, Language, Person, Role


class Listed(Value):
    name: str
    role: Role
    phone: str | None
    languages: tuple[Language, ...]
    timezone: str
    order: int
    medicines: tuple[str, ...] = ()


class PeopleListed(Event):
    kind = "people_listed"

    household: str | None
    address: str | None = None
    people: tuple[Listed, ...]


def _list(turn: Turn, event: PeopleListed) -> None:
    if event.household:
        turn.save(
            Household(id=turn.chain, chain=turn.chain, name=event.household, address=event.address)
        )
    for listed in event.people:
        fields = listed.model_dump(exclude={"medicines"})
        person = turn.save(Person(id=turn.new_id(), chain=turn.chain, **fields))
        if person.role is Role.ELDER:
            facts = tuple(
                Fact(text=text, source="import", at=turn.now) for text in listed.medicines
            )
            turn.save(MedicalRecord(id=person.id, chain=turn.chain, medicines=facts or None))


LANE = Lane(_list)
