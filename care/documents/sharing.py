"""Her answer to whether the family may see her medical papers."""

from care.documents import proposals, telling
from care.engine.lane import Lane
from care.engine.questions import Answered
from care.engine.turn import Turn
from care.records.papers import filed
from policy.papers import Document, Paper
from policy.people import Person, Purpose


def _hear_her(turn: Turn, event: Answered) -> None:
    question = event.question
    if question.topic != telling.MAY_FAMILY_SEE:
        return
    elder = turn.get(Person, question.message.slots["elder"])
    if elder is None or question.message.to not in (elder.id, elder.guardian):
        return
    waiting = [
        (document, telling.readers(turn, document))
        for document in filed(turn.all(Document), elder.id)
        if document.filed_at and document.filed_at >= turn.now - telling.PAPER_LASTS
        if document.paper not in (None, Paper.DEATH_SUMMARY)
    ]
    given, purposes = event.option == "show_them", (Purpose.PAPERS_TO_FAMILY,)
    guardian = None if question.message.to == elder.id else question.message.to
    turn.save(elder.answering(purposes, given, turn.now, guardian))
    said = "consent_given" if given else "consent_refused"
    turn.note(said, person=elder.id, purposes=list(purposes), guardian=guardian)
    turn.send(event.sender, "choice_noted")
    for document, knew in waiting:
        asked = proposals.ask_if_unasked(turn, document)
        readers = telling.readers(turn, document) or ([elder] if elder.reachable else [])
        for person in readers:
            if person not in knew and person.id != (asked and asked.id):
                telling.show(turn, document, person)


LANE = Lane(_hear_her)
