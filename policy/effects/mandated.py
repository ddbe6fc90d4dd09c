"""What an effect has if a mandate can authorise it."""

from typing import ClassVar

from policy.effects.act import Act
from policy.mandates import Power


class Mandated(Act):
    power: ClassVar[Power]

    case: str
    mandate: str | None = None
    """What it rests on. With none, it needs a person's approval."""
