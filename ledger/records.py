"""Typed, immutable records, each of which says how it is to be found."""

from datetime import UTC, datetime
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict

from ledger.store import END, Ref, Row, Stored


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        if unknown := changes.keys() - self.__dict__.keys():
            raise TypeError(f"{type(self).__name__} has no field {unknown.pop()}")
        return self.model_copy(update=changes)


class Record(Value):
    kind: ClassVar[str]

    id: str
    chain: str

    @property
    def live(self) -> bool:
        """Whether every load of its chain includes it. Only open work should."""
        return True

    def keys(self) -> tuple[str, ...]:
        """Names that no other record of its kind may hold, and by which it can be found."""
        return ()

    def lists(self) -> dict[str, str]:
        """The sorted lists that it is on, and its sort key in each."""
        return {}

    @property
    def ref(self) -> Ref:
        return Ref(self.kind, self.id)

    @classmethod
    def named(cls, id: str) -> Ref:
        return Ref(cls.kind, id)

    @classmethod
    def parse(cls, row: Stored) -> Self:
        return cls.model_validate_json(row.data)

    def row(self) -> Row:
        positions = {name: f"{key} {self.kind} {self.id}" for name, key in self.lists().items()}
        return Row(self.ref, self.chain, self.model_dump_json(), self.live, positions)


def stamp(moment: datetime) -> str:
    """A time as text that sorts in time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")[:-6] + "Z"


def through(moment: datetime) -> str:
    """The last position that a record sorted at this time or earlier can have."""
    return stamp(moment) + END
