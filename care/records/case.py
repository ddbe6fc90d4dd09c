"""A case: one piece of paperwork, from the request to its end."""

from datetime import datetime
from typing import Literal

from care.engine.events import Event, MessageReceived
from ledger.records import Record, Value, stamp
from policy.effects import Effect, Source
from policy.facts import Fact
from policy.handsets import Sender
from policy.readings import File

OPEN_CASES = "cases"


def cases_of(chain: str) -> str:
    """The list of all of a household's cases, oldest first."""
    return f"cases:{chain}"


class Step(Value):
    """One thing that was tried. With no effect, the model gave no usable answer."""

    effect: Effect | None = None
    outgoing: str | None = None
    result: str = "waiting"
    why: str | None = None


class Case(Record):
    kind = "case"

    opened_at: datetime
    source: Source
    by: str | None = None
    """The member who brought it, if one did."""
    sender: Sender | None = None
    facts: tuple[Fact, ...] = ()
    documents: tuple[str, ...] = ()
    state: Literal["working", "with_person", "closed"] = "working"
    planned: bool = False
    """The model proposes its steps. Otherwise it is a single command."""
    steps: tuple[Step, ...] = ()
    counted_from: int = 0
    """The steps before this no longer count against its bounds: a person asked for another try."""
    consulting: str | None = None
    """The effect that is asking the model."""
    held: Effect | None = None
    """What will be proposed once a question is answered."""
    note: str = ""
    """The model's last, which is no more to be trusted than what it read."""
    tokens: int = 0
    task: str | None = None
    closed_at: datetime | None = None

    @property
    def live(self) -> bool:
        return self.state != "closed"

    def lists(self) -> dict[str, str]:
        names = (cases_of(self.chain), *([OPEN_CASES] if self.live else []))
        return dict.fromkeys(names, stamp(self.opened_at))


class CaseRequested(Event):
    """By email or the API. Its files are already among the household's blobs."""

    kind = "case_requested"

    source: Literal["email", "web_page", "api", "document"]
    origin: str
    """Who it says that it is from. Nothing is ever sent there for that reason."""
    text: str
    files: tuple[File, ...] = ()
    thread: str | None = None
    """The reference of ours that an email answers."""


class PassedOn(Event):
    """A request or a paper that no model will work on has become this task."""

    kind = "passed_on"

    message: MessageReceived
    task: str

    def facts(self) -> dict[str, str]:
        return {"message": self.message.id, "task": self.task}
