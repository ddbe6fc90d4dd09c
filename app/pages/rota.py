"""Changes to the staff, which reach every chain where they have work."""

from collections.abc import Iterator
from typing import TypeVar

from app.wiring import Kinward
from care.emergency.record import OPEN_EMERGENCIES, Emergency
from care.engine.questions import Question, asked_of
from care.engine.tasks import OPEN_TASKS, Task
from care.records.left import StaffLeft
from care.staff.leaving import StaffRemoved
from ledger.records import Record
from ledger.store import Store
from policy.people import Person

R = TypeVar("R", bound=Record)

PAGE = 500


def all_listed(store: Store, type: type[R], list: str) -> Iterator[R]:
    after = ""
    while rows := store.scan(list, after=after, limit=PAGE):
        yield from map(type.parse, rows)
        after = rows[-1].position


def remove_staff(kinward: Kinward, person: Person, by: str | None = None) -> None:
    """Access ends first. If the rest is cut short, their work still moves on at its deadlines."""
    id, store = person.id, kinward.ledger.store
    kinward.engine.submit(person.chain, StaffRemoved(person=id, name=person.name, by=by))
    emergencies = all_listed(store, Emergency, OPEN_EMERGENCIES)
    theirs: list[Record] = [
        *(e for e in emergencies if id in (*e.alerted, *e.answered)),
        *(t for t in all_listed(store, Task, OPEN_TASKS) if id in (t.owner, t.subject)),
        *all_listed(store, Question, asked_of(person.phone or "")),
    ]
    for chain in dict.fromkeys(record.chain for record in theirs):
        kinward.engine.submit(chain, StaffLeft(person=id))
