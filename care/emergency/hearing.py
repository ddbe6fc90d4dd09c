"""Judges each message again, now with her record, the sender's last words and any reading."""

from datetime import datetime, timedelta

from care.emergency.record import Alarm, Source, Worry
from care.engine.events import MessageReceived
from care.engine.lane import Lane
from care.engine.turn import Turn
from care.records.death import MayHaveDied, all_have_died
from care.records.medical import MedicalRecord, for_screening
from ledger.records import Record
from policy.readings import words_in
from policy.redflags import Context, Level, screen

ONE_THOUGHT = timedelta(minutes=3)
"""Two messages this close together are also read as one."""
KEPT_CHARACTERS = 300


class LastWords(Record):
    kind = "last_words"

    text: str
    at: datetime


def source_of(message: MessageReceived) -> Source:
    return "forwarded" if message.forwarded else "voice_note" if message.spoken else "message"


def _context(turn: Turn, message: MessageReceived, last: LastWords | None) -> Context:
    recent = last and not message.late and abs(message.sender.at - last.at) <= ONE_THOUGHT
    return for_screening(turn.all(MedicalRecord))._replace(
        previous=last.text if last and recent else "",
        forwarded=message.forwarded,
    )


def _hear(turn: Turn, event: MessageReceived) -> bool:
    text, id = words_in(event.text, event.reading), f"{turn.chain}:{event.sender.address}"
    context = _context(turn, event, turn.get(LastWords, id))
    verdict = screen(text, context).raised_by(event.verdict)
    if event.reading:
        verdict = verdict.raised_by(event.reading.verdict)
    if event.late:
        # Its typed words were acted on when it first came. Only a higher level is news.
        before = screen(event.text, context).raised_by(event.verdict)
        if verdict.level is before.level:
            return verdict.level is not Level.ROUTINE
    elif text:
        # Words that have raised the alarm must not raise it again beside "I am fine".
        kept = "" if verdict.level is Level.EMERGENCY else text[-KEPT_CHARACTERS:]
        turn.save(LastWords(id=id, chain=turn.chain, text=kept, at=event.sender.at))
    if verdict.level is Level.ROUTINE:
        return False
    if all_have_died(turn) and (verdict.level is Level.URGENT or "unresponsive" in verdict.reasons):
        return False  # they are telling of what has happened
    concern = Alarm if verdict.level is Level.EMERGENCY else Worry
    reasons = verdict.reasons or ("unwell",)
    turn.tell(concern(sender=event.sender, reasons=reasons, source=source_of(event), text=text))
    return True


def _hear_of_death(turn: Turn, event: MayHaveDied) -> None:
    reasons = ("unresponsive",)
    turn.tell(Alarm(sender=event.sender, reasons=reasons, source="message", text=event.text))


LANE = Lane(_hear, _hear_of_death)
