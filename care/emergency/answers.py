"""What people say back in an emergency: by button, key, number or their own words."""

from care.emergency import alerts, ladder
from care.emergency.hearing import source_of, words_of
from care.emergency.record import (
    Ended,
    Report,
    SaysFine,
    Taken,
    any_open,
    change,
    current,
    less,
    plus,
    real,
)
from care.engine.events import MessageReceived
from care.engine.lane import Lane
from care.engine.questions import Answered, AnsweredLate
from care.engine.turn import WRITTEN, Turn
from policy import phrases
from policy.handsets import Sender
from policy.people import Person, Role
from policy.timings import minutes

_HER_ALL_CLEAR = ("im_fine", "false_alarm", "safe_at_home", "not_needed")


def _hear_answer(turn: Turn, event: Answered | AnsweredLate) -> bool:
    """While the emergency is open, "I am going" counts, whichever alert it was under."""
    emergency, person = real(turn), turn.person(event.question.message.to)
    if emergency is None or person is None or event.question.about != emergency.id:
        return False
    if person.suspended:
        return False
    _act(turn, person, event.sender, event.option)
    return True


def _hear_fine(turn: Turn, event: SaysFine) -> None:
    _she_is_fine(turn, turn.speakers(event.sender)[0], event.sender)


def _hear_message(turn: Turn, event: MessageReceived) -> bool:
    emergency, speakers = real(turn), turn.speakers(event.sender)
    if emergency is None or not speakers:
        return False
    person = speakers[0]
    if not person.on_board and person.role is not Role.ELDER:
        return False
    ways = {option: phrases.ways_to_say(option) for option in (*alerts.WORDS, "im_fine")}
    said = [] if event.late or event.forwarded else phrases.named(event.text, ways)
    if event.late and not event.spoken:
        return False  # its words were dealt with when it first came
    if said and (person.role is Role.ELDER or said != ["im_fine"]):
        for option in said:
            if any_open(turn):
                _act(turn, person, event.sender, option)
    elif event.pin:
        emergency = change(turn, pin=event.pin, pin_by=person.id)
        for each in alerts.audience(turn, emergency):
            alerts.share_pin(turn, each)
        turn.send(event.sender, "pin_passed_on")
    else:
        return _keep_for_brief(turn, person, event)
    return True


def _keep_for_brief(turn: Turn, person: Person, event: MessageReceived) -> bool:
    """Returns whether that is all there is to do with it."""
    text = words_of(event)
    if text:
        report = Report(at=event.sender.at, by=person.id, source=source_of(event), text=text)
        turn.save(current(turn).reported(report))
    if event.late:
        return False
    if person.role is Role.ELDER:
        turn.send(event.sender, "noted_in_emergency")
    elif person.id not in current(turn).declined:
        alerts.prompt(turn, person)
    return "?" not in text and not event.media


def _act(turn: Turn, person: Person, sender: Sender, option: str) -> None:
    emergency = change(turn, answered=plus(current(turn).answered, person.id))
    if option == "ambulance_called":
        _ambulance(turn, person, sender, "called")
    elif person.role is Role.ELDER:
        if option in _HER_ALL_CLEAR:
            _she_is_fine(turn, person, sender)
        else:
            turn.send(sender, "noted_in_emergency")
    elif option == "not_needed":
        _ambulance(turn, person, sender, "not_needed")
    elif option == "cant":
        _decline(turn, person, sender)
    elif option in ("going", "with_her", "take_charge"):
        _take(turn, person, "take_charge" if alerts.is_far(person) else option)
    elif option in ("at_hospital", "safe_at_home", "false_alarm"):
        turn.tell(Ended(emergency=emergency.id, outcome=option, by=person.id))


def _take(turn: Turn, person: Person, how: str) -> None:
    before, timings = current(turn), turn.service.timings
    change(turn, declined=less(before.declined, person.id), alerted=plus(before.alerted, person.id))
    if how == "with_her":
        news = before.with_her != person.id
        change(
            turn, with_her=person.id, with_her_since=turn.now, going=less(before.going, person.id)
        )
        ladder.set_climb(turn, turn.now + minutes(timings.ask_outcome))
    elif how == "going":
        news = person.id not in (*before.going, before.with_her)
        if news:
            change(turn, going=plus(before.going, person.id))
        if not before.taken:
            ladder.set_climb(turn, turn.now + minutes(timings.arrive_within))
    else:
        news = before.in_charge != person.id
        change(turn, in_charge=person.id)
    alerts.prompt(turn, person)
    if news:
        alerts.tell_everyone(turn, person, how)
        turn.tell(Taken(person=person.id, how=how))


def _decline(turn: Turn, person: Person, sender: Sender) -> None:
    before = current(turn)
    left = before.with_her == person.id
    after = change(
        turn,
        declined=plus(before.declined, person.id),
        going=less(before.going, person.id),
        with_her=None if left else before.with_her,
        with_her_since=None if left else before.with_her_since,
        in_charge=None if before.in_charge == person.id else before.in_charge,
    )
    turn.send(sender, "thanks_cant")
    if left or person.id in (*before.going, before.in_charge):
        alerts.tell_everyone(turn, person, "cant")
    if before.taken and not after.taken:
        ladder.climb_again(turn)
    elif left:
        ladder.set_climb(turn, turn.now + minutes(turn.service.timings.arrive_within))
    elif person.id not in before.declined:
        ladder.widen(turn)


def _ambulance(turn: Turn, person: Person, sender: Sender, state: str) -> None:
    if current(turn).ambulance not in (state, "called"):
        change(turn, ambulance=state)
        turn.cancel("ask_ambulance")
        alerts.tell_everyone(turn, person, f"ambulance_{state}")
    if person.role is Role.ELDER or person.id in current(turn).declined:
        turn.send(sender, "noted_in_emergency")
    else:
        alerts.prompt(turn, person)


def _she_is_fine(turn: Turn, elder: Person, sender: Sender) -> None:
    """It holds the calls once, for a few minutes, and closes nothing."""
    turn.send(sender, "fine_noted")
    emergency = current(turn)
    if emergency.fine_at:
        return
    change(turn, fine_at=turn.now)
    slots = {"who": elder.id, "contacts": elder.id}
    for person in alerts.audience(turn, emergency):
        if person.id in emergency.declined:
            news = {"who": elder.id, "news": "fine", "elder": turn.elders()}
            turn.send(person, "news", news, by=WRITTEN)
        else:
            alerts.ask(
                turn, person, "says_fine_far" if alerts.is_far(person) else "says_fine", slots
            )


LANE = Lane(_hear_answer, _hear_fine, _hear_message)
