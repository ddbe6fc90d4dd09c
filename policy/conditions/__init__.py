"""The closed vocabulary of the rules."""

from policy.conditions import bedside, bookings, death, leaving, mandates, messages, requests
from policy.conditions.condition import Condition

CONDITIONS: dict[str, Condition] = {
    **death.CONDITIONS,
    **leaving.CONDITIONS,
    **messages.CONDITIONS,
    **bedside.CONDITIONS,
    **requests.CONDITIONS,
    **bookings.CONDITIONS,
    **mandates.CONDITIONS,
}
