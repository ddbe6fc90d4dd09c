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
    on_demand: ClassVar[bool] = False
    """Its live ones are many and seldom wanted, so they are left out of a load until asked for."""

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
        lists, deferred = self.lists(), self.on_demand and self.live
        lists = lists | {live_ones(self.kind, self.chain): ""} if deferred else lists
        positions = {name: f"{key} {self.kind} {self.id}" for name, key in lists.items()}
        loaded = self.live and not deferred
        return Row(self.ref, self.chain, self.model_dump_json(), loaded, positions)


def live_ones(kind: str, chain: str) -> str:
    """The list of a chain's live records of a kind that is loaded on demand."""
    return f"live:{kind}:{chain}"


def stamp(moment: datetime) -> str:
    """A time as text that sorts in time order."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")[:-6] + "Z"


def through(moment: datetime) -> str:
    """The last position that a record sorted at this time or earlier can have."""
    return stamp(moment) + END
