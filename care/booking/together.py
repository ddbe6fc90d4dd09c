"""Lab tests that are ordered together are one booking's work: one call, one visit, one needle.

Each keeps its own order, and so its own report.
"""

from datetime import timedelta

from care.booking import reports
from care.booking.progress import VisitEnded, for_order, order_of, put
from care.engine.lane import Lane
from care.engine.turn import Turn
from care.records.order import TravelAnswered, say_travel
from policy.booking.bookings import Booking, Stands, going_with
from policy.booking.centres import Need, need_for

_UNTRIED = (Stands.FINDING, Stands.CHOOSING, Stands.CONSENTING)


def _alike(turn: Turn, booking: Booking) -> list[Booking]:
    def kind(each: Booking) -> object:
        order = order_of(turn, each)
        is_lab = order and need_for(order) is Need.LAB and not each.attempts
        return (each.elder, each.not_before, order.can_travel) if order and is_lab else each.id

    others = (each for each in turn.all(Booking) if each.id != booking.id)
    return [other for other in others if kind(other) == kind(booking)]


def joins(turn: Turn, booking: Booking) -> bool:
    """Whether another booking has taken it along. If not, it takes along those that wait."""
    alike = _alike(turn, booking)
    host = next((other for other in alike if other.stands in _UNTRIED), None)
    waiting = [other for other in alike if other.stands is Stands.WAITING and not other.options]
    for each in [booking] if host else waiting:
        put(turn, each, Stands.TOGETHER, goes_with=(host or booking).id)
    return host is not None


def host_of(turn: Turn, booking: Booking) -> Booking | None:
    return turn.get(Booking, booking.goes_with) if booking.stands is Stands.TOGETHER else None


def _part(turn: Turn, event: VisitEnded) -> None:
    """If the visit ended with nothing done, what is still on order is booked by itself."""
    if host := turn.get(Booking, event.booking):
        for booking in going_with(turn, host):
            if host.stands is Stands.THEIRS:
                reports.leave_to_them(turn, booking)
            elif host.standing:
                reports.attended(turn, booking.but(attempts=(host.standing,)))
            else:
                put(turn, booking, Stands.WAITING, turn.now + timedelta(seconds=1))


def _hear_travel(turn: Turn, event: TravelAnswered) -> None:
    """It is said of her, so it holds for the whole visit."""
    booking = for_order(turn, event.order)
    if booking and (host := host_of(turn, booking)):
        said, order = order_of(turn, booking), order_of(turn, host)
        if said and order and said.can_travel is not None:
            say_travel(turn, order, said.can_travel)


LANE = Lane(_part, _hear_travel)
