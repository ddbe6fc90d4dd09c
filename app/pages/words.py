"""Records in the plain English that pages use."""

from datetime import timedelta
from typing import Self

from app.wiring import Kinward
from care.emergency.record import Emergency
from care.engine.service import Service
from care.engine.state import State
from care.engine.surroundings import Surroundings
from policy import slots
from policy.catalogue import catalogue
from policy.effects import Effect, Message
from policy.people import Household, Language, Person, Role

UNKNOWN = "Not yet known"


def label(group: str, name: str) -> str:
    return catalogue().label(group, name, Language.EN)


def act_in_words(kinward: Kinward, chain: str, effect: Effect) -> str:
    """The same words that an approver reads on WhatsApp."""
    store, service = kinward.ledger.store, kinward.engine.service.current()
    state, around = State(store.live(chain)), Surroundings(store, chain)
    around.read([effect], state, service)
    situation = around.situation(Message(entry="approval"), state, service, kinward.engine.clock())
    return slots.TYPES["act"].fill(
        effect.model_dump_json(), slots.Reader(situation, Language.EN, str)
    )


def span(time: timedelta) -> str:
    seconds = max(int(time.total_seconds()), 0)
    size, unit = next(
        (s, u)
        for s, u in ((86400, "d"), (3600, "h"), (60, "min"), (1, "s"))
        if seconds >= 2 * s or s == 1
    )
    return f"{seconds // size} {unit}"


class Names:
    """Who is who in one chain."""

    def __init__(self, chain: str, state: State, service: Service) -> None:
        self.state = state
        self._service = service
        self.household = state.get(Household, chain)
        roles = list(Role)
        self.people = sorted(state.all(Person), key=lambda p: (roles.index(p.role), p.order, p.id))
        self.elders = [person for person in self.people if person.role is Role.ELDER]

    @classmethod
    def of(cls, kinward: Kinward, chain: str) -> Self:
        state = State(kinward.ledger.store.live(chain))
        return cls(chain, state, kinward.engine.service.current())

    def name(self, key: str | None) -> str | None:
        """Of the person with this id, or of everyone at this number."""
        everyone = (*self.people, *self._service.staff)
        return " / ".join(p.name for p in everyone if key and key in (p.id, p.phone)) or None

    def person(self, id: str | None) -> Person | None:
        return self.state.get(Person, id or "") or self._service.records.get(Person, id or "")

    def __call__(self, *ids: str | None) -> str:
        return ", ".join(person.name for id in ids if (person := self.person(id)))


def standing(emergency: Emergency, names: Names) -> dict[str, str]:
    """Where an emergency stands. A gap is named, and never left blank."""
    ambulance = {"called": "Called", "not_needed": "Not needed, we are told", None: UNKNOWN}
    facts = {
        "Who is there": names(emergency.with_her),
        "On the way": names(*emergency.going) or ("" if emergency.live else "Nobody"),
        "In charge from away": names(emergency.in_charge) or "Nobody",
        "Ambulance": ambulance[emergency.ambulance],
    }
    if emergency.with_her and not emergency.going:
        del facts["On the way"]
    return {name: value or UNKNOWN for name, value in facts.items()}
