"""How long an emergency takes to find a person, as counts that can be summed."""

from datetime import timedelta

TO_A_PERSON = "seconds_to_a_person"
SECONDS = (30, 60, 120, 300, 600, 1800)
"""The bounds of its histogram."""


def time_to_a_person(took: timedelta) -> dict[str, int]:
    seconds = round(took.total_seconds())
    bounds = [*(str(bound) for bound in SECONDS if seconds <= bound), "+Inf"]
    return {TO_A_PERSON: seconds} | {f"{TO_A_PERSON} {bound}": 1 for bound in bounds}
