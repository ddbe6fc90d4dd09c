"""The event by which other lanes hear that someone has opted in."""

from care.engine.events import Event


class Joined(Event):
    kind = "joined"

    person: str
    purposes: tuple[str, ...] = ()
