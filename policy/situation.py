"""An effect, with everything that a rule may look at to judge it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Protocol, TypeVar

from ledger.records import Record
from policy.catalogue import Entry, catalogue
from policy.effects import Effect
from policy.handsets import Handset
from policy.people import Language, Person

R = TypeVar("R", bound=Record)


class View(Protocol):
    """Records that are already in memory."""

    def get(self, type: type[R], id: str) -> R | None: ...

    def all(self, type: type[R]) -> list[R]: ...


def address_of(effect: Effect, household: View, service: View) -> str | None:
    """The only place where a destination is worked out: from a record, or the sender."""
    if effect.answers:
        return effect.answers.address
    person = _person(effect.to, household, service)
    return person.phone if person else None


def _person(id: str | None, household: View, service: View) -> Person | None:
    return (household.get(Person, id) or service.get(Person, id)) if id else None


@dataclass(frozen=True)
class Situation:
    effect: Effect
    household: View
    service: View
    """Staff, templates and directories."""
    handset: Handset | None
    """The recipient's. None if they have no address."""
    now: datetime

    @cached_property
    def entry(self) -> Entry:
        return catalogue().entries[self.effect.entry]

    @cached_property
    def recipient(self) -> Person | None:
        return self.person(self.effect.to)

    @property
    def languages(self) -> tuple[Language, ...]:
        """Someone whom we do not know gets all three."""
        return self.recipient.reads if self.recipient else tuple(Language)

    def person(self, id: str | None) -> Person | None:
        return _person(id, self.household, self.service)

    def values(self, *types: str) -> list[str]:
        """What the effect puts in its slots of these types."""
        return [self.effect.slots[name] for name, type in self.entry.slots.items() if type in types]
