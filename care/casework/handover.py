"""What the person who has been handed a case can do: try again, re-check, reopen, or close it."""

from typing import Literal

from care.casework import cases, planning, steps
from care.engine import tasks
from care.engine.effects import Outgoing
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.tasks import TaskEnded
from care.engine.turn import Refused, Turn
from care.records.case import Case
from ledger.store import Ref

Order = Literal["retry", "recheck", "reopen"]


class CaseOrdered(Event):
    """On the status page."""

    kind = "case_ordered"

    case: str
    order: Order
    session: str

    def needs(self) -> tuple[Ref, ...]:
        return (Case.named(self.case),)


class Rechecked(Event):
    kind = "case_rechecked"

    effect: str

    def needs(self) -> tuple[Ref, ...]:
        return (Outgoing.named(self.effect),)


def _obey(turn: Turn, event: CaseOrdered) -> None:
    case = turn.get(Case, event.case)
    last = case.steps[-1] if case and case.steps else None
    if case and event.order == "reopen" and case.state == "closed":
        cases.hand_over(turn, case.but(closed_at=None), "A person reopened it.")
    elif case and event.order == "retry" and case.state == "with_person":
        _retry(turn, case)
    elif event.order == "recheck" and last and last.effect and last.outgoing:
        if not (last.effect.can_be_read and last.result in ("unknown", "mismatched", *steps.DONE)):
            raise Refused("There is nothing that Kinward can read to check that.")
        turn.tell(Rechecked(effect=last.outgoing))
    else:
        raise Refused("That cannot be done to the case as it stands.")


def _retry(turn: Turn, case: Case) -> None:
    """The rules judge it afresh, and any approval is asked for again."""
    last = case.steps[-1] if case.steps else None
    again = last and last.effect and last.result not in steps.DONE
    if not (planning.can_plan(turn) or again):
        raise Refused("There is no step to repeat, and no model to ask today.")
    case = turn.save(case.but(counted_from=len(case.steps), state="working", task=None))
    tasks.end_task(turn, tasks.task_id(turn, "case", case.id), "moot")
    if last and last.effect and again and (last.result != "refused" or not planning.can_plan(turn)):
        steps.take(turn, case, last.effect)
    else:
        planning.begin(turn, case)


def _recheck(turn: Turn, event: Rechecked) -> None:
    if outgoing := turn.get(Outgoing, event.effect):
        turn.checked.append(outgoing)


def _close_with_task(turn: Turn, event: TaskEnded) -> None:
    for case in turn.all(Case):
        if case.task == event.task and case.state == "with_person":
            cases.close(turn, case)


LANE = Lane(_obey, _recheck, _close_with_task)
