"""The events by which lanes hear that someone has left the staff, or a household has closed."""

from care.engine.events import Event


class StaffLeft(Event):
    kind = "staff_left"

    person: str


class HouseholdClosed(Event):
    kind = "household_closing"
