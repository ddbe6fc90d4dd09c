"""Who belongs to a household, what they have agreed to, and who is a stranger."""

from care.engine.lane import Lane
from care.households import cover, joining, listing, placing

LANE = Lane(listing.LANE, joining.LANE, placing.LANE, cover.LANE)
