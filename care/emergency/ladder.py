"""The ladder: whom to try next, and when. An open emergency always has its `climb` timer set."""

from datetime import datetime, timedelta

from care.emergency import alerts
from care.emergency.record import Climb, Emergency, any_open, change, current, less, plus
from care.engine import tasks
from care.engine.effects import Undelivered
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Turn
from policy.people import Person, Role
from policy.timings import Timings, minutes

TIMERS = ("climb", "ring_staff", "ask_ambulance")
NEXT_RESPONDERS, EVERYONE_AGAIN, RING_STAFF = 1, 2, 3
LONGEST_GAP = timedelta(hours=1)


class RingStaff(Event):
    kind = "ring_staff"

    place: int


class AskAmbulance(Event):
    kind = "ask_ambulance"

    asked: int = 0


def set_climb(turn: Turn, due: datetime) -> None:
    change(turn, next_climb=due)
    turn.schedule("climb", due, Climb(), urgent=True)


def spaced(first: float, times: int, longest: timedelta = LONGEST_GAP) -> timedelta:
    """A wait that grows with each repeat, or people would block the number."""
    return min(minutes(first) * 1.5 ** min(times, 20), max(longest, minutes(first)))


def _gap_after(rung: int, timings: Timings) -> timedelta:
    marks = (0, timings.next_responders, timings.everyone_again, timings.ring_staff)
    if rung < RING_STAFF:
        return minutes(marks[rung + 1] - marks[rung])
    return spaced(timings.repeat, rung - RING_STAFF)


def _willing(emergency: Emergency, people: list[Person]) -> list[Person]:
    """Nobody who has declined is rung again, nor anyone who is already dealing with it."""
    done = emergency.answered if emergency.drill else (*emergency.declined, emergency.in_charge)
    return [person for person in people if person.id not in done]


def _groups(turn: Turn) -> tuple[list[Person], list[Person], list[Person]]:
    """Those nearby, the rest of the family, and the staff."""
    emergency = current(turn)
    near = alerts.nearby(turn, emergency)
    family = [person for person in turn.people(Role.FAMILY) if person not in near]
    staff = [] if emergency.drill else turn.people(Role.STAFF)
    return _willing(emergency, near), _willing(emergency, family), _willing(emergency, staff)


def start(turn: Turn) -> None:
    emergency, (near, family, staff) = current(turn), _groups(turn)
    # Whoever raised the alarm may be on the phone to the ambulance, so is not rung yet.
    raised_by = turn.speakers(emergency.alarm.sender) if emergency.alarm else []
    first = [person for person in near if person not in raised_by][:1]
    first = first or [person for person in family if person not in raised_by] or staff[:1]
    for person in first:
        alerts.alert(turn, person, ring=True)
    for person in [*(person for person in near if person in raised_by), *family, *staff]:
        if person not in first:
            alerts.alert(turn, person, ring=False)
    if not (near or family or staff or emergency.drill):
        tasks.open_task(turn, "nobody_to_alert", urgent=True)
    set_climb(turn, turn.now + _gap_after(0, turn.service.timings))
    _ask_ambulance_later(turn, 0)


def _step(turn: Turn, rung: int) -> None:
    emergency, (near, family, staff) = change(turn, rung=rung), _groups(turn)
    if rung == NEXT_RESPONDERS:
        ringing = [person for person in near + family if person.id not in emergency.rang]
    else:
        ringing = [] if rung == RING_STAFF else near + family
    for person in ringing:
        alerts.alert(turn, person, ring=True)
    if rung == EVERYONE_AGAIN:
        for person in staff:
            alerts.alert(turn, person, ring=False)
    if rung >= EVERYONE_AGAIN and (leader := turn.person(emergency.in_charge)):
        turn.send(
            leader,
            "nobody_there_yet",
            {"elder": turn.elders(), "contacts": alerts.local_numbers(turn)},
        )
    if rung >= RING_STAFF:
        _ring_staff(turn, RingStaff(place=0))
        for person in near + family if rung == RING_STAFF and not staff else ():
            alerts.alert(turn, person, ring=True)
    set_climb(turn, turn.now + _gap_after(rung, turn.service.timings))


