"""Effects on Kinward's own records: access, standing, and where things may be sent.

They take the same path as any other effect: the gate twice, then the act, then a separate read.
"""

from collections.abc import Callable
from datetime import timedelta

from care.engine import grants, questions
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import WRITTEN, Turn
from policy.effects import MISMATCHED, Access, Effect, NewDestination, Outcome, Progress, Standing
from policy.facts import Fact, Trust
from policy.gate import Permit
from policy.papers import Destination, id_in
from policy.people import Person, Role
from policy.situation import Situation

RECORD = "record"
"""The scope of a grant to her medical record."""
RECORD_LASTS = timedelta(days=30)


class Enacted(Event):
    kind = "enacted"

    effect: Effect
    approver: str | None = None


class Enactor:
    def __init__(self, submit: Callable[[str, Event], object]) -> None:
        self._submit = submit

    def perform(self, permit: Permit) -> Outcome:
        situation = permit.situation
        approver = situation.approval.approver if situation.approval else None
        self._submit(situation.chain, Enacted(effect=situation.effect, approver=approver))
        return Outcome(progress=Progress.ACCEPTED)

    def read_back(self, situation: Situation) -> Outcome:
        if _is_so(situation):
            return Outcome(progress=Progress.CONFIRMED)
        return Outcome(progress=Progress.FAILED, code=MISMATCHED)


def _is_so(situation: Situation) -> bool:
    records = situation.household
    match effect := situation.effect:
        case Access() if person := records.get(Person, effect.person):
            return person.sees_record is effect.opens
        case Standing() if person := records.get(Person, effect.person):
            return person.suspended is effect.suspended
        case NewDestination():
            return bool(
                records.get(Destination, id_in(situation.chain, effect.party, effect.address))
            )
    return False


def _her_word(turn: Turn, event: Enacted) -> str | None:
    """The elder who typed the request, or approved it. What she closes, only she can open."""
    asked = event.effect.asked
    people = map(turn.person, (asked.by if asked and asked.own_words else None, event.approver))
    return next((person.id for person in people if person and person.role is Role.ELDER), None)


def _announce(turn: Turn, event: Enacted, *roles: Role) -> None:
    asked = event.effect.asked
    for person in turn.people(*roles):
        if person.reachable and person.id not in (event.approver, asked and asked.by):
            turn.send(person, "act_announced", {"act": event.effect.model_dump_json()}, by=WRITTEN)


def _enact(turn: Turn, event: Enacted) -> None:
    match effect := event.effect:
        case Access(opens=True) if person := turn.get(Person, effect.person):
            grant = grants.issue(turn, RECORD, RECORD_LASTS, holder=person)
            turn.save(person.but(sees_record=True, record_grant=grant.id, hidden_by=None))
            turn.send(person, "record_link", {"elder": turn.elders(), "link": grant.id}, by=WRITTEN)
            _announce(turn, event, Role.ELDER)
        case Access() if person := turn.get(Person, effect.person):
            hidden_by = person.hidden_by or _her_word(turn, event)
            turn.save(person.but(sees_record=False, record_grant=None, hidden_by=hidden_by))
        case Standing() if person := turn.get(Person, effect.person):
            turn.save(person.but(suspended=effect.suspended))
            _announce(turn, event, Role.ELDER, Role.FAMILY)
            for question in turn.all(questions.Question):
                if effect.suspended and question.message.to == person.id:
                    questions.withdraw(turn, question.about, question.address)
        case NewDestination():
            source = effect.asked.source if effect.asked else ""
            address = Fact(
                text=effect.address,
                source=source,
                page=effect.page,
                at=turn.now,
                trust=Trust.CONFIRMED,
            )
            id, by = id_in(turn.chain, effect.party, effect.address), event.approver or ""
            turn.save(
                Destination(
                    id=id, chain=turn.chain, party=effect.party, address=address, confirmed_by=by
                )
            )


LANE = Lane(_enact)
