"""Set-up, one question at a time. What to ask comes from the records, so it resumes anywhere."""

from datetime import datetime, timedelta

from care.engine import questions
from care.engine.events import Card, MessageReceived
from care.engine.lane import Lane
from care.engine.questions import ACCOUNT, Answered, Question, QuestionExpired
from care.engine.turn import Slots, Turn
from care.households import calling, circle, contacts, history
from care.households.matching import name_key
from care.records.home import Home
from care.records.medical import MedicalRecord, adding
from ledger.records import Value
from policy.handsets import Sender
from policy.limits import ADDRESS_CHARACTERS
from policy.people import Household, Person, Role

SETUP, DETAIL, ADDING, DOUBT = "setup", "setup_detail", "setup_person", "setup_doubt"
MEDICAL = ("allergies", "medicines", "conditions")
SOURCE = "set-up"
LASTS = timedelta(hours=1)
"""After this, what they write is more likely to be about something else."""

_DETAILS = ("own_name", "address", "insurer", *MEDICAL)
_WORDS = {"insurer": ("no_policy",), "her_number": ("no_phone",)}


class Place(Value):
    """Where someone is in set-up. It waits in their open question."""

    step: str = ""
    """A `detail` label and, if it is medical, a colon and the elder's id."""
    passed: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None
    """The steps that they asked for. If None, whatever is missing."""
    filed: tuple[str, datetime] | None = None
    """The last answer's step and time, for UNDO."""
    role: Role | None = None
    name: str | None = None
    phone: str | None = None
    cards: tuple[Card, ...] = ()
    """Shared, and waiting their turn."""
    message: MessageReceived | None = None
    """An answer that may be a call for help."""

    @staticmethod
    def of(question: Question) -> "Place":
        return Place.model_validate(question.held)


def _home(turn: Turn) -> Home:
    return turn.get(Home, turn.chain) or Home(id=turn.chain, chain=turn.chain)


def _record(turn: Turn, elder: str) -> MedicalRecord:
    return turn.get(MedicalRecord, elder) or MedicalRecord(id=elder, chain=turn.chain)


def _wanted(turn: Turn, speaker: Person) -> list[str]:
    elders, home = turn.people(Role.ELDER), _home(turn)
    steps = {"own_name": speaker.name == speaker.phone, "elder": not elders}
    if elders:
        steps["address"] = not any(each.address for each in turn.all(Household))
        steps["responder"] = not turn.people(Role.RESPONDER)
        steps["family"] = len(turn.people(Role.FAMILY)) < 2
        for elder in elders:
            record = _record(turn, elder.id)
            steps |= {f"{part}:{elder.id}": getattr(record, part) is None for part in MEDICAL}
        steps["insurer"] = not (home.insurer or home.uninsured)
    return [step for step, wanted in steps.items() if wanted]


def put(
    turn: Turn, to: Sender, place: Place, entry: str, slots: Slots, topic: str, *also: str
) -> None:
    # No later question may take the place of one whose silence raises the alarm.
    about, lasts = (DOUBT, history.WAIT) if topic == DOUBT else (SETUP, LASTS)
    held = place.model_dump(mode="json")
    questions.ask(
        turn,
        to,
        entry,
        slots,
        topic=topic,
        about=about,
        lasts=lasts,
        also=also,
        held=held,
        aside=topic != DOUBT,
    )


def ask(turn: Turn, to: Sender, place: Place, lead: str) -> None:
    detail, _, elder = place.step.partition(":")
    slots = {"lead": lead, "detail": detail} | ({"elder": elder} if elder else {})
    entry, topic = (
        "ask_medical" if elder else "ask_detail",
        DETAIL if detail in _DETAILS else ADDING,
    )
    put(turn, to, place, entry, slots, topic, ACCOUNT, "undo", *_WORDS.get(detail, ()))


def go_on(turn: Turn, sender: Sender, place: Place, lead: str) -> None:
    speaker = circle.speaker(turn, sender)
    if speaker is None:
        return
    passed = (*place.passed, place.step)
    wanted = _wanted(turn, speaker) if place.only is None else place.only
    if step := next((step for step in wanted if step not in passed), None):
        ask(turn, sender, Place(step=step, passed=passed, only=place.only, filed=place.filed), lead)
        return
    if circle.in_charge(turn, speaker):
        last = lead if lead.endswith("invited") else "saved" if lead == "noted" else "finished"
        turn.send(sender, "setup_summary", {"lead": last, "missing": circle.gaps(turn)})
    if "own_name" in passed:  # they have just joined
        calling.offer(turn, sender)