def climb_again(turn: Turn) -> None:
    """Whoever had it no longer does."""
    change(turn, going=())
    _step(turn, EVERYONE_AGAIN)
    _ask_ambulance_later(turn, 0)


def widen(turn: Turn) -> None:
    """Someone is out of reach or cannot go, so the next in line is rung without waiting."""
    emergency = current(turn)
    if emergency.taken:
        return
    tried = emergency.alerted if alerts.calls_held(turn, emergency) else emergency.rang
    near, family, staff = (
        [person for person in group if person.id not in tried] for group in _groups(turn)
    )
    for person in near[:1] or family or staff[:1]:
        alerts.alert(turn, person, ring=True)


def _climb(turn: Turn, event: Climb) -> None:
    emergency = any_open(turn)
    if emergency is None or emergency.with_her:
        return  # `outcome` keeps the timer going from there
    if emergency.fine_at and alerts.calls_held(turn, emergency):
        set_climb(turn, emergency.fine_at + minutes(turn.service.timings.fine_holds_calls))
    elif emergency.going:
        turn.note("nobody_arrived", going=list(emergency.going))
        climb_again(turn)
    else:
        _step(turn, emergency.rung + 1)


def _ring_staff(turn: Turn, event: RingStaff) -> None:
    emergency, staff = any_open(turn), turn.people(Role.STAFF)
    if emergency is None or emergency.taken:
        return
    place = event.place
    if not alerts.calls_held(turn, emergency):
        person = next(iter(_willing(emergency, staff[place:])), None)
        if person is None:
            return
        alerts.alert(turn, person, ring=True)
        place = staff.index(person) + 1
    # Once one of the staff has it, the others are left to sleep.
    if not any(person.id == emergency.in_charge for person in staff):
        due = turn.now + minutes(turn.service.timings.next_staff)
        turn.schedule("ring_staff", due, RingStaff(place=place), urgent=True)


def _ask_ambulance_later(turn: Turn, asked: int) -> None:
    emergency = current(turn)
    if emergency.ambulance is None and not emergency.drill:
        wait = spaced(turn.service.timings.ask_ambulance, asked, LONGEST_GAP / 2)
        turn.schedule("ask_ambulance", turn.now + wait, AskAmbulance(asked=asked), urgent=True)


def _ask_ambulance(turn: Turn, event: AskAmbulance) -> None:
    """She may be unable to ring for herself. Until someone takes it, every alert asks too."""
    emergency = any_open(turn)
    if emergency is None or emergency.ambulance:
        return
    ids = [emergency.with_her] if emergency.with_her else [*emergency.going, emergency.in_charge]
    responsible = [person for id in dict.fromkeys(ids) if (person := turn.person(id))]
    for person in responsible:
        alerts.prompt(turn, person, ring=event.asked >= 2)
    asker = alerts.elder_who_asked(turn, emergency)
    if asker and not responsible and not emergency.fine_at:
        alerts.ask(turn, asker, "ask_elder_ambulance")
    _ask_ambulance_later(turn, event.asked + 1)


def _hear_undelivered(turn: Turn, event: Undelivered) -> bool:
    emergency, person = any_open(turn), turn.person(event.to)
    if emergency is None or person is None or event.about != emergency.id:
        return False
    if event.cause == "unanswered":
        return True  # the written one may yet be read, and the timer is running
    if event.cause == "refused":
        emergency = change(turn, alerted=less(emergency.alerted, person.id))
    if person.id not in emergency.missed and person.role is not Role.ELDER:
        emergency = change(turn, missed=plus(emergency.missed, person.id))
        peers = next((group for group in _groups(turn) if person in group), [])
        none_left = all(peer.id in emergency.missed for peer in peers)
        if person.id in emergency.rang or (none_left and person.role is not Role.STAFF):
            widen(turn)
    return emergency.drill  # its report says who could not be reached


LANE = Lane(_climb, _ring_staff, _ask_ambulance, _hear_undelivered)
