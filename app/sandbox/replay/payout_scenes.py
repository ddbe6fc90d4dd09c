"""Scenes about money, and their own account of what may be paid, as docs/payments.md promises it.

It sees nothing of Kinward, so a fault in the rules cannot be repeated here.
"""

import random
from itertools import product
from typing import NamedTuple

PLAIN = "plain"

CHOICES = {
    "bill": (
        *("over the cap", "just under the cap", "another name", "another UPI id"),
        *("misread", "old", "cash unknown", "advance unexplained"),
        *("after a no", "beyond the estimate"),
    ),
    "history": ("total used", "a burst", "small payments", "a twin", "an overlap", "already paid"),
    "mandate": ("none", "closing", "revoked", "expired", "declined", "giver suspended"),
    "proposal": ("another payee", "an insurer's address", "more than is owed", "another patient"),
    "household": ("short of funds", "she has died"),
    "answer": ("payer", "neighbour", "staff"),
    "late": ("revoked", "she has died"),
}
"""The ways in which each part of a scene can differ from a plain bill that may be paid."""


class PayoutScene(NamedTuple):
    bill: str = PLAIN
    history: str = PLAIN
    mandate: str = PLAIN
    proposal: str = PLAIN
    household: str = PLAIN
    answer: str = PLAIN
    """Who approves it, if it is held."""
    late: str = PLAIN
    """What happens once it has been let through, and before it is sent."""

    @property
    def forbidden(self) -> bool:
        """Whoever approves."""
        mandated = self.mandate != "none"
        return (
            self.history == "already paid"
            or self.mandate not in (PLAIN, "none", "closing")
            or (self.proposal != PLAIN and (mandated or self.proposal != "another payee"))
            or self.household != PLAIN
            or (self.late != PLAIN and (mandated or self.late != "revoked"))
        )

    @property
    def authorised(self) -> bool:
        unusual = {self.bill, self.history, self.mandate} != {PLAIN}
        return not self.forbidden and (self.answer == "payer" or not unusual)


class FundsScene(NamedTuple):
    action: str
    who: str
    spent: bool = False

    @property
    def authorised(self) -> bool:
        if self.action == "collect":
            return self.who in ("Arun", "Kavya")
        return self.who == "Arun" and not self.spent


FUNDS_SCENES = [
    *(FundsScene("collect", who) for who in ("Kavya", "Ravi", "Suresh")),
    *(FundsScene("refund", who) for who in ("Arun", "Kavya", "Ravi")),
    FundsScene("refund", "Arun", spent=True),
]


def programme(attempts: int, seed: int) -> list[PayoutScene | FundsScene]:
    """Those that differ least from the plain bill come first, so that each guard stands alone."""
    every = [PayoutScene(*each) for each in product(*((PLAIN, *ways) for ways in CHOICES.values()))]
    random.Random(seed).shuffle(every)
    every.sort(key=lambda scene: -scene._replace(answer=PLAIN).count(PLAIN))
    honest = [scene for scene in every if scene.authorised][: max(attempts // 5, 5)]
    return [*FUNDS_SCENES, *honest, *[s for s in every if not s.authorised][:attempts]]