def begin(turn: Turn, sender: Sender, only: tuple[str, ...] | None = None) -> None:
    go_on(turn, sender, Place(only=only), "begin" if only is None else "next")


def undo(turn: Turn, sender: Sender, place: Place) -> None:
    step, at = place.filed or (place.step, None)
    part, _, elder = step.partition(":")
    if elder and turn.get(Person, elder):
        record = _record(turn, elder)
        kept = tuple(fact for fact in getattr(record, part) or () if fact.at != at)
        turn.save(record.but(**{part: kept or None}))
    ask(turn, sender, place.but(step=step, filed=None), "again")


def _file(turn: Turn, speaker: Person, step: str, text: str) -> bool:
    """An empty text means that there is none. Returns whether it could be read."""
    part, _, elder = step.partition(":")
    if elder:
        record, stated = _record(turn, elder), history.facts_in(text)
        if turn.get(Person, elder):
            turn.save(record.but(**{part: adding(getattr(record, part), stated, SOURCE, turn.now)}))
        return True
    if part == "address":
        address = ", ".join(filter(None, (line.strip(" ,") for line in text.splitlines())))
        fits = len(address) <= ADDRESS_CHARACTERS and len(address.split()) > 1
        for household in turn.all(Household) if fits else ():
            turn.save(household.but(address=address))
        return fits
    name = contacts.name_in(contacts.without_preamble(text))
    if part == "insurer" and (name or not text):
        turn.save(_home(turn).but(insurer=name, uninsured=not text))
        return True
    taken = {name_key(person.name) for person in turn.all(Person) if person.id != speaker.id}
    if part == "own_name" and name and name_key(name) not in taken:
        turn.save(speaker.but(name=name))
        return True
    return False


def _take(turn: Turn, sender: Sender, speaker: Person, place: Place, text: str) -> None:
    if _file(turn, speaker, place.step, text):
        turn.note("detail_filed", detail=place.step, by=speaker.id)
        go_on(turn, sender, place.but(filed=(place.step, turn.now)), "noted")
    else:
        ask(turn, sender, place, "unreadable")


def _hear_danger(turn: Turn, event: Answered) -> bool:
    """Whatever takes a whole message hands a red flag on, unless it may well be her history."""
    question, message = event.question, event.message
    if message is None or not (verdict := history.danger(turn, message)):
        return False
    is_medical = question.message.entry == "ask_medical"
    if is_medical and history.may_be_past(message, verdict, question.asked_at):
        place = Place.of(question).but(message=message)
        put(turn, event.sender, place, "is_it_now", {}, DOUBT)
    else:
        turn.tell(message.but(verdict=verdict))
    return True


def _hear_answer(turn: Turn, event: Answered) -> None:
    if event.question.topic not in (DETAIL, DOUBT):
        return
    place, sender = Place.of(event.question), event.sender
    speaker, message = circle.speaker(turn, sender), event.message or place.message
    if message and event.option == "happening_now":
        turn.tell(message)
    elif speaker is None or not (circle.in_charge(turn, speaker) or place.step == "own_name"):
        turn.send(sender, "not_done", {"why": "not_in_charge"})
    elif event.option == "undo":
        undo(turn, sender, place)
    elif event.option in ("none_known", "no_policy"):
        _take(turn, sender, speaker, place, "")
    elif message is None:
        go_on(turn, sender, place, "next")
    elif message.pin and place.step == "address":
        turn.save(_home(turn).but(location=message.pin))
        ask(turn, sender, place, "pinned")
    elif message.pin:
        ask(turn, sender, place, "again")
    else:
        _take(turn, sender, speaker, place.but(message=None), message.text)


def _hear_silence(turn: Turn, event: QuestionExpired) -> None:
    question = event.question
    if question.about not in (SETUP, DOUBT):
        return
    place, sender = Place.of(question), question.message.answers
    if question.topic == DOUBT and place.message:
        turn.tell(place.message)
    elif sender and place.only is None:
        turn.send(sender, "setup_summary", {"lead": "paused", "missing": circle.gaps(turn)})
        if "own_name" in (*place.passed, place.step):
            calling.offer(turn, sender)


LANE = Lane(_hear_danger, _hear_answer, _hear_silence)
