import pytest

from app.sandbox import centres
from care.records.order import OrderWithdrawn, open_orders
from policy.booking.bookings import Booking
from tests.care.booking.bookings import change, held
from tests.scenes import ARUN, LAKSHMI, PRIYA, got, home, person, tap, topics, wait, write


@pytest.fixture
def orders(stage):
    her = person(stage, LAKSHMI)
    placed = [centres.order(stage.kinward.engine, her, test, False) for test in ("CBC", "TSH")]
    wait(stage, minutes=1)
    return placed


def told(stage):
    return sorted(stage.centres.clinic.received[-1]["serviceType"][0]["text"].split(", "))


def test_two_tests_are_one_call_one_reminder_and_two_reports(stage, orders):
    write(stage, ARUN, "2")
    assert topics(stage) == ["centre_call"]
    tap(stage, PRIYA, 1)
    tap(stage, PRIYA, 1)
    write(stage, PRIYA, "Wednesday 9 am")
    wait(stage, hours=42)
    tap(stage, LAKSHMI, 1)
    hers = " ".join(each.text for each in got(stage, LAKSHMI))
    assert [hers.count(words) for words in ("Confirmed for", "A reminder", "take place")] == [1] * 3
    assert [each.stands for each in home(stage).all(Booking)] == ["report", "report"]


@pytest.mark.parametrize("which", [0, 1])
def test_when_either_is_withdrawn_the_other_is_still_seen_to(stage, orders, which):
    write(stage, ARUN, "1")
    assert (held(stage), told(stage)) == (["booked"], ["CBC", "TSH"])
    gone = orders.pop(which)
    change(stage, gone.but(ended="withdrawn"), OrderWithdrawn(order=gone.id))
    wait(stage, minutes=1)
    if "Where shall" in got(stage, ARUN)[-1].text:
        write(stage, ARUN, "option 1")
    assert (held(stage), told(stage)) == (["cancelled", "booked"], [orders[0].what])


def test_a_visit_that_is_not_wanted_takes_both_tests_with_it(stage, orders):
    write(stage, ARUN, "1")
    write(stage, ARUN, "cancel booking")
    tap(stage, ARUN, 1)
    wait(stage, minutes=1)
    assert (held(stage), open_orders(home(stage))) == (["cancelled"], [])
