"""What people do on the pages: sign in, read or correct a record, reply, and change the rota."""

from care.engine.lane import Lane
from care.staff import corrections, leaving, looks, replies, shifts, signing_in

LANE = Lane(signing_in.LANE, looks.LANE, replies.LANE, shifts.LANE, leaving.LANE, corrections.LANE)
