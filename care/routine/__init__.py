"""The ordinary days: check-ins, silence, reminders, the digest, and harmless messages."""

from care.engine.lane import Lane
from care.routine import (
    agreeing,
    asking,
    commands,
    day,
    deaths,
    digest,
    handing_over,
    messages,
    reminders,
    self_reports,
    silence,
)

WATCH = Lane(silence.WATCH, self_reports.WATCH, watches=True)
"""Any word from her ends a silence, whoever then takes it."""

FIRST = deaths.FIRST
"""Before any lane can pass on the words of someone who says that she has died."""

NOTICE = Lane(commands.LANE, messages.NOTICE)

LANE = Lane(
    agreeing.LANE,
    day.LANE,
    asking.LANE,
    silence.LANE,
    reminders.LANE,
    self_reports.LANE,
    digest.LANE,
    handing_over.LANE,
    deaths.LANE,
    messages.LANE,
)
