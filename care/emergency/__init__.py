"""Hears danger, and climbs until a named person is with her."""

from care.emergency import (
    alarm,
    answers,
    directions,
    drill,
    hearing,
    ladder,
    outcome,
    ringback,
    signals,
    strangers,
    worry,
)
from care.engine.lane import Lane

LANE = Lane(
    hearing.LANE,
    signals.LANE,
    alarm.LANE,
    drill.LANE,
    ladder.LANE,
    ringback.LANE,
    answers.LANE,
    directions.LANE,
    outcome.LANE,
    worry.LANE,
    strangers.LANE,
)
