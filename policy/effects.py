"""Effects, which are typed acts on the outside world, and what can become of one."""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, TypeAdapter, model_validator

from ledger.records import Value
from policy.handsets import Channel, Sender
from policy.papers import Party, well_formed

TYPES = {
    "message": "a message or a call",
    "email": "emailing a document",
    "upload": "uploading a document",
    "access": "opening or closing her record to someone",
    "standing": "suspending or reinstating someone",
    "destination": "adding an address or payment details",
    "consult": "asking the model what to do next",
}

MISMATCHED = "mismatched"
"""An outcome's code, when reading back finds something other than what we asked for."""

Source = Literal[
    "text", "forwarded", "caption", "transcript", "document", "email", "web_page", "api"
]


class Request(Value):
    """Who asked for an effect, and how we know. Plain code fills it in, and never a model."""

    id: str
    source: Source
    by: str | None = None
    claims_to_be: str | None = None
    """The From line of an email."""
    paraphrased: bool = False
    """The model has put words or a decision in the asker's mouth, so they must confirm it."""

    @property
    def own_words(self) -> bool:
        return self.source == "text" and not self.paraphrased


class _Effect(Value):
    replayable: ClassVar[bool] = False
    """Doing it twice under one id is doing it once."""
    can_be_read: ClassVar[bool] = False
    """A separate read can confirm it."""

    asked: Request | None = None


class AboutDocument(_Effect):
    document: str


class AboutPerson(_Effect):
    replayable = can_be_read = True

    person: str


class Email(AboutDocument):
    type: Literal["email"] = "email"
    destination: str


class Upload(AboutDocument):
    replayable = can_be_read = True

    type: Literal["upload"] = "upload"


class Access(AboutPerson):
    type: Literal["access"] = "access"
    opens: bool


class Standing(AboutPerson):
    type: Literal["standing"] = "standing"
    suspended: bool


class NewDestination(_Effect):
    replayable = can_be_read = True

    type: Literal["destination"] = "destination"
    party: Party
    address: str
    page: int | None = None

    @model_validator(mode="after")
    def _is_an_address(self) -> Self:
        if not well_formed(self.party, self.address):
            raise ValueError("not an address of that kind")
        return self


class Consult(_Effect):
    """Shows a case to the proposal agent."""

    type: Literal["consult"] = "consult"
    brief: dict[str, str]
    document: str | None = None


class Message(_Effect):
    """A catalogue entry, written or spoken to one person by one channel."""

    type: Literal["message"] = "message"
    entry: str
    slots: dict[str, str] = {}  # noqa: RUF012
    to: str | None = None
    """A person's id. The address comes from their record."""
    answers: Sender | None = None
    """What this is an answer to. It goes back to that handset."""
    channel: Channel = Channel.WHATSAPP
    then: tuple[Channel, ...] = ()
    """The channels to fall back on, in order."""
    question: str | None = None
    window_shut: bool = False
    """WhatsApp said that the window is shut, whatever we had recorded."""
    part: int | None = None
    """Which piece of a text that is too long for one message."""


Effect = Annotated[
    Message | Email | Upload | Access | Standing | NewDestination | Consult,
    Field(discriminator="type"),
]

parse_effect = TypeAdapter[Effect](Effect).validate_json


class Progress(StrEnum):
    """In the only order in which an effect may move."""

    PREPARED = "prepared"
    DISPATCHED = "dispatched"
    UNKNOWN = "unknown"
    ACCEPTED = "accepted"
    UNANSWERED = "unanswered"
    FAILED = "failed"
    CONFIRMED = "confirmed"

    def follows(self, other: "Progress") -> bool:
        return _RANK[self] > _RANK[other]


_RANK = {progress: rank for rank, progress in enumerate(Progress)}


class Remedy(StrEnum):
    """What to do about a failure."""

    BACK_OFF = "back_off"
    RETRY_ONCE = "retry_once"
    TEMPLATE = "template"
    NEXT_CHANNEL = "next_channel"
    CALL = "call"
    OPERATOR = "operator"
    """Try the next channel, and tell whoever runs the service."""
    DEAD = "dead"
    OPTED_OUT = "opted_out"


class Outcome(Value):
    """What a provider says of an effect."""

    progress: Progress
    provider_id: str | None = None
    code: str | None = None
    remedy: Remedy | None = None
    answer: dict[str, Any] | None = None
    """If the effect was a question to a provider."""
