"""Urgent, short of an emergency: a person rings her within the hour, or else someone visits."""

from datetime import timedelta

from care.emergency.record import Alarm, Worry, real
from care.engine import tasks
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.questions import Answered, AnsweredLate
from care.engine.tasks import Task, TaskEnded
from care.engine.turn import WRITTEN, Turn
from care.records.nearness import could_visit
from care.records.news import FeelsUnwell
from policy.people import Person, Role
from policy.timings import next_waking

THE_HOUR = timedelta(hours=1)


class HourPassed(Event):
    kind = "hour_passed"


def _open(turn: Turn, topic: str) -> Task | None:
    task = turn.get(Task, tasks.task_id(turn, topic))
    return task if task and task.live else None


def _awake_first(turn: Turn, people: list[Person]) -> list[Person]:
    reachable = [person for person in people if person.reachable]
    return sorted(reachable, key=lambda person: next_waking(turn.now, person.zone) > turn.now)


def _tell_family(turn: Turn, entry: str, but: list[str | None], who: str | None = None) -> None:
    slots = {"elder": turn.elders()} | ({"who": who} if who is not None else {})
    for person in turn.people(Role.FAMILY):
        if person.reachable and person.id not in but:
            turn.send(person, entry, slots, by=WRITTEN)


def _worry(turn: Turn, event: Worry) -> None:
    if not turn.people(Role.ELDER):
        return
    if real(turn):
        turn.tell(Alarm(**dict(event)))  # it joins the emergency
        return
    speakers = turn.speakers(event.sender)
    people = turn.people(Role.STAFF, Role.FAMILY, Role.RESPONDER)
    # Whoever is worried has often tried to ring her already, so they come last.
    line = sorted(_awake_first(turn, people), key=lambda person: person in speakers)
    known = _open(turn, "ring_her") or _open(turn, "visit_her")
    task = tasks.open_task(
        turn,
        known.topic if known else "ring_her",
        note=f"{', '.join(event.reasons)}: {event.text}",
        urgent=True,
        line=line,
        notice="ring_her",
        follow_up="ring_her_taken",
        slots={"contacts": turn.elders(), "source": event.source},
    )
    if event.can_be_answered:
        turn.send(event.sender, "will_ring" if line else "nobody_to_ring")
    if not known:
        _tell_family(turn, "family_worry", but=[task.owner, *(person.id for person in speakers)])
        turn.schedule("worry", turn.now + THE_HOUR, HourPassed(), urgent=True)


def _hear_unwell(turn: Turn, event: FeelsUnwell) -> None:
    turn.tell(Worry(sender=event.sender, reasons=("unwell",), source="message", text="Not so well"))


def _send_visitor(turn: Turn) -> None:
    near = could_visit(turn)
    far = [person for person in tasks.on_duty(turn) if person not in near]
    tasks.open_task(
        turn,
        "visit_her",
        urgent=True,
        ring=True,
        line=near + far,
        notice="visit_her",
        follow_up="visit_her_taken",
        slots={"home": turn.chain},
    )
    tasks.end_task(turn, tasks.task_id(turn, "ring_her"), "moot")


def _hear_answer(turn: Turn, event: Answered | AnsweredLate) -> bool:
    if event.question.topic != "task":
        return False
    if event.option == "needs_help_now":
        turn.tell(Alarm(sender=event.sender, reasons=("help",), source="person"))
    elif event.option == "no_pickup" and _open(turn, "ring_her"):
        _send_visitor(turn)
        turn.send(event.sender, "sending_visitor")
        _tell_family(turn, "family_no_pickup", but=[event.question.message.to])
    else:
        return False
    return True


def _run_out(turn: Turn, event: HourPassed) -> None:
    if _open(turn, "ring_her"):
        _send_visitor(turn)
        _tell_family(turn, "family_no_pickup", but=[])


def _hear_end(turn: Turn, event: TaskEnded) -> None:
    if event.topic in ("ring_her", "visit_her") and event.how == "done":
        turn.cancel("worry")
        who = event.by if turn.person(event.by) else ""
        _tell_family(turn, "family_worry_over", but=[event.by], who=who)


LANE = Lane(_worry, _hear_unwell, _hear_answer, _run_out, _hear_end)
