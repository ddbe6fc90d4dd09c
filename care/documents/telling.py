"""Who hears of a paper, and the links by which they see it. No message holds what it says."""

from collections.abc import Collection
from datetime import timedelta

from care.engine import grants, tasks
from care.engine.turn import WRITTEN, Slots, Turn
from care.records.papers import where_kept
from policy.papers import Document
from policy.people import Person, Purpose, Role

PAPER = "paper"
"""The scope of a grant to one document's page."""
PAPER_LASTS = timedelta(days=7)


def family(turn: Turn, purpose: Purpose = Purpose.UPDATES) -> list[Person]:
    return [p for p in turn.people(Role.FAMILY) if p.reachable and p.allows(purpose)]


def trusted(turn: Turn, purpose: Purpose = Purpose.UPDATES) -> list[Person]:
    """Family from whom her record is not hidden."""
    return [person for person in family(turn, purpose) if person.sees_record is not False]


def link(turn: Turn, document: str, holder: Person) -> dict[str, str]:
    return {"link": grants.issue(turn, PAPER, PAPER_LASTS, document, holder).id}


def about(document: Document) -> dict[str, str]:
    return {"elder": document.elder or "", "what": document.paper or "other"}


def answer(turn: Turn, document: Document, entry: str, slots: Slots | None = None) -> None:
    if document.sender:
        turn.send(document.sender, entry, slots, by=WRITTEN)


def thank(turn: Turn, document: Document, told: Collection[Person]) -> None:
    """Unless they are one of those who have just been told more."""
    if document.sender and document.sender.address not in {person.phone for person in told}:
        entry = "paper_thanks" if told else "paper_kept"
        answer(turn, document, entry, {"what": document.paper or "other"})


def announce(turn: Turn, document: Document, asked: Person | None = None) -> None:
    """Tell the family that it is there to be seen. `asked` has had a question about it."""
    told = [person for person in trusted(turn) if person != asked]
    for person in told:
        slots = about(document) | link(turn, document.id, person)
        turn.send(person, "paper_filed", slots, by=WRITTEN)
    thank(turn, document, [*told, *([asked] if asked else [])])


def as_copy(turn: Turn, document: Document, entry: str = "paper_already_here") -> None:
    """It adds nothing to one that is on file."""
    turn.save(document.replaced())
    answer(turn, document, entry)


def hand_over(turn: Turn, document: Document, topic: str, subject: str | None = None) -> None:
    """A task for whoever is on duty, with the originals."""
    for file in document.originals:
        note = where_kept(turn.chain, file.type, file.sha256)
        tasks.open_task(turn, topic, subject or document.id, note=note)
