"""An elder's medical record. Each fact keeps where it came from, and when."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from typing import Self

from care.engine.events import Event
from ledger.records import Record, Value
from policy.facts import Fact
from policy.redflags import Context

_DOSE = re.compile(r"(?<![\w.,])\d[\d.,/]* ?(?=(?:mg|mcg|g|ml|iu|units?)\b)")


Facts = tuple[Fact, ...] | None


class Course(Value):
    """The last word on one medicine, from a paper that a person confirmed."""

    name: str
    text: str
    """Its line among her medicines. If that is struck out, so is this."""
    directions: str | None = None
    """As printed, such as "1-0-1 after food"."""
    prescribed: date
    until: date | None = None
    """Its last day, if the paper gives it an end."""
    stopped: bool = False
    """It is kept, so that an older paper cannot bring the medicine back."""
    document: str


class MedicalRecord(Record):
    """Its id is the elder's. None means never recorded, and an empty list "none known"."""

    kind = "medical_record"

    born: date | int | None = None
    """The year alone, if the day is not known."""
    allergies: Facts = None
    medicines: Facts = None
    conditions: Facts = None
    courses: tuple[Course, ...] = ()
    none_known: dict[str, Fact] = {}  # noqa: RUF012
    """Who first said that a list is empty, and when, by its heading."""

    def stating(
        self, heading: str, stated: tuple[str, ...] | None, source: str, at: datetime
    ) -> Self:
        facts = adding(getattr(self, heading), stated, source, at)
        nothing = Fact(text="None known", source=source, at=at)
        said = {heading: nothing} if stated == () == facts else {}
        return self.but(**{heading: facts}, none_known=said | self.none_known)

    def taking(self, day: date) -> list[Course]:
        """Her confirmed medicines on that day."""
        listed = texts(self.medicines)
        return [c for c in self.courses if c.text in listed and day <= (c.until or day)]


class MedicinesChanged(Event):
    """A person confirmed a prescription."""

    kind = "medicines_changed"

    elder: str


def texts(facts: Facts) -> tuple[str, ...]:
    return tuple(fact.text for fact in facts or ())


def for_screening(records: Sequence[MedicalRecord]) -> Context:
    """What the red-flag table weighs from them: a fall on blood thinners is an emergency."""
    return Context(
        medicines=tuple(text for record in records for text in texts(record.medicines)),
        conditions=tuple(text for record in records for text in texts(record.conditions)),
    )


def gist(text: str) -> str:
    """What two spellings of one fact have in common."""
    return "".join(text.casefold().split())


def adding(facts: Facts, stated: tuple[str, ...] | None, source: str, at: datetime) -> Facts:
    """Nothing is taken away, so "none known" stands only where nothing is on record."""
    if stated is None:
        return facts
    known = {gist(text) for text in texts(facts)}
    new = (Fact(text=text, source=source, at=at) for text in stated if gist(text) not in known)
    return (*(facts or ()), *new)


def redosed(medicines: Facts, stated: tuple[str, ...] | None, source: str) -> list[Fact]:
    """What a source said before of a medicine for which it now gives only another dose."""
    known, given = ({gist(text) for text in each or ()} for each in (texts(medicines), stated))
    fresh = {_undosed(text) for text in stated or () if gist(text) not in known}
    earlier = (f for f in medicines or () if f.source == source and gist(f.text) not in given)
    return [fact for fact in earlier if _undosed(fact.text) in fresh]


def _undosed(text: str) -> str:
    return gist(_DOSE.sub("#", text.casefold()))
