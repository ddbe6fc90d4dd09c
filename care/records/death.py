"""A death: reported by anyone, and a fact only once a person has confirmed it."""

from typing import Any

from care.engine.events import Event, Inbound
from care.engine.turn import Turn
from policy.people import Person, Role


class DeathReported(Event):
    """Tell this, and no member of the family. Routine messages to her pause, and a person asks."""

    kind = "death_reported"

    elder: str
    by: str | None = None
    """The member or member of staff who said so, if one did."""
    source: str = "message"
    """Or "paper", or "clinician"."""


class MayHaveDied(Inbound):
    """Nobody has examined her, so it is an emergency, though the red-flag table saw none."""

    kind = "may_have_died"

    text: str

    def facts(self) -> dict[str, Any]:
        return {}


class Died(Event):
    """Her `died_at` is already set. A lane stops what it has running for her, without a word."""

    kind = "died"

    elder: str
    by: str


def all_have_died(turn: Turn) -> bool:
    elders = turn.people(Role.ELDER)
    return bool(elders) and all(elder.died_at for elder in elders)


def confirm(turn: Turn, elder: Person, by: str) -> None:
    turn.save(elder.but(died_at=turn.now, reported_dead=False))
    turn.tell(Died(elder=elder.id, by=by))
