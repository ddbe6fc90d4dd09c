"""What people do on the pages: sign in, read a record, reply, and change shift."""

from care.engine.lane import Lane
from care.staff import looks, replies, shifts, signing_in

LANE = Lane(signing_in.LANE, looks.LANE, replies.LANE, shifts.LANE)
