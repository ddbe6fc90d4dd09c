"""Seeing, narrowing and withdrawing consent. Only the person, or her guardian, can widen it."""

from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Turn
from care.households import circle, inviting, members
from policy.people import Person, Purpose


class ConsentWithdrawn(Event):
    """The caller has checked `by`. With no purposes, the person leaves. Its result is them."""

    kind = "consent_withdrawn"

    person: str
    purposes: tuple[Purpose, ...] = ()
    by: str


def _leave(turn: Turn, person: Person, by: str) -> Person:
    members.let_go(turn, person)
    person = turn.save(person.unjoined().but(record_grant=None))
    if person.phone:
        inviting.note_no(turn, person.phone)
    circle.tell_organiser(turn, person, "left", but=by)
    return person


def _withdraw(turn: Turn, event: ConsentWithdrawn) -> None:
    was = circle.member(turn, event.person)
    if not event.purposes:
        turn.result = _leave(turn, was, event.by)
        return
    by = None if event.by == was.id else event.by
    turn.result = person = turn.save(was.answering(event.purposes, False, turn.now, by))
    if was.allows(Purpose.ALERTS) and not person.allows(Purpose.ALERTS):
        circle.tell_organiser(turn, person, "no_alerts")


LANE = Lane(_withdraw)
