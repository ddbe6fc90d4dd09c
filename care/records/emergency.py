"""The events by which other lanes follow an emergency. A drill tells none of them."""

from typing import Literal

from care.engine.events import Event


class EmergencyOpened(Event):
    kind = "emergency_opened"

    emergency: str
    reasons: tuple[str, ...]
    elders: tuple[str, ...]
    """Whom it may be about."""


class Taken(Event):
    """A named person has said that they are going, are there, or are in charge."""

    kind = "emergency_taken"

    person: str
    how: Literal["going", "with_her", "take_charge"]


class EmergencyClosed(Event):
    kind = "emergency_closed"

    emergency: str
    at_hospital: bool
