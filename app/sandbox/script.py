"""A conversation script. docs/rehearsing.md describes the format."""

import re
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import AwareDatetime, BeforeValidator, Field, ValidationError, model_validator

from app.sandbox import bank
from app.sandbox.clinic_api import Fault
from app.sandbox.insurer import Behaviour
from ledger.records import Value
from policy.people import Language

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
LONGEST_WAIT = timedelta(days=400)
MONTH = Path(__file__).parent / "samples" / "month.yaml"


class ScriptError(ValueError):
    """The script cannot be played. The message says where, and why."""


def _duration(text: Any) -> timedelta:
    if not re.fullmatch(r"(\s*\d{1,8}(\.\d+)?\s*[smhd])+", str(text)):
        raise ValueError("write a wait like 90s, 3m, 1h30m or 2d")
    parts = re.findall(r"([\d.]+)\s*([smhd])", text)
    return sum((timedelta(**{_UNITS[unit]: float(count)}) for count, unit in parts), timedelta())


def _one_or_many(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Texts = Annotated[tuple[str, ...], BeforeValidator(_one_or_many)]


class Match(Value):
    """Picks out things that left the system."""

    to: str | None = None
    kind: (
        Literal["whatsapp", "sms", "call", "email", "upload", "payout", "booking", "task"] | None
    ) = None
    has: Texts = ()
    lacks: Texts = ()
    count: int | None = None


Matches = Annotated[tuple[Match, ...], BeforeValidator(_one_or_many)]


Wait = Annotated[timedelta, BeforeValidator(_duration), Field(le=LONGEST_WAIT)]

Failure = Literal[
    "absent", "busy", "retired", "hangs", "blocked", "unsafe", "cut_off", "malformed", "empty"
]


Part = Literal["model", "store", "whatsapp", "sms", "call", "email", "upload", "payout"]


class ModelAnswer(Value):
    """What the stand-in says of one message. It is not checked here, so it can be nonsense."""

    level: str = "routine"
    reason: str = "none"
    intent: str = "check_in"
    language: str = "en"
    about: str = "elder"
    transcript: str = ""
    clear: bool = True
    translations: dict[Language, str] = {}  # noqa: RUF012
    proposals: tuple[dict[str, str] | str, ...] = ()
    """The proposal agent's answers in turn, or failures. After the last it says "done"."""
    papers: tuple[dict[str, Any], ...] = ()
    """What it reads in the files, in the shape of `agents.papers.model.Seen`, with rupees."""
    placings: tuple[dict[str, str], ...] = ()
    """Where it puts our fields in a centre's form."""
    fails: Failure | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_word_is_a_failure(cls, given: Any) -> Any:
        return {"fails": given} if isinstance(given, str) else given


class Step(Value):
    chapter: str | None = None
    about: str = ""
    sender: str | None = Field(None, alias="from")
    text: str | None = None
    media: Texts = ()
    paper: dict[str, dict[str, Any]] = {}  # noqa: RUF012
    pin: tuple[float, float] | None = None
    forwarded: bool = False
    channel: Literal["whatsapp", "sms", "call"] | None = None
    lost: bool = False
    model: ModelAnswer | None = None
    takes: Wait | None = None
    card: Texts = ()
    joins: str | None = None
    scans: str | None = None
    tap: int | str | None = Field(None, union_mode="left_to_right")
    always_taps: Texts = ()
    back: int = Field(0, ge=0)
    press: str | None = None
    rings: bool = False
    pays: bool = False

    insurer: Behaviour | None = None
    insurer_writes: str | None = None
    wait: Wait | None = None
    until: AwareDatetime | None = None
    ordered: str | None = None
    travels: bool | None = None
    clinic: Fault | Literal["well", "confirms"] | None = None
    fail: Part | None = None
    restore: Part | None = None
    to: str | None = None
    code: int | Literal["stuck", "lost", "unknown", "busy", "rejects"] | bank.Fault | None = None

    expect: Matches = ()
    never: Matches = ()

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        writes = self.text is not None or bool(self.media or self.pin or self.card or self.joins)
        writes |= bool(self.scans or self.paper)
        by_phone = [writes, self.tap is not None, self.press is not None, self.rings, self.pays]
        by_phone += [bool(self.always_taps)]
        others = [self.wait is not None, bool(self.until), bool(self.chapter)]
        others += [bool(self.fail), bool(self.restore)]
        others += [bool(self.ordered), bool(self.clinic)]
        others += [bool(self.insurer), bool(self.insurer_writes)]
        if sum(by_phone + others) != 1:
            raise ValueError(
                "a step does one of: text, media, pin, tap, press, rings, wait, fail, restore"
            )
        if any(by_phone) != bool(self.sender):
            raise ValueError(
                "`from` goes with text, media, pin, tap, press and rings, and only them"
            )
        if (self.model or self.takes) and not writes:
            raise ValueError("`model` and `takes` go with a message")
        if writes and self.channel == "call":
            raise ValueError("a message goes by whatsapp or sms")
        return self


class Script(Value):
    households: str | None = None
    start: AwareDatetime
    founded: Texts = ()
    not_joined: Texts = ()
    templates: bool = True
    centres: str | None = None
    live_forms: Texts = ()
    home: tuple[float, float] | None = None
    on_the_map: dict[str, tuple[float, float]] = {}  # noqa: RUF012
    insurer: Behaviour | None = None
    payouts: bool = False
    steps: tuple[Step, ...]

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            # Every value is read as text, so that `text: no` and +9190... stay what they say.
            return cls.model_validate(yaml.load(path.read_bytes(), yaml.BaseLoader))
        except yaml.YAMLError as error:
            raise ScriptError(f"{path} is not YAML: {error}") from None
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            raise ScriptError("\n".join([f"{path} is not a script.", *faults])) from None
