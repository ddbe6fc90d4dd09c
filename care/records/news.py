"""What one lane tells the ordinary days, and what they tell the emergency lane."""

from care.engine.events import Event, Inbound


class Happened(Event):
    """A line for the family's next digest."""

    kind = "happened"

    what: str
    """A label in the catalogue's `happened` list. It travels in messages, so nothing clinical."""
    elder: str = ""


class FeelsUnwell(Inbound):
    """She said so with a button or a key, which leaves the red-flag table no words to read."""

    kind = "feels_unwell"
