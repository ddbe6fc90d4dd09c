"""The closed vocabulary of the rules."""

from policy.conditions import messages, requests
from policy.conditions.condition import Condition

CONDITIONS: dict[str, Condition] = {
    **messages.CONDITIONS,
    **requests.CONDITIONS,
}
