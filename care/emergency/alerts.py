"""Who is told what in an emergency, and what each of them is asked."""

from datetime import timedelta

from care.emergency.record import Emergency, change, current, plus
from care.engine import grants, questions
from care.engine.turn import WRITTEN, Slots, Turn
from care.records.stay import Stay
from policy.conditions.messages import WITHHELD
from policy.handsets import Sender, in_india
from policy.people import Person, Purpose, Role
from policy.timings import minutes

TOPIC = "emergency"
BRIEF = "brief"
"""The scope of a grant to the arrival brief."""
BRIEF_LASTS = timedelta(hours=48)
QUESTION_LASTS = timedelta(days=3)

WORDS = (
    "going",
    "cant",
    "with_her",
    "take_charge",
    "ambulance_called",
    "not_needed",
    "at_hospital",
    "safe_at_home",
    "false_alarm",
)
"""Understood from anyone at any time, whatever they were last asked."""


def is_abroad(person: Person) -> bool:
    indian_time = person.timezone in ("Asia/Kolkata", "Asia/Calcutta")
    return not (indian_time and in_india(person.phone or "+91"))


def is_far(person: Person) -> bool:
    return person.role is Role.STAFF or (person.role is Role.FAMILY and is_abroad(person))


def nearby(turn: Turn, emergency: Emergency) -> list[Person]:
    """Who could be beside her soonest. While she is in hospital, that is not her neighbours."""
    companions = [person for stay in turn.all(Stay) if (person := turn.person(stay.companion))]
    if emergency.admitted:
        return companions
    responders = turn.people(Role.RESPONDER)
    return [person for person in responders if (person.away_until or turn.now) <= turn.now]


def local_numbers(turn: Turn) -> str:
    """Her own number, and those of responders who have agreed to be one."""
    responders = [person for person in turn.people(Role.RESPONDER) if person.reachable]
    return ",".join(person.id for person in responders[:3] + turn.people(Role.ELDER))


def calls_held(turn: Turn, emergency: Emergency) -> bool:
    hold = minutes(turn.service.timings.fine_holds_calls)
    return emergency.fine_at is not None and turn.now < emergency.fine_at + hold


def reason_for(turn: Turn, person: Person, reason: str) -> str:
    allowed = all(elder.allows(Purpose.REASON_TO_RESPONDERS) for elder in turn.people(Role.ELDER))
    return reason if allowed or person.role is not Role.RESPONDER else WITHHELD


def ask(
    turn: Turn, to: Person | Sender, entry: str, slots: Slots | None = None, ring: bool = False
) -> None:
    emergency = current(turn)
    held = calls_held(turn, emergency)
    questions.ask(
        turn,
        to,
        entry,
        slots,
        topic=TOPIC,
        about=emergency.id,
        lasts=QUESTION_LASTS,
        by=WRITTEN if held else None,
        ring=ring and not held,
        also=WORDS if isinstance(to, Person) else (*WORDS, "im_fine"),
    )


def alert(turn: Turn, person: Person, *, ring: bool) -> None:
    emergency = current(turn)
    ask(turn, person, *_alert_for(turn, emergency, person), ring=ring)
    if emergency.pin and person.id not in emergency.alerted:
        share_pin(turn, person)
    rang = ring and not calls_held(turn, emergency)
    change(
        turn,
        alerted=plus(emergency.alerted, person.id),
        rang=plus(emergency.rang, person.id) if rang else emergency.rang,
    )


def _alert_for(turn: Turn, emergency: Emergency, person: Person) -> tuple[str, Slots]:
    slots, alarm = {"elder": turn.elders()}, emergency.alarm
    if alarm is None:
        return "alert_drill", slots
    slots |= {
        "mark": "again" if emergency.rung >= 2 else "first",
        "reason": reason_for(turn, person, emergency.reasons[0]),
        "source": alarm.source,
    }
    if emergency.admitted and not is_far(person):
        return "alert_hospital", slots
    if person.role is Role.RESPONDER:
        return "alert_responder", slots | {"home": turn.chain}
    slots |= {"time": emergency.opened_at.isoformat(), "link": _brief(turn, person)}
    if emergency.admitted:
        return "alert_hospital_far", slots
    slots |= {"home": turn.chain, "contacts": local_numbers(turn)}
    return "alert_far" if is_far(person) else "alert_family", slots


def _brief(turn: Turn, person: Person) -> str:
    """The same link in each alert, while it has plenty of time left."""
    emergency = current(turn)
    grant = emergency.links.get(person.id)
    if not (grant and grant.is_for(person) and grant.good(turn.now + BRIEF_LASTS / 2)):
        grant = grants.issue(turn, BRIEF, BRIEF_LASTS, subject=emergency.id, holder=person)
        change(turn, links=emergency.links | {person.id: grant})
    return grant.id


def prompt(turn: Turn, person: Person, ring: bool = False) -> None:
    """Ask the one thing that we most need to know from this person."""
    emergency, slots = current(turn), {"elder": turn.elders()}
    responsible = person.id in (emergency.with_her, emergency.in_charge)
    if person.id in emergency.going and emergency.admitted:
        ask(turn, person, "ask_arrived", slots, ring)
    elif person.id in emergency.going:
        ask(turn, person, "thanks_going", slots | {"home": turn.chain}, ring)
    elif responsible and emergency.ambulance is None:
        ask(
            turn, person, "ask_ambulance_far" if is_abroad(person) else "ask_ambulance", slots, ring
        )
    elif responsible or emergency.with_her:
        ask(turn, person, "ask_outcome", slots, ring)
    else:
        alert(turn, person, ring=ring)


def audience(turn: Turn, emergency: Emergency, but: str | None = None) -> list[Person]:
    return [person for id in emergency.alerted if id != but and (person := turn.person(id))]


def tell_everyone(turn: Turn, who: Person, news: str) -> None:
    """Everyone who was alerted, and she herself if it was she who asked for help."""
    emergency, slots = current(turn), {"who": who.id, "news": news}
    for person in audience(turn, emergency, but=who.id):
        turn.send(person, "news", slots | {"elder": turn.elders()}, by=WRITTEN)
    if (asker := elder_who_asked(turn, emergency)) and asker.address != who.phone:
        turn.send(asker, "news_for_elder", slots, by=WRITTEN)


def elder_who_asked(turn: Turn, emergency: Emergency) -> Sender | None:
    sender = emergency.alarm.sender if emergency.alarm else None
    speakers = turn.speakers(sender) if sender else []
    return sender if speakers and speakers[0].role is Role.ELDER else None


def share_pin(turn: Turn, person: Person) -> None:
    emergency = current(turn)
    if emergency.pin and person.id != emergency.pin_by and not is_far(person):
        slots = {"who": emergency.pin_by or "", "elder": turn.elders(), "pin": str(emergency.pin)}
        turn.send(person, "pin_shared", slots, by=WRITTEN)
