"""Keeping the directory of centres. These events are on the service's chain."""

from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Refused, Turn
from policy.booking.centres import BookingEmail, Centre


class CentresListed(Event):
    kind = "centres_listed"

    centres: tuple[Centre, ...] = ()
    retired: tuple[str, ...] = ()
    email: str | None = None


class FormSwitched(Event):
    kind = "form_switched"

    centre: str
    form: str
    """The address that was on show, so that no other is switched live in its place."""
    live: bool
    by: str | None = None


def _list(turn: Turn, event: CentresListed) -> None:
    for centre in event.centres:
        # A file cannot switch a form live, and a new address is a new form.
        was = turn.get(Centre, centre.id)
        turn.save(centre.but(submits=bool(was and was.submits and was.form == centre.form)))
    for id in event.retired:
        if gone := turn.get(Centre, id):
            turn.save(gone.but(retired=True, submits=False))
    if event.email:
        turn.save(BookingEmail(id=BookingEmail.kind, chain=turn.chain, address=event.email))


def _switch(turn: Turn, event: FormSwitched) -> None:
    centre = turn.get(Centre, event.centre)
    if centre is None or centre.form != event.form:
        raise Refused("That centre's form has changed. Please load the page again.")
    turn.save(centre.but(submits=event.live))


LANE = Lane(_list, _switch)
