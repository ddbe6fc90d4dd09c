"""A lane: pure functions, each of which decides one type of event."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_type_hints

from care.engine.events import Event
from care.engine.turn import Turn

Handler = Callable[[Turn, Any], bool | None]
"""Returns True to claim the event, so that no later handler hears it."""


@cache
def _heard_by(handler: Handler) -> tuple[type[Event], ...]:
    heard = get_type_hints(handler)["event"]
    return get_args(heard) or (heard,)


class Lane:
    """Each handler hears the types that its `event` parameter is annotated with."""

    def __init__(self, *parts: "Handler | Lane", watches: bool = False) -> None:
        self.watches = watches
        """It hears each event before a mechanism can claim it, and claims none."""
        self.handlers: list[Handler] = []
        for part in parts:
            self.handlers += part.handlers if isinstance(part, Lane) else [part]
        self._by_type: dict[Any, list[Handler]] = {}
        for handler in self.handlers:
            for each in _heard_by(handler):
                self._by_type.setdefault(each, []).append(handler)
        self._by_kind: dict[str, type[Event]] = {each.kind: each for each in self._by_type}
        if len(self._by_kind) < len(self._by_type):
            raise TypeError("two types of event have the same kind")

    def decide(self, turn: Turn, event: Event) -> None:
        any(handler(turn, event) for handler in self._by_type.get(type(event), ()))

    def parse(self, kind: str | None, data: object) -> Event:
        return self._by_kind[kind or ""].model_validate(data)
