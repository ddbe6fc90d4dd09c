"""Opting in and out. Nobody is in until they have said so themselves."""

from datetime import timedelta
from typing import Any

from care.engine import questions, tasks
from care.engine.events import Event, MessageReceived, Opted, StrangerWrote
from care.engine.lane import Lane
from care.engine.questions import Answered
from care.engine.turn import WRITTEN, Turn
from care.households import calling, circle, inviting, members, setup
from care.records.joined import Joined
from policy.handsets import Sender
from policy.people import INVITATION_LASTS, Person, Purpose, Role

EVERYONE = "everyone_here"


class ConsentRecorded(Event):
    """A person's own word, given outside a conversation. Only rehearsals have a source of it."""

    kind = "consent_recorded"

    person: str
    purposes: tuple[Purpose, ...] = ()


def _join(turn: Turn, person: Person) -> Person:
    # Her own yes takes the place of her guardian's.
    person = turn.save((person.unjoined() if person.guardian else person).joining(turn.now))
    turn.tell(Joined(person=person.id, purposes=tuple(filter(person.allows, person.consents))))
    tasks.end_task(turn, tasks.task_id(turn, "may_not_contact", person.id), "moot")
    inviting.note_yes(turn, person.phone or "")
    return person


def _welcome_elders(turn: Turn, elders: list[Person], sender: Sender) -> None:
    if helpers := turn.people(Role.FAMILY, Role.RESPONDER):
        turn.send(sender, "your_circle", {"people": ",".join(person.id for person in helpers)})
    if len(elders) > 1 or Purpose.REASON_TO_RESPONDERS in elders[0].consents:
        turn.send(sender, "welcome_elders")
        calling.offer(turn, sender)
        return
    questions.ask(
        turn,
        sender,
        "welcome_elder",
        topic="reason",
        about=f"reason:{elders[0].id}",
        lasts=timedelta(days=1),
        also=(questions.BY_VOICE,),
        held={"person": elders[0].id},
    )


def _welcome(turn: Turn, people: list[Person], sender: Sender) -> None:
    first = people[0]
    if elders := [person for person in people if person.role is Role.ELDER]:
        _welcome_elders(turn, elders, sender)
    elif first.name == first.phone:  # they came by a link
        members.introduce(turn, first)
        setup.begin(turn, sender, None if circle.in_charge(turn, first) else ("own_name",))
    else:
        turn.send(sender, "welcome", {"elder": turn.elders()})
        if circle.in_charge(turn, first) and sender != turn.line and (gaps := circle.gaps(turn)):
            turn.send(sender, "setup_summary", {"lead": "next", "missing": gaps})
        calling.offer(turn, sender)


def _invite(turn: Turn, waiting: list[Person], sender: Sender, held: dict[str, Any] | None) -> None:
    if waiting[0].awaits_elder:
        turn.send(sender, "not_done", {"why": "other_elder"})
    else:
        inviting.ask(turn, waiting[0], sender, held)


def _agree(turn: Turn, sender: Sender, held: dict[str, Any] | None = None) -> None:
    """A yes from a handset is one person's. If it is shared, we ask whose."""
    here = [person for person in turn.speakers(sender) if person.role is not Role.STAFF]
    if not (here := [person for person in here if not person.awaits_elder]):
        turn.send(sender, "not_done", {"why": "other_elder"})
        return
    if len(here) == 1:
        _admit(turn, here, sender, held)
        return
    names = {person.id: person.name for person in here}
    questions.ask(
        turn,
        sender,
        "who_agrees",
        {"choices": ",".join(names), "all": str(len(names) + 1)},
        topic="who_agrees",
        about="join",
        lasts=INVITATION_LASTS,
        names=names | {EVERYONE: ""},
        also=(questions.BY_VOICE,),
        held=held,
    )


def _tell_of_organiser(turn: Turn, first: Person, before: Person) -> None:
    """Someone listed earlier has joined later, and takes their place in the order."""
    turn.note("organiser_changed", person=first.id, by=first.id)
    circle.announce(turn, first, "organiser", first.id)
    slots = {"who": first.id, "change": "organiser", "missing": circle.gaps(turn)}
    if before.allows(Purpose.UPDATES):
        turn.send(before, "organiser_news", slots, about=circle.NEWS, by=WRITTEN)


