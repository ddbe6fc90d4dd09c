"""Paying the hospital within a mandate, never twice and never to the wrong place."""

from care.engine.lane import Lane
from care.money import (
    commands,
    counter,
    following,
    funding,
    granting,
    mandating,
    payers,
    paying,
    restoring,
    upi,
    watching,
)

_PARTS = (
    commands,
    granting,
    mandating,
    payers,
    paying,
    counter,
    upi,
    following,
    funding,
    restoring,
    watching,
)

LANE = Lane(*(part.LANE for part in _PARTS))
