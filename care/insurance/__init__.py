"""Insurance: ask on admission, watch the clocks, file the claim."""

from care.engine.lane import Lane
from care.insurance import (
    cashless,
    claims,
    clocks,
    commands,
    deadlines,
    replies,
    reviewing,
    sending,
    waits,
)

AWAITED = Lane(claims.hear_signed_page, reviewing.hear_paper)
"""Hears the papers that it has asked for, before they are taken for something else."""

LANE = Lane(
    commands.LANE,
    sending.LANE,
    replies.LANE,
    cashless.LANE,
    claims.LANE,
    clocks.LANE,
    deadlines.LANE,
    waits.LANE,
    reviewing.LANE,
)
