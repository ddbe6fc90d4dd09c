"""A centre can change what it has confirmed, so its API is read again until the day."""

from datetime import datetime

from care.booking import attending, calls, errands
from care.booking.attending import LookDue
from care.engine.acts import Rechecked
from care.engine.effects import Settled
from care.engine.lane import Lane
from care.engine.turn import Turn
from policy.booking.bookings import Booking, Stands


def _look(turn: Turn, event: LookDue) -> None:
    booking = attending.still_on(turn, event, Stands.CONFIRMED)
    if booking and (effect := booking.attempts[-1].effect) and not booking.attempts[-1].by:
        turn.save(booking.but(effect=effect))
        turn.tell(Rechecked(effect=effect))
        attending.look_again(turn, booking, event.at)


def hear(turn: Turn, booking: Booking, event: Settled) -> None:
    """A clinic that does not answer has changed nothing."""
    booking, answer = turn.save(booking), event.answer or {}
    if booking.stands is not Stands.CONFIRMED or event.result not in ("matched", "mismatched"):
        return
    stated = answer.get("at") if answer.get("found") == "confirmed" else answer.get("moved_to")
    at = datetime.fromisoformat(stated) if stated else None
    if at == booking.attempts[-1].at:
        return
    if answer.get("found") == "cancelled":
        calls.not_booked(turn, booking, by=None)
    elif at and at > turn.now:
        attending.confirm(turn, booking, at)
    elif booking.errand is None:
        errands.send(turn, booking, Stands.CONFIRMED, "check")


LANE = Lane(_look)
