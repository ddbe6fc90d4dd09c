"""The closed vocabulary of the rules."""

from policy.conditions import (
    bedside,
    bookings,
    death,
    insurance,
    leaving,
    mandates,
    messages,
    payments,
    requests,
    routine,
)
from policy.conditions.condition import Condition

CONDITIONS: dict[str, Condition] = {
    **death.CONDITIONS,
    **leaving.CONDITIONS,
    **routine.CONDITIONS,
    **insurance.CONDITIONS,
    **messages.CONDITIONS,
    **bedside.CONDITIONS,
    **payments.CONDITIONS,
    **requests.CONDITIONS,
    **bookings.CONDITIONS,
    **mandates.CONDITIONS,
}
