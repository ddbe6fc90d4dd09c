"""Asks the model for one step at a time, within bounds, and hands the case on when it cannot."""

import json

from care.casework import cases, steps
from care.engine import budget
from care.engine.effects import Settled
from care.engine.lane import Lane
from care.engine.turn import Turn
from care.records.case import Case, Step
from care.records.medical import MedicalRecord, texts
from care.records.papers import at_hand
from policy import phrases
from policy.approvals import fingerprint
from policy.effects import Access, Consult, Effect, Email, Message, NewDestination, Standing, Upload
from policy.papers import Destination, Party, well_formed
from policy.people import Role
from policy.proposals import Proposal
from policy.readings import ModelCall

MOST_STEPS = 8
MOST_REFUSALS = 3
MOST_UNUSABLE = 2


def begin(turn: Turn, case: Case) -> None:
    turn.save(case.but(planned=True, state="working"))
    turn.tell(steps.Ready(case=case.id))


def _bound_reached(turn: Turn, case: Case) -> str | None:
    counted = case.steps[case.counted_from :]
    if turn.service.model_budget is None:
        return "No model is set up."
    if not budget.has_room(turn):
        return "The household has used its model budget for today."
    if sum(step.result == "refused" for step in counted) >= MOST_REFUSALS:
        return "The rules refused too many proposals."
    if sum(step.effect is None for step in counted) >= MOST_UNUSABLE:
        return "The model gave two unusable answers."
    return "It has taken too many steps." if len(counted) >= MOST_STEPS else None


def _next(turn: Turn, event: steps.Ready) -> None:
    case = turn.get(Case, event.case)
    if case is None:
        return
    if reason := _bound_reached(turn, case):
        cases.hand_over(turn, case, reason)
        return
    consult = Consult(brief=_brief(turn, case), document=next(iter(case.documents), None))
    id = turn.propose(consult.but(asked=steps.request(turn, case)), case.id)
    turn.save(case.but(consulting=id))


def _brief(turn: Turn, case: Case) -> dict[str, str]:
    """Of all this, only `text` holds words that came from outside."""
    people, by = turn.people(Role.ELDER, Role.FAMILY, Role.RESPONDER), turn.person(case.by)
    lists = {
        "people": [{"id": p.id, "name": p.name, "role": p.role} for p in people],
        "documents": [
            {
                "id": d.id,
                "is": d.paper,
                "from": f"{d.at:%Y-%m-%d}",
                "in_this_case": d.id in case.documents,
            }
            for d in at_hand(turn)
        ],
        "destinations": [
            {"id": d.id, "party": d.party, "address": d.address.text}
            for d in turn.all(Destination)
            if d.party is not Party.PAYEE
        ],
        "conditions": [text for each in turn.all(MedicalRecord) for text in texts(each.conditions)],
        "tried": [cases.described(step) for step in case.steps],
    }
    return {
        "source": case.source,
        "asked_by": f"{by.name} ({by.role})" if by else "someone outside the household",
        "text": "\n".join(fact.text for fact in case.facts),
        "earlier_cases": cases.history(turn),
        **{name: json.dumps(items, ensure_ascii=False) for name, items in lists.items()},
    }


def _effect(turn: Turn, case: Case, proposal: Proposal) -> Effect:
    """Raises `ValueError` if a part is missing. Whether it may be done is for the gate."""
    match proposal:
        case Proposal(action="email", destination=str(named)):
            return _email(turn, proposal, named)
        case Proposal(action="upload", document=str(document)):
            return Upload(document=document)
        case Proposal(action="open_record" | "close_record", person=str(person)):
            return Access(person=person, opens=proposal.action == "open_record")
        case Proposal(action="suspend" | "reinstate", person=str(person)):
            return Standing(person=person, suspended=proposal.action == "suspend")
        case Proposal(action="payment_details", destination=str(account)):
            account = account.strip().casefold()
            return NewDestination(party=Party.PAYEE, address=account, page=proposal.page)
        case Proposal(action="message", person=str(person), text=str(words)) if person and words:
            return steps.note_for(case, person, words)
    raise ValueError("a part is missing")


def _email(turn: Turn, proposal: Proposal, named: str) -> Email | NewDestination:
    """An address that nobody has confirmed is not emailed. It is put to a person first."""
    address, party = named.strip().casefold(), proposal.party
    places = (place for place in turn.all(Destination) if party in (None, place.party))
    known = next((place.id for place in places if place.address.text == address), None)
    is_new = not known and well_formed(Party.INSURER, address)
    if is_new and party:
        return NewDestination(party=party, address=address, page=proposal.page)
    if is_new or proposal.document is None:
        raise ValueError("a part is missing")
    return Email(document=proposal.document, destination=known or named)


def _hear_answer(turn: Turn, event: Settled) -> bool:
    case, answer = turn.get(Case, event.about), event.answer or {}
    if case is None or case.consulting != event.effect:
        return False
    calls = tuple(map(ModelCall.model_validate, answer.get("calls", ())))
    case = turn.save(case.but(consulting=None, tokens=case.tokens + budget.spend(turn, calls)))
    if case.state != "working":
        return True
    if event.result == "refused":
        cases.hand_over(turn, case, f"The model may not be asked ({event.why}).")
    elif answer.get("proposal"):
        _weigh(turn, case, Proposal.model_validate(answer["proposal"]))
    else:
        _unusable(turn, case, calls[-1].fault if calls else event.result)
    return True


def _unusable(turn: Turn, case: Case, why: str | None) -> None:
    turn.save(case.but(steps=(*case.steps, Step(result="unusable", why=why))))
    turn.tell(steps.Ready(case=case.id))


def _weigh(turn: Turn, case: Case, proposal: Proposal) -> None:
    case = turn.save(case.but(note=proposal.note or case.note))
    if proposal.action in ("done", "hand_over"):
        # The model's word closes nothing: something must have been done, and nothing left undone.
        acted = [step.result in steps.DONE for step in case.steps if step.effect]
        if proposal.action == "done" and acted and all(acted):
            cases.close(turn, case)
        else:
            cases.hand_over(turn, case, "The model left it to a person.")
        return
    try:
        effect = _effect(turn, case, proposal)
    except ValueError:
        _unusable(turn, case, "malformed")
        return
    tried = (step.effect for step in case.steps[case.counted_from :] if step.effect)
    done = (step.effect for step in case.steps if step.effect and step.result != "refused")
    if fingerprint(turn.chain, effect) in {fingerprint(turn.chain, e) for e in (*tried, *done)}:
        cases.hand_over(turn, case, "The model repeated a proposal.")
    else:
        steps.take(turn, case, effect, paraphrased=_goes_beyond(case, effect))


def _goes_beyond(case: Case, effect: Effect) -> bool:
    """Opening her record, or a message that they did not type, is not done on the model's word."""
    if isinstance(effect, Message):
        typed = {word for fact in case.facts for word in phrases.words(fact.text)}
        return not typed.issuperset(phrases.words(effect.slots["words"]))
    return isinstance(effect, Access) and effect.opens


LANE = Lane(_next, _hear_answer)
