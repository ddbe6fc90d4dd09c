"""The event by which each chain's lanes hear that someone is no longer on the staff."""

from care.engine.events import Event


class StaffLeft(Event):
    kind = "staff_left"

    person: str
