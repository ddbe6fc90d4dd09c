"""The gate: the only maker of the permits that channels demand."""

from dataclasses import InitVar, dataclass

from policy.rules import Decision, Rules, Ruling
from policy.situation import Situation

_SEAL = object()


@dataclass(frozen=True)
class Permit:
    """Leave to perform one effect, with the situation that a channel takes all else from."""

    effect_id: str
    situation: Situation
    seal: InitVar[object]

    def __post_init__(self, seal: object) -> None:
        if seal is not _SEAL:
            raise PermissionError("Only the gate makes a permit.")

    @property
    def address(self) -> str:
        """A message's handset."""
        return self.situation.handset.id if self.situation.handset else ""


def permit(rules: Rules, effect_id: str, situation: Situation) -> Permit | Decision:
    """A permit, or the decision that refuses one."""
    decision = rules.decide(situation)
    return Permit(effect_id, situation, _SEAL) if decision.ruling is Ruling.ALLOW else decision
