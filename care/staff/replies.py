"""A reply typed on the page. It goes through the gate like any other message."""

from dataclasses import dataclass

from care.engine.effects import EffectRefused, Undelivered
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import WRITTEN, Refused, Turn
from policy.limits import REPLY_CHARACTERS
from policy.people import Person

ENTRY = "staff_reply"


class Replied(Event):
    """Its result is a `Reply`."""

    kind = "staff_replied"

    to: str
    words: str
    by: str | None = None


@dataclass
class Reply:
    stopped_by: str | None = None
    """The rule that refused it, or `no_channel`. None if it is on its way."""


def _reply(turn: Turn, event: Replied) -> None:
    person = turn.get(Person, event.to)
    if person is None:
        raise Refused("That person is no longer here.")
    if not event.words.strip():
        raise Refused("There are no words to send.")
    if len(event.words) > REPLY_CHARACTERS:
        raise Refused(f"A reply can have {REPLY_CHARACTERS} characters at most.")
    turn.result = Reply()
    turn.send(person, ENTRY, {"who": event.by or "", "words": event.words}, by=WRITTEN)


def _hear_refusal(turn: Turn, event: EffectRefused) -> None:
    if isinstance(turn.result, Reply) and event.what == ENTRY:
        turn.result.stopped_by = event.rule


def _hear_undelivered(turn: Turn, event: Undelivered) -> bool:
    """Its writer is told at once, so it needs no task. One that fails later does."""
    if not (isinstance(turn.result, Reply) and event.entry == ENTRY):
        return False
    turn.result.stopped_by = turn.result.stopped_by or event.cause
    return True


LANE = Lane(_reply, _hear_refusal, _hear_undelivered)
