"""The closed vocabulary of the rules."""

from policy.conditions import bedside, death, messages, requests
from policy.conditions.condition import Condition

CONDITIONS: dict[str, Condition] = {
    **death.CONDITIONS,
    **messages.CONDITIONS,
    **bedside.CONDITIONS,
    **requests.CONDITIONS,
}
