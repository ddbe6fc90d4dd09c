"""The closed vocabulary of the rules."""

from policy.conditions import bedside, death, leaving, messages, requests
from policy.conditions.condition import Condition

CONDITIONS: dict[str, Condition] = {
    **death.CONDITIONS,
    **leaving.CONDITIONS,
    **messages.CONDITIONS,
    **bedside.CONDITIONS,
    **requests.CONDITIONS,
}
