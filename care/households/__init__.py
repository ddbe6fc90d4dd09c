"""Who belongs to a household, what they have agreed to, and who is a stranger."""

from care.engine.lane import Lane
from care.households import consent, cover, founding, inviting, joining, listing, members, placing

LANE = Lane(
    listing.LANE,
    founding.LANE,
    inviting.LANE,
    members.LANE,
    consent.LANE,
    joining.LANE,
    placing.LANE,
    cover.LANE,
)
