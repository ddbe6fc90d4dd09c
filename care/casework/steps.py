"""One step of a case: asks for what is missing, proposes the effect, and hears how it ended."""

from datetime import timedelta

from care.casework import cases
from care.engine import questions
from care.engine.effects import ApprovalNeeded, Outgoing, Settled
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.questions import Answered, QuestionExpired
from care.engine.turn import WRITTEN, Turn
from care.records.case import Case, Step
from policy.approvals import Approval, fingerprint
from policy.effects import Effect, Email, Message, Request
from policy.handsets import Channel
from policy.papers import DISCLOSURE, Destination, Document, Paper
from policy.people import Person, Purpose, Role

DONE = ("matched", "not_established")
ANSWER_WITHIN = timedelta(hours=24)


class Ready(Event):
    """The case can take its next step."""

    kind = "case_ready"

    case: str


def request(turn: Turn, case: Case) -> Request:
    return Request(id=turn.new_id(), source=case.source, by=case.by)


def note_for(case: Case, person: str, words: str) -> Message:
    slots = {"words": words, "who": case.by or ""}
    return Message(entry="message_for_you", to=person, slots=slots, then=(Channel.SMS,))


def take(turn: Turn, case: Case, effect: Effect) -> None:
    if isinstance(effect, Email) and _ask_first(turn, case, effect):
        turn.save(case.but(held=effect, state="working"))
        return
    effect = effect.but(asked=request(turn, case))
    step = Step(effect=effect, outgoing=turn.propose(effect, case.id))
    turn.save(case.but(steps=(*case.steps, step), held=None, state="working"))


def _ask_first(turn: Turn, case: Case, email: Email) -> bool:
    """Nobody has said what the paper is, or she has never been asked about such a place."""
    document, place = turn.get(Document, email.document), turn.get(Destination, email.destination)
    if document is None or place is None or place.party not in DISCLOSURE:
        return False
    members = [turn.person(case.by), *turn.people(Role.FAMILY, Role.ELDER)]
    member = next((p for p in members if p and p.reachable and p.role is not Role.RESPONDER), None)
    if document.paper is None and member:
        _ask(
            turn,
            case,
            member,
            "which_paper",
            {"paper": document.id},
            dict(zip(Paper, Paper, strict=True)),
        )
        return True
    purpose = DISCLOSURE[place.party]
    for elder in turn.people(Role.ELDER):
        if purpose not in elder.consents and elder.reachable:
            _ask(turn, case, elder, "may_we_disclose", {"party": place.party}, purpose=purpose)
            return True
    return False


def _ask(
    turn: Turn,
    case: Case,
    person: Person,
    entry: str,
    slots: dict[str, str],
    names: dict[str, str] | None = None,
    purpose: Purpose | None = None,
) -> None:
    questions.ask(
        turn,
        person,
        entry,
        slots,
        topic=entry,
        about=case.id,
        lasts=ANSWER_WITHIN,
        by=WRITTEN,
        names=names,
        held={"purpose": purpose},
    )


def _hear_answer(turn: Turn, event: Answered) -> None:
    question = event.question
    case, person = turn.get(Case, question.about), turn.person(question.message.to)
    if case is None or person is None or not isinstance(case.held, Email):
        return
    if question.topic == "may_we_disclose":
        purposes = (Purpose((question.held or {})["purpose"]),)
        turn.save(person.answering(purposes, event.option == "yes", turn.now))
        turn.send(event.sender, "choice_noted")
    elif document := turn.get(Document, case.held.document):
        turn.save(document.but(paper=Paper(event.option)))
    take(turn, case, case.held)


def _hear_silence(turn: Turn, event: QuestionExpired) -> None:
    if (case := turn.get(Case, event.question.about)) and case.held:
        cases.hand_over(turn, case, f"Nobody answered a question ({event.question.topic}).")


def _hear_waiting(turn: Turn, event: ApprovalNeeded) -> None:
    outgoing = turn.get(Outgoing, event.effect)
    case = turn.get(Case, outgoing.about) if outgoing else None
    approval = turn.get(Approval, fingerprint(turn.chain, outgoing.effect)) if outgoing else None
    if case and approval and approval.approver != case.by:
        cases.tell_asker(turn, case, "case_waits")


def _hear_end(turn: Turn, event: Settled) -> None:
    case = turn.get(Case, event.about)
    if case is None or not case.steps or (effect := case.steps[-1].effect) is None:
        return
    if case.steps[-1].result in DONE or not (
        isinstance(effect, Message) or case.steps[-1].outgoing == event.effect
    ):
        return
    step = case.steps[-1].but(result=event.result, why=event.why)
    case = turn.save(case.but(steps=(*case.steps[:-1], step)))
    if event.result in DONE:
        cases.tell_asker(turn, case, f"act_{event.result}", {"act": effect.model_dump_json()})
    if event.why == "approval-rejected":
        cases.tell_asker(turn, case, "case_rejected")
        cases.close(turn, case)
    elif event.result in DONE and not (case.planned and case.state == "working"):
        cases.close(turn, case)
    elif (
        case.planned
        and case.state == "working"
        and event.result in (*DONE, "refused")
        and event.why != "approval-expired"
    ):
        turn.tell(Ready(case=case.id))
    elif case.live:
        cases.hand_over(turn, case, f"Its last step ended as {event.result}.")


LANE = Lane(_hear_answer, _hear_silence, _hear_waiting, _hear_end)
