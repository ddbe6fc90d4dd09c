"""Opens an emergency, or adds to the one that is open, and tells the sender what to do."""

from datetime import timedelta

from care.emergency import alerts, ladder
from care.emergency.record import Alarm, Emergency, Report, any_open, change, current
from care.engine import questions, tasks
from care.engine.events import EventFailed
from care.engine.lane import Lane
from care.engine.turn import WRITTEN, Turn
from care.records.stay import Stay
from policy.people import Role

ADVISE_AGAIN = timedelta(minutes=1)
STILL_THERE = timedelta(minutes=30)
"""After this long, a new red flag may mean that whoever was with her has gone home."""


def _sound(turn: Turn, event: Alarm) -> None:
    if not turn.people(Role.ELDER):
        return  # a stranger's or a staff handset: `strangers` takes it
    emergency = any_open(turn)
    if emergency and emergency.drill:
        turn.save(emergency.but(outcome="drill_over", closed_at=turn.now))
        questions.withdraw(turn, emergency.id)
    if emergency is None or emergency.drill:
        _open(turn, event)
    else:
        _join(turn, emergency, event)


def _report(turn: Turn, alarm: Alarm) -> Report:
    speaker = next((person.id for person in turn.speakers(alarm.sender)), None)
    return Report(at=alarm.sender.at, by=speaker, source=alarm.source, text=alarm.text)


def _open(turn: Turn, alarm: Alarm) -> None:
    admitted = all(turn.get(Stay, elder.id) in turn.all(Stay) for elder in turn.people(Role.ELDER))
    emergency = Emergency(
        id=turn.new_id(),
        chain=turn.chain,
        opened_at=turn.now,
        next_climb=turn.now,
        alarm=alarm.but(text=""),
        reasons=alarm.reasons,
        admitted=admitted,
        ambulance="not_needed" if admitted else None,
    )
    turn.save(emergency.reported(_report(turn, alarm)))
    turn.note("emergency_opened", emergency=emergency.id, reasons=list(alarm.reasons))
    _advise(turn, alarm)
    ladder.start(turn)
    for topic in ("ring_her", "visit_her"):
        tasks.end_task(turn, tasks.task_id(turn, topic), "moot")
    questions.withdraw(turn, "check")


def _join(turn: Turn, emergency: Emergency, alarm: Alarm) -> None:
    new = [reason for reason in alarm.reasons if reason not in emergency.reasons]
    report = _report(turn, alarm)
    turn.save(emergency.reported(report).but(reasons=(*emergency.reasons, *new), fine_at=None))
    _advise(turn, alarm)
    since = emergency.with_her_since
    if since and turn.now - since > STILL_THERE and report.by != emergency.with_her:
        ambulance = "not_needed" if emergency.admitted else None
        change(turn, with_her=None, with_her_since=None, outcome_asks=0, ambulance=ambulance)
        ladder.climb_again(turn)
    elif emergency.fine_at and not emergency.taken:
        ladder.climb_again(turn)
    elif new:
        for person in alerts.audience(turn, emergency, but=report.by):
            slots = {"elder": turn.elders(), "reason": alerts.reason_for(turn, person, new[0])}
            turn.send(person, "more_danger", slots | {"source": alarm.source}, by=WRITTEN)


def _advise(turn: Turn, alarm: Alarm) -> None:
    if not alarm.can_be_answered:
        return
    emergency, sender = current(turn), alarm.sender
    last = emergency.advised.get(sender.address)
    self_harm = "self_harm" in alarm.reasons
    if last and turn.now - last < ADVISE_AGAIN and sender != turn.line and not self_harm:
        return
    change(turn, advised=emergency.advised | {sender.address: turn.now})
    speakers = turn.speakers(sender)
    others = turn.people(Role.RESPONDER, Role.FAMILY, Role.STAFF)
    anyone = any(person.reachable and person not in speakers for person in others)
    slots = {"help": "alerting" if anyone else "nobody"}
    # Until someone has joined, their number may be a slip of the pen, and a stranger's.
    if not speakers or not (speakers[0].on_board or speakers[0].role is Role.ELDER):
        entry, slots = "ambulance_only", {}
    elif alerts.is_abroad(speakers[0]):
        entry = "call_from_abroad"
        slots |= {"contacts": alerts.local_numbers(turn), "home": turn.chain}
    elif emergency.admitted and not self_harm:
        entry = "call_nurse"
    else:
        entry = "call_ambulance_and_talk" if self_harm else "call_ambulance"
        slots |= {"home": turn.chain}
    turn.send(sender, entry, slots)


def _answer_despite_failure(turn: Turn, event: EventFailed) -> None:
    if event.cry:
        turn.send(event.cry, "ambulance_only")


LANE = Lane(_sound, _answer_despite_failure)
