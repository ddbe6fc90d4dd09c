"""An elder's medical record. Each fact keeps where it came from, and when."""

from datetime import date, datetime

from ledger.records import Record, Value


class Fact(Value):
    text: str
    source: str
    at: datetime


class MedicalRecord(Record):
    """Its id is the elder's. None means never recorded, and an empty list "none known"."""

    kind = "medical_record"

    born: date | None = None
    allergies: tuple[Fact, ...] | None = None
    medicines: tuple[Fact, ...] | None = None
    conditions: tuple[Fact, ...] | None = None


def texts(facts: tuple[Fact, ...] | None) -> tuple[str, ...]:
    return tuple(fact.text for fact in facts or ())
