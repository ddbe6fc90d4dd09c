"""Tracks where she is after "at hospital", so that the next alarm wakes the right people."""

import re
from collections.abc import Collection
from datetime import timedelta

from care.emergency import ladder
from care.emergency.record import Emergency, Ended, change, real
from care.engine import questions, tasks
from care.engine.events import Event, MessageReceived
from care.engine.lane import Lane
from care.engine.questions import FREE_TEXT, Answered, Question, QuestionExpired
from care.engine.tasks import Task
from care.engine.turn import WRITTEN, Turn
from care.records import stay as stays
from care.records.bill import BillRead
from care.records.death import Died
from care.records.nearness import is_far
from care.records.stay import (
    HOSPITAL_CHARACTERS,
    Admitted,
    Discharged,
    SeenThere,
    Stay,
    StayUpdated,
)
from ledger.store import Ref
from policy import phrases
from policy.bedside import TREATING_TEAM
from policy.bills import Debt
from policy.people import Person, Role
from policy.timings import next_waking

NAME_WITHIN = timedelta(minutes=30)
ASK_EVERY = timedelta(hours=20)
ANSWER_WITHIN = timedelta(hours=12)
TAKE_UP_WITHIN = timedelta(days=3)

_OF_HER = re.compile(r"\bs?he\b|discharge|chutti|छुट्टी|டிஸ்சார்ஜ்", re.IGNORECASE)


class AskStillAdmitted(Event):
    kind = "ask_still_admitted"

    elder: str


class HospitalNamed(Event):
    kind = "hospital_named"

    emergency: str
    hospital: str
    by: str

    def needs(self) -> tuple[Ref, ...]:
        return (Emergency.named(self.emergency),)


def admit(turn: Turn, emergency: Emergency, teller: Person | None) -> None:
    companion = emergency.with_her or (teller.id if teller and not is_far(teller) else None)
    if stay := next((s for s in stays.ongoing(turn) if s.since >= emergency.opened_at), None):
        # It was word of her admission that ended the emergency.
        stays.admit(turn, stay.elder, companion=companion)
        _find_hospital(turn, stay)
        return
    if len(elders := turn.people(Role.ELDER)) == 1:
        by = teller.id if teller else None
        stays.admit(turn, elders[0].id, by=by, companion=companion, afresh=True)
    if teller is None:
        tasks.open_task(turn, "which_hospital")
        return
    _ask_which(turn, teller, emergency.elders, emergency.id, companion)


def _ask_which(turn: Turn, person: Person, elders: str, about: str, companion: str | None) -> None:
    questions.ask(
        turn,
        person,
        "which_hospital",
        {"elder": elders},
        topic="which_hospital",
        about=about,
        lasts=NAME_WITHIN,
        also=("dont_know", FREE_TEXT),
        held={"companion": companion},
    )


def discharge(turn: Turn, elders: Collection[str], by: str | None = None) -> None:
    for elder in elders:
        stays.discharge(turn, elder, by=by)


def _hear_admission(turn: Turn, event: Admitted) -> None:
    """From the bedside, it may come before anyone has said how the emergency ended."""
    emergency, stay = real(turn), turn.get(Stay, event.stay)
    if emergency and not emergency.admitted and event.elder in emergency.elders.split(","):
        change(turn, hospital=event.hospital)
        turn.tell(
            Ended(emergency=emergency.id, outcome="at_hospital", by=event.by or TREATING_TEAM)
        )
    elif stay:
        _find_hospital(turn, stay)


def _hear_death(turn: Turn, event: Died) -> None:
    if stay := stays.current_stay(turn, event.elder):
        stays.close(turn, stay, "died")
        questions.withdraw(turn, stay.id)


def _find_hospital(turn: Turn, stay: Stay) -> None:
    asked = any(question.topic == "which_hospital" for question in turn.all(Question))
    if stay.hospital or asked or turn.get(Task, tasks.task_id(turn, "which_hospital")):
        return
    people = [turn.person(stay.companion), *turn.people(Role.FAMILY)]
    if person := next((person for person in people if person and person.reachable), None):
        _ask_which(turn, person, stay.elder, stay.id, stay.companion)
    else:
        tasks.open_task(turn, "which_hospital")


def _keep_track(turn: Turn, event: Admitted | Discharged | StayUpdated | SeenThere) -> None:
    """Whoever brought the news, it is a day before we need ask again."""
    questions.withdraw(turn, f"stay:{event.elder}")
    if stay := stays.current_stay(turn, event.elder):
        _ask_tomorrow(turn, stay)
    else:
        turn.cancel(f"stay:{event.elder}")


def _hear_bill(turn: Turn, event: BillRead) -> None:
    debt = turn.get(Debt, event.debt)
    if debt and debt.stay and debt.bill.stage == "interim":
        if turn.now.date() - debt.bill.day <= stays.SLACK:
            turn.tell(SeenThere(elder=debt.elder))


def _take_up(turn: Turn, event: SeenThere) -> None:
    """Long after a lapse it may be a doctor at home, where her neighbours must still be woken."""
    stay = stays.latest_stay(turn, event.elder)
    if (
        stay
        and stay.ending == "lapsed"
        and turn.now - (stay.ended_at or turn.now) <= TAKE_UP_WITHIN
    ):
        stays.admit(turn, event.elder)


