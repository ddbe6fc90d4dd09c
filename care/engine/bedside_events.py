"""What a handset that is bound to a bedside can do, as lanes hear it."""

from typing import Any

from care.engine.events import Inbound, MessageReceived
from ledger.records import Value
from policy.redflags import Verdict


class BindingStopped(Inbound):
    """STOP from a bound handset. It ends the binding, and whatever else the handset is stands."""

    kind = "binding_stopped"


class WroteUnbound(Inbound):
    """From a handset whose binding has lately ended. The text is gone by now."""

    kind = "wrote_unbound"


class Addressee(Value):
    chain: str
    name: str
    clinician: str | None = None
    """None if it is the sender's own household."""


class BedsideUnplaced(Inbound):
    """From a handset with several patients, or with a patient and a household of its own."""

    kind = "bedside_unplaced"

    message: MessageReceived
    choices: tuple[Addressee, ...]

    def facts(self) -> dict[str, Any]:
        return {"message": self.message.id}  # the words belong on the chain that they are for


def as_note(message: MessageReceived, clinician: str) -> MessageReceived:
    """Clinical words are a clinician's ordinary language, so the table has no say."""
    return message.but(clinician=clinician, verdict=Verdict())
