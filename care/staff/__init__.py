"""What staff do: reply to people, take and pass on tasks, and change shift."""

from care.engine.lane import Lane

LANE = Lane()
