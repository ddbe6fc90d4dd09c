"""The closed vocabulary of the rules."""

from policy.conditions import (
    bedside,
    bookings,
    death,
    leaving,
    mandates,
    messages,
    requests,
    routine,
)
from policy.conditions.condition import Condition

CONDITIONS: dict[str, Condition] = {
    **death.CONDITIONS,
    **leaving.CONDITIONS,
    **routine.CONDITIONS,
    **messages.CONDITIONS,
    **bedside.CONDITIONS,
    **requests.CONDITIONS,
    **bookings.CONDITIONS,
    **mandates.CONDITIONS,
}
