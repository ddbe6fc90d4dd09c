"""What people do on the pages: sign in, read a record, reply, change shift, and leave."""

from care.engine.lane import Lane
from care.staff import leaving, looks, replies, shifts, signing_in

LANE = Lane(signing_in.LANE, looks.LANE, replies.LANE, shifts.LANE, leaving.LANE)
