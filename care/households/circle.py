"""Who speaks for a household, and who is told when its people change."""

from care.engine.turn import WRITTEN, Refused, Turn
from care.households.readiness import missing
from policy.handsets import Sender
from policy.people import Person, Purpose, Role

NEWS = "circle_news"


class NotAllowed(Refused):
    """`why` is a label from the catalogue's `refusal` list, for someone who asked in a chat."""

    def __init__(self, why: str, words: str) -> None:
        super().__init__(words)
        self.why = why


def organiser(turn: Turn) -> Person | None:
    return next((person for person in turn.people(Role.FAMILY) if person.on_board), None)


def in_charge(turn: Turn, person: Person) -> bool:
    first = organiser(turn)
    return person.on_board and (person.role is Role.ELDER or bool(first and first.id == person.id))


def is_staff(turn: Turn, id: str) -> bool:
    """The operator is no person on record, so the status page names their session."""
    return id.startswith("session ") or any(person.id == id for person in turn.people(Role.STAFF))


def members_at(turn: Turn, sender: Sender) -> list[Person]:
    return [p for p in turn.speakers(sender) if p.on_board and p.role is not Role.STAFF]


def speaker(turn: Turn, sender: Sender) -> Person | None:
    """Anyone may be holding a shared phone, so it can do only what the least of them can."""
    here = members_at(turn, sender)
    return max(here, key=lambda person: list(Role).index(person.role), default=None)


def member(turn: Turn, id: str) -> Person:
    person = turn.get(Person, id)
    if person is None or person.removed or person.role is Role.STAFF:
        raise NotAllowed("gone", "That person is not in this household.")
    return person


def gaps(turn: Turn) -> str:
    """What is missing, as a slot takes it."""
    return ",".join(missing(turn.state))


def tell_organiser(turn: Turn, about: Person, change: str, but: str | None = None) -> None:
    first = organiser(turn)
    if first and first.id not in (about.id, but) and first.allows(Purpose.UPDATES):
        slots = {"who": about.id, "change": change, "missing": gaps(turn)}
        turn.send(first, "organiser_news", slots, about=NEWS, by=WRITTEN)


def elders_to_tell(turn: Turn, *but: str | None) -> list[Person]:
    """One for each handset."""
    skipped = {person.phone for id in but if (person := turn.get(Person, id))}
    listening = (e for e in turn.people(Role.ELDER) if e.reachable and e.allows(Purpose.REPLIES))
    return list({e.phone: e for e in listening if e.phone not in skipped}.values())


def announce(turn: Turn, about: Person, change: str, by: str | None) -> None:
    """To the elders and the organiser, except whoever did it."""
    for elder in elders_to_tell(turn, by):
        turn.send(elder, "circle_news", {"who": about.id, "change": change}, about=NEWS, by=WRITTEN)
    tell_organiser(turn, about, change, but=by)