def _hear_answer(turn: Turn, event: Answered) -> None:
    question, held = event.question, event.question.held or {}
    teller = turn.person(question.message.to)
    if question.topic == "which_hospital" and teller:
        _hear_name(turn, event, teller)
    elif question.topic == "who_is_admitted":
        by, companion = question.message.to, held["companion"]
        stays.admit(turn, event.option, held["hospital"], by=by, companion=companion, afresh=True)
        turn.send(event.sender, "choice_noted")
    elif question.topic == "still_admitted" and (stay := stays.current_stay(turn, held["elder"])):
        if event.option == "at_hospital":
            _ask_tomorrow(turn, stay)
        else:
            stays.discharge(turn, stay.elder, by=question.message.to)
        turn.send(event.sender, "choice_noted")


def _hear_name(turn: Turn, event: Answered, teller: Person) -> None:
    hospital = " ".join(event.text.split())[:HOSPITAL_CHARACTERS] or None
    if hospital:
        turn.tell(HospitalNamed(emergency=event.question.about, hospital=hospital, by=teller.id))
    else:
        tasks.open_task(turn, "which_hospital")
        turn.send(event.sender, "choice_noted")
    elders = {elder.id: elder.name for elder in turn.people(Role.ELDER)}
    if len(elders) > 1 and not turn.get(Stay, event.question.about):
        questions.ask(
            turn,
            teller,
            "who_is_admitted",
            {"choices": ",".join(elders)},
            topic="who_is_admitted",
            about=event.question.about,
            lasts=ANSWER_WITHIN,
            names=elders,
            held=(event.question.held or {}) | {"hospital": hospital},
        )


def _name_hospital(turn: Turn, event: HospitalNamed) -> None:
    if emergency := turn.get(Emergency, event.emergency):
        turn.save(emergency.but(hospital=event.hospital))
        slots = {"elder": emergency.elders, "who": event.by, "hospital": event.hospital}
        for id in emergency.alerted:
            if id != event.by and (person := turn.person(id)):
                turn.send(person, "hospital_named", slots, by=WRITTEN)
    if teller := turn.person(event.by):
        turn.send(teller, "hospital_noted", by=WRITTEN)
    for stay in stays.ongoing(turn):
        stays.admit(turn, stay.elder, event.hospital, by=event.by)


def _hear_she_is_home(turn: Turn, event: MessageReceived) -> bool:
    """A discharge ends the ward's line and starts a claim, so "I am home" must be her own."""
    admitted, speakers = [stay.elder for stay in stays.ongoing(turn)], turn.speakers(event.sender)
    if not (admitted and any(person.on_board for person in speakers)) or event.late:
        return False
    ways = {option: phrases.ways_to_say(option) for option in ("back_home", "safe_at_home")}
    said, emergency = phrases.named(event.text, ways), real(turn)
    if not said or (emergency and not (emergency.admitted and speakers[0].role is Role.ELDER)):
        return False
    home = [person.id for person in speakers if person.id in admitted]
    if not (home or emergency or (len(admitted) == 1 and _OF_HER.search(event.text))):
        for elder in admitted:
            _ask_where(turn, speakers[0], elder)
        return True
    discharge(turn, home or admitted, speakers[0].id)
    if emergency:
        change(turn, admitted=False, ambulance=None, with_her=None, with_her_since=None)
        turn.send(event.sender, "call_ambulance", {"home": turn.chain, "help": "alerting"})
        ladder.climb_again(turn)
    else:
        turn.send(event.sender, "welcome_home")
    return True


def _hear_silence(turn: Turn, event: QuestionExpired) -> None:
    if event.question.topic == "which_hospital":
        tasks.open_task(turn, "which_hospital")
    elif event.question.topic == "still_admitted":
        # Not knowing where she is, we had better wake her neighbours than not.
        held = event.question.held or {}
        if not held.get("in_passing") and (stay := stays.current_stay(turn, held["elder"])):
            stays.close(turn, stay, "lapsed")


def _informant(turn: Turn, stay: Stay) -> Person | None:
    people = [*turn.people(Role.FAMILY), turn.person(stay.companion)]
    return next((person for person in people if person and person.reachable), None)


def _ask_tomorrow(turn: Turn, stay: Stay) -> None:
    due, informant = turn.now + ASK_EVERY, _informant(turn, stay)
    due = next_waking(due, informant.zone) if informant else due
    turn.schedule(f"stay:{stay.elder}", due, AskStillAdmitted(elder=stay.elder))


def _ask_still_admitted(turn: Turn, event: AskStillAdmitted) -> None:
    if (stay := stays.current_stay(turn, event.elder)) is None:
        return
    if (elder := turn.person(stay.elder)) and elder.reported_dead:
        _ask_tomorrow(turn, stay)  # nobody is asked where she is until a person has found out
        return
    if (informant := _informant(turn, stay)) is None:
        stays.close(turn, stay, "lapsed")
        return
    _ask_where(turn, informant, stay.elder, daily=True)


def _ask_where(turn: Turn, person: Person, elder: str, daily: bool = False) -> None:
    questions.ask(
        turn,
        person,
        "still_admitted",
        {"elder": elder},
        topic="still_admitted",
        about=f"stay:{elder}",
        lasts=ANSWER_WITHIN,
        by=WRITTEN,
        held={"elder": elder, "in_passing": not daily},
    )


LANE = Lane(
    _hear_answer,
    _name_hospital,
    _hear_she_is_home,
    _hear_silence,
    _ask_still_admitted,
    _hear_admission,
    _hear_death,
    _hear_bill,
    _take_up,
    _keep_track,
    stays.put_away,
)
