"""Who belongs to a household, what they have agreed to, and who is a stranger."""

from care.engine.lane import Lane
from care.households import (
    adding,
    away,
    calling,
    calling_back,
    choosing,
    commands,
    consent,
    cover,
    founding,
    inviting,
    joining,
    leaving,
    listing,
    members,
    moving,
    placing,
    setup,
)

LANE = Lane(
    listing.LANE,
    founding.LANE,
    placing.LANE,
    leaving.LANE,
    calling_back.LANE,
    joining.LANE,
    moving.LANE,
    cover.LANE,
    inviting.LANE,
    members.LANE,
    commands.FIRST,
    setup.LANE,
    adding.LANE,
    calling.LANE,
    away.LANE,
    commands.LANE,
    choosing.LANE,
    consent.LANE,
)
