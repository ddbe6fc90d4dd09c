import pytest

from app.sandbox.stage import Stage
from tests.care.booking.bookings import EVENING, set_up


@pytest.fixture
def stage():
    """The Iyers on a Monday evening, with a directory of centres."""
    with Stage(EVENING) as stage:
        yield set_up(stage)
