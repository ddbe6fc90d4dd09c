"""An effect's record, from prepared to confirmed, and the events that move it."""

from datetime import datetime, timedelta
from typing import Any, Literal

from care.engine.agenda import Due
from care.engine.events import Event
from ledger.store import Ref
from policy.effects import Effect, Message, Outcome, Progress
from policy.handsets import Channel

LEASE = timedelta(seconds=10)

Result = Literal["matched", "mismatched", "not_established", "refused", "failed", "unknown"]
Cause = Literal["refused", "failed", "dead", "unknown", "unanswered", "no_channel"]


class Outgoing(Due):
    """A message's retry or fallback is another of these. Anything else keeps its id throughout."""

    kind = "effect"

    effect: Effect
    about: str | None = None
    """The id of the record that it serves, such as an emergency."""
    attempt: int = 1
    progress: Progress = Progress.PREPARED
    paced: bool = False
    """It is waiting for a slot that is already reserved for it."""
    dispatched_at: datetime | None = None
    provider_id: str | None = None
    deadline: datetime | None = None
    """When what it is about will have passed. It breaks quiet hours rather than miss that."""
    waited: datetime | None = None
    """Since when, if quiet hours or the daily cap held it."""
    let_through: datetime | None = None
    checks: int = 0
    handed_on: bool = False
    """A fallback has taken over, so whatever is heard of this one starts no other."""

    @property
    def live(self) -> bool:
        return False

    @property
    def message(self) -> Message:
        if not isinstance(self.effect, Message):
            raise TypeError("not a message")
        return self.effect

    @property
    def what(self) -> str:
        """A message's entry, or else the effect's type."""
        return self.effect.entry if isinstance(self.effect, Message) else self.effect.type

    @property
    def on_the_line(self) -> bool:
        return isinstance(self.effect, Message) and self.effect.channel is Channel.LINE

    def event(self) -> Event:
        return EffectDue(effect=self.id)


class EffectEvent(Event):
    effect: str

    def needs(self) -> tuple[Ref, ...]:
        return (Outgoing.named(self.effect),)


class EffectDue(EffectEvent):
    """Its slot has come, its lease has ended, or it is time to ask the provider."""

    kind = "effect_due"


class LeaseRenewed(EffectEvent):
    kind = "lease_renewed"


class EffectReported(EffectEvent):
    kind = "effect_reported"

    outcome: Outcome

    def facts(self) -> dict[str, Any]:
        return {"effect": self.effect, **self.outcome.model_dump(mode="json", exclude_none=True)}


class EffectRefused(EffectEvent):
    kind = "effect_refused"

    what: str
    to: str | None = None
    rule: str
    rules: str
    """The hash of the rules file."""
    about_wording: bool = False


class ApprovalNeeded(EffectEvent):
    kind = "approval_needed"

    what: str
    rule: str
    rules: str
    reasons: tuple[str, ...] = ()


class Settled(Event):
    """Tells lanes how an effect that someone asked for has ended."""

    kind = "settled"

    effect: str
    about: str | None
    result: Result
    why: str | None = None
    """The rule that refused it, or the provider's code."""
    answer: dict[str, Any] | None = None

    def facts(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude={"answer"}, exclude_none=True)


class Undelivered(Event):
    """Tells lanes that a message has not reached its person."""

    kind = "undelivered"

    entry: str
    to: str | None
    about: str | None
    cause: Cause
    final: bool
    """No other channel is left to try."""
