"""An ordered test or visit gets booked, attended and closed."""

from care.booking import (
    attending,
    calls,
    changes,
    choosing,
    codes,
    commands,
    desk,
    directory,
    finding,
    leaving,
    outcomes,
    reports,
    standing,
    together,
    undoing,
)
from care.engine.lane import Lane

_BOOKING = (directory, finding, together, choosing, outcomes, codes, calls)
_AFTERWARDS = (attending, changes, undoing, leaving, reports)

LANE = Lane(*(part.LANE for part in (*_BOOKING, *_AFTERWARDS, standing, commands, desk)))
