"""How an emergency ends: a person says so, everyone hears, and a hospital stay is tracked."""

from datetime import timedelta

from care.emergency import alerts, ladder
from care.emergency.record import Climb, Emergency, Ended, any_open, change
from care.engine import questions, tasks
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.questions import FREE_TEXT, Answered, QuestionExpired
from care.engine.turn import WRITTEN, Refused, Turn
from care.records.stay import Stay
from ledger.store import Ref
from policy.people import Person, Role
from policy.timings import next_waking

NAME_WITHIN = timedelta(minutes=30)
ASK_EVERY = timedelta(hours=20)
ANSWER_WITHIN = timedelta(hours=12)
HOSPITAL_CHARACTERS = 120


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


def _chase(turn: Turn, event: Climb) -> None:
    """Someone is with her. It stays open until they, or anyone else, say how it ended."""
    emergency = any_open(turn)
    if emergency is None or emergency.with_her is None:
        return
    asks = change(turn, outcome_asks=emergency.outcome_asks + 1).outcome_asks
    others = [emergency.in_charge or next((p.id for p in turn.people(Role.FAMILY)), None)]
    for id in dict.fromkeys([emergency.with_her, *(others if asks > 1 else [])]):
        if (person := turn.person(id)) and id not in emergency.declined:
            alerts.prompt(turn, person, ring=asks == 2 and id == emergency.with_her)
    if asks == 3:
        tasks.open_task(turn, "no_outcome", urgent=True)
    wait = ladder.spaced(turn.service.timings.ask_outcome, asks, timedelta(hours=4))
    ladder.set_climb(turn, turn.now + wait)


def _end(turn: Turn, event: Ended) -> None:
    emergency = any_open(turn)
    if emergency is None or emergency.id != event.emergency:
        if event.session:
            raise Refused("That emergency has already ended.")
        return
    turn.save(emergency.but(outcome=event.outcome, outcome_by=event.by, closed_at=turn.now))
    for timer in ladder.TIMERS:
        turn.cancel(timer)
    questions.withdraw(turn, emergency.id)
    for topic in ("no_outcome", "nobody_to_alert"):
        tasks.end_task(turn, tasks.task_id(turn, topic), "moot")
    if emergency.drill:
        return
    teller = turn.person(event.by)
    asking = event.outcome == "at_hospital" and not emergency.admitted
    slots = {"who": event.by or "", "outcome": event.outcome}
    hearers = alerts.audience(turn, emergency, but=event.by)
    for person in hearers + ([teller] if teller and not asking else []):
        turn.send(person, "outcome", slots | {"elder": turn.elders()})
    if asker := alerts.elder_who_asked(turn, emergency):
        turn.send(asker, "outcome_for_elder", slots, by=WRITTEN)
    if asking:
        _ask_which_hospital(turn, emergency, teller)
    elif event.outcome == "safe_at_home":
        for stay in turn.all(Stay) if emergency.admitted else ():
            _end_stay(turn, stay)


def _ask_which_hospital(turn: Turn, emergency: Emergency, teller: Person | None) -> None:
    near = teller.id if teller and not alerts.is_far(teller) else None
    held = {"companion": emergency.with_her or near, "alerted": list(emergency.alerted)}
    elders = turn.people(Role.ELDER)
    if len(elders) == 1:
        _begin_stay(turn, elders[0].id, emergency.with_her or near, None)
    if teller is None:
        tasks.open_task(turn, "which_hospital")
        return
    questions.ask(
        turn,
        teller,
        "which_hospital",
        {"elder": turn.elders()},
        topic="which_hospital",
        about=emergency.id,
        lasts=NAME_WITHIN,
        also=(FREE_TEXT,),
        held=held,
    )


def _hear_answer(turn: Turn, event: Answered) -> None:
    question, held = event.question, event.question.held or {}
    teller = turn.person(question.message.to)
    if question.topic == "which_hospital" and teller:
        hospital = " ".join(event.text.split())[:HOSPITAL_CHARACTERS]
        turn.tell(HospitalNamed(emergency=question.about, hospital=hospital, by=teller.id))
        elders = {elder.id: elder.name for elder in turn.people(Role.ELDER)}
        if len(elders) > 1:
            questions.ask(
                turn,
                teller,
                "who_is_admitted",
                {"choices": ",".join(elders)},
                topic="who_is_admitted",
                about=question.about,
                lasts=ANSWER_WITHIN,
                names=elders,
                held=held | {"hospital": hospital},
            )
    elif question.topic == "who_is_admitted":
        _begin_stay(turn, event.option, held["companion"], held["hospital"])
        turn.send(event.sender, "choice_noted")
    elif question.topic == "still_admitted" and (stay := turn.get(Stay, held["elder"])):
        if event.option == "at_hospital":
            _ask_tomorrow(turn, stay)
        else:
            _end_stay(turn, stay)
        turn.send(event.sender, "choice_noted")


def _name_hospital(turn: Turn, event: HospitalNamed) -> None:
    if emergency := turn.get(Emergency, event.emergency):
        turn.save(emergency.but(hospital=event.hospital))
        slots = {"elder": turn.elders(), "who": event.by, "hospital": event.hospital}
        for id in dict.fromkeys((*emergency.alerted, event.by)):
            if person := turn.person(id):
                turn.send(person, "hospital_named", slots, by=WRITTEN)
    for stay in turn.all(Stay):
        if stay.hospital is None:
            turn.save(stay.but(hospital=event.hospital))


def _hear_silence(turn: Turn, event: QuestionExpired) -> None:
    question = event.question
    if question.topic == "which_hospital":
        tasks.open_task(turn, "which_hospital")
    elif question.topic == "still_admitted":
        # Not knowing where she is, we had better wake her neighbours than not.
        if stay := turn.get(Stay, (question.held or {})["elder"]):
            _end_stay(turn, stay)


def _begin_stay(turn: Turn, elder: str, companion: str | None, hospital: str | None) -> None:
    stay = Stay(id=elder, chain=turn.chain, since=turn.now, companion=companion, hospital=hospital)
    _ask_tomorrow(turn, turn.save(stay))


def _end_stay(turn: Turn, stay: Stay) -> None:
    turn.save(stay.but(ended_at=turn.now))
    turn.cancel(f"stay:{stay.id}")
    turn.note("stay_ended", elder=stay.id)


def _informant(turn: Turn, stay: Stay) -> Person | None:
    people = [*turn.people(Role.FAMILY), turn.person(stay.companion)]
    return next((person for person in people if person and person.reachable), None)


def _ask_tomorrow(turn: Turn, stay: Stay) -> None:
    due, informant = turn.now + ASK_EVERY, _informant(turn, stay)
    due = next_waking(due, informant.zone) if informant else due
    turn.schedule(f"stay:{stay.id}", due, AskStillAdmitted(elder=stay.id))


def _ask_still_admitted(turn: Turn, event: AskStillAdmitted) -> None:
    stay = turn.get(Stay, event.elder)
    if stay is None:
        return
    if (informant := _informant(turn, stay)) is None:
        _end_stay(turn, stay)
        return
    questions.ask(
        turn,
        informant,
        "still_admitted",
        {"elder": stay.id},
        topic="still_admitted",
        about=f"stay:{stay.id}",
        lasts=ANSWER_WITHIN,
        by=WRITTEN,
        held={"elder": stay.id},
    )


LANE = Lane(_chase, _end, _hear_answer, _name_hospital, _hear_silence, _ask_still_admitted)