def _admit(turn: Turn, people: list[Person], sender: Sender, held: dict[str, Any] | None) -> None:
    questions.withdraw(turn, "join", sender.address)
    before = circle.organiser(turn)
    joined = [_join(turn, person) for person in people if not person.awaits_elder]
    _welcome(turn, joined, sender)
    for person in joined:
        circle.tell_organiser(turn, person, "joined")
    if before and (first := circle.organiser(turn)) and first.id != before.id:
        _tell_of_organiser(turn, first, before)
    if held:
        turn.tell(MessageReceived.model_validate(held))


def _hear_keyword(turn: Turn, event: Opted) -> None:
    here = turn.speakers(event.sender)
    for person in here:
        turn.save(person.but(reach="stopped" if event.keyword == "stop" else "ok"))
    waiting = [person for person in here if not (person.on_board or person.suspended)]
    if event.keyword == "start" and not (waiting or event.was_stopped):
        if wards := [person for person in here if person.guardian]:
            _invite(turn, wards, event.sender, None)
            return
    if event.keyword == "stop":
        for question in questions.open_for(turn, event.sender.address):
            if question.topic in ("join", "who_agrees", "reason"):
                questions.withdraw(turn, question.about, question.address)
    elif waiting and event.keyword == "start" and not event.was_stopped:
        _agree(turn, event.sender)
        return
    elif waiting:
        # START after STOP restores only what was held before.
        _invite(turn, waiting, event.sender, None)
        return
    if event.confirm:
        confirmations = {
            "stop": "stopped",
            "start": "resumed",
            "emergencies_only": "emergencies_only",
        }
        unknown = not here and event.keyword != "stop"
        turn.send(event.sender, "stranger" if unknown else confirmations[event.keyword])


def _hear_message(turn: Turn, event: MessageReceived) -> bool:
    """Nobody's message goes further until they have joined. Red flags were heard before this."""
    here = turn.speakers(event.sender)
    if here and all(person.reach == "stopped" for person in here):
        if event.first_today and not event.late:
            turn.send(event.sender, "still_stopped")
        return True
    if any(person.on_board for person in here):
        return False
    if event.unread and event.spoken and inviting.is_open(turn, event.sender.address):
        return True  # it may be their yes, and will come again
    if any(person.suspended for person in here):
        if not event.late:
            turn.send(event.sender, "suspended")
    elif here and not event.late:
        _invite(turn, here, event.sender, event.model_dump(mode="json"))
    return True


def _decline(turn: Turn, sender: Sender) -> None:
    turn.send(sender, "invitation_declined")
    inviting.note_no(turn, sender.address)
    for person in turn.speakers(sender):
        if not person.on_board:
            circle.tell_organiser(turn, person, "declined")


def _hear_answer(turn: Turn, event: Answered) -> None:
    question, here = event.question, turn.speakers(event.sender)
    if question.topic == "join" and event.option == "agree" and here:
        _agree(turn, event.sender, question.held)
    elif question.topic == "join":
        _decline(turn, event.sender)
    elif question.topic == "who_agrees":
        if chosen := [person for person in here if event.option in (person.id, EVERYONE)]:
            _admit(turn, chosen, event.sender, question.held)
    elif question.topic == "reason":
        for elder in (person for person in here if person.id == (question.held or {})["person"]):
            purposes = (Purpose.REASON_TO_RESPONDERS,)
            turn.save(elder.answering(purposes, event.option == "yes", turn.now))
        turn.send(event.sender, "choice_noted")
        calling.offer(turn, event.sender)


def _explain_to_stranger(turn: Turn, event: StrangerWrote) -> None:
    if event.first_today:
        turn.send(event.sender, "stranger")


def _record_consent(turn: Turn, event: ConsentRecorded) -> None:
    if person := turn.get(Person, event.person):
        turn.save(_join(turn, person).answering(event.purposes, True, turn.now))


LANE = Lane(_hear_keyword, _hear_message, _hear_answer, _explain_to_stranger, _record_consent)
