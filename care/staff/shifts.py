"""The on-call order, and the tasks that follow a change in it."""

from care.engine import tasks
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.tasks import Task
from care.engine.turn import Turn
from policy.people import Person, Role


class RotaSet(Event):
    """The whole order. Each of the staff's chains hears it, and moves its own people."""

    kind = "rota_set"

    order: tuple[str, ...]
    by: str | None = None


class ShiftChanged(Event):
    kind = "shift_changed"

    relieved: tuple[str, ...]
    """Those who moved down the order."""


def relieved(before: list[str], after: list[str]) -> tuple[str, ...]:
    return tuple(id for place, id in enumerate(before) if after.index(id) > place)


def _reorder(turn: Turn, event: RotaSet) -> None:
    for place, id in enumerate(event.order):
        if (person := turn.get(Person, id)) and person.order != place:
            turn.save(person.but(order=place))


def _follow(turn: Turn, event: ShiftChanged) -> None:
    staff = [person for person in turn.people(Role.STAFF) if person.reachable]
    for task in turn.all(Task):
        heir = next((person for person in staff if person.id != task.subject), None)
        if heir and task.owner in event.relieved and task.owner != heir.id:
            tasks.hand_to(turn, task, heir)
            turn.note("task_passed", task=task.id, topic=task.topic, owner=heir.id)


LANE = Lane(_reorder, _follow)
