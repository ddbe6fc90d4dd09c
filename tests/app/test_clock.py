from datetime import timedelta

import pytest

from app import clock
from tests.conftest import NIGHT


@pytest.mark.parametrize(
    ("jump", "after", "shown"),
    [(600, 60, 660), (-600, 60, 54), (-600, 7000, 6400), (-7200, 60, -7140)],
    ids=["forward", "back", "caught up", "far back"],
)
def test_time_does_not_stand_still_when_the_clock_is_put_back(monkeypatch, jump, after, shown):
    def set_time(wall, ticks):
        monkeypatch.setattr(clock, "wall_clock", lambda: NIGHT + timedelta(seconds=wall))
        monkeypatch.setattr(clock.time, "monotonic", lambda: ticks)

    set_time(0, 0)
    steady = clock.SteadyClock()
    set_time(jump + after, after)
    assert steady() - NIGHT == timedelta(seconds=shown)
