"""An ordered test or visit gets booked, attended and closed."""

from care.booking import (
    attending,
    calls,
    choosing,
    codes,
    commands,
    desk,
    directory,
    finding,
    outcomes,
    reports,
    standing,
    undoing,
)
from care.engine.lane import Lane

_PARTS = (directory, finding, choosing, outcomes, codes, calls, attending, undoing, reports)

LANE = Lane(*(part.LANE for part in (*_PARTS, standing, commands, desk)))
