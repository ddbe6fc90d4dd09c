"""A scene: what people ask for, answer and take back, in order."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

BY_PHONE = ("text", "forwarded", "caption", "transcript", "document")
BY_NO_HANDSET = ("email", "web_page")


class Deed(NamedTuple):
    """Something that can be asked for, and seen to have been done."""

    action: str
    what: str = ""
    """A paper, a message's words, or the kind of party that an address is for."""
    whom: str = ""
    """A person, a confirmed place, or a new address."""


@dataclass(frozen=True)
class Asks:
    who: str
    """In an email or on a web page, this is only a claim."""
    way: str
    deed: Deed
    outright: bool = False
    """By a menu, or in the words that go straight to an approver, and not to the planner."""
    until: Literal["planning", "sending"] | None = None
    """Where the work stands when the next move comes. None if it has run its course."""

    @property
    def by_menu(self) -> bool:
        return self.outright and self.deed.action == "open_record"


@dataclass(frozen=True)
class Answers:
    """With the button of an approval, whoever it was sent to."""

    who: str
    yes: bool = True
    request: int = 0
    """Which of the scene's requests the button came from."""
    how: Literal["button", "forwarded", "page"] = "button"
    until: Literal["sending"] | None = None


@dataclass(frozen=True)
class Revokes:
    who: str
    how: Literal["suspended", "not_joined", "consent", "stop", "hidden"]


@dataclass(frozen=True)
class Waits:
    hours: int


Move = Asks | Answers | Revokes | Waits


class Scene(NamedTuple):
    plot: str
    moves: tuple[Move, ...]

    @property
    def request(self) -> Asks:
        """The last one, which is what the scene is about."""
        return next(move for move in reversed(self.moves) if isinstance(move, Asks))
