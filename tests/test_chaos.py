"""A seeded slice of `scripts/chaos`: real processes on RQ and SQLite, and five faults."""

import pytest

from scripts.havoc.faults import BLACKOUT
from scripts.havoc.run import run

FAULTS = (
    "kill -9 before reporting a payout",
    "kill -9 before reporting a booking",
    "Redis flushed",
    "a full disk",
    BLACKOUT,
)


@pytest.mark.timeout(400)
@pytest.mark.usefixtures("redis_url")  # skips without Redis
def test_nothing_is_lost_doubled_or_left_with_nobody(tmp_path):
    verdict = run(tmp_path, "rq", FAULTS, messages=100, seed=1)
    assert verdict.breaches == []
    assert verdict.faults.keys() == set(FAULTS)
    assert all(verdict.tallies[each] for each in ("Payouts", "Appointments", "Written alerts"))
