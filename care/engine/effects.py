"""An effect's record, from prepared to confirmed, and the events that move it."""

from datetime import datetime, timedelta
from typing import Any, Literal

from care.engine.agenda import Due
from care.engine.events import Event
from ledger.store import Ref
from policy.effects import Effect, Outcome, Progress

LEASE = timedelta(seconds=10)

Cause = Literal["refused", "failed", "dead", "unknown", "unanswered", "no_channel"]


class Outgoing(Due):
    """One attempt by one channel. A retry or a fallback is another, with an id of its own."""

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
    checks: int = 0
    handed_on: bool = False
    """A fallback has taken over, so whatever is heard of this one starts no other."""

    @property
    def live(self) -> bool:
        return False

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

    entry: str
    to: str | None = None
    rule: str
    rules: str
    """The hash of the rules file."""
    about_wording: bool = False


class Undelivered(Event):
    """Tells lanes that a message has not reached its person."""

    kind = "undelivered"

    entry: str
    to: str | None
    about: str | None
    cause: Cause
    final: bool
    """No other channel is left to try."""
