"""The stage takes the webhooks, and another process, on real threads, runs the browser."""

import pickle
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from app.sandbox.centre_sites import CODE
from app.sandbox.centres import list_centres
from channels.centres.browser import chromium
from tests.care.booking.bookings import FOLDER, booking, order
from tests.scenes import ARUN, LAKSHMI, RAVI, everything_stored, got, topics, wait, write

pytestmark = pytest.mark.skipif(not chromium(), reason="Chromium is not installed")

SERVICE = """
import pickle, sys
from datetime import timedelta
from app.sandbox.cast import VirtualClock
from app.wiring import assemble, threads
settings, now = pickle.load(sys.stdin.buffer)
pools = threads(settings)
clock = VirtualClock(now)
kinward = assemble(settings, pools, clock)
kinward.sweeper.sweep()
while sys.stdin.buffer.read(1):
    clock.now += timedelta(seconds=5)
    kinward.sweeper.sweep()
pools.close()
"""


@contextmanager
def elsewhere(stage):
    """It takes up Arun's choice of centre, and at the end is stopped as SIGTERM would stop it."""
    order(stage, "MRI brain", travels=True)
    stage.phones.write(ARUN, "1")
    stage.restart()
    patient = stage.settings.model_copy(update={"page_seconds": 120})
    stage.clock.now = stage.clock.now.replace(second=30)
    with subprocess.Popen([sys.executable, "-c", SERVICE], stdin=subprocess.PIPE) as service:
        try:
            service.stdin.write(pickle.dumps((patient, stage.clock.now)))
            service.stdin.flush()
            yield service
            service.stdin.close()
            assert service.wait(60) == 0
        finally:
            service.kill()


def until(holds):
    deadline = time.monotonic() + 90
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def alerted(stage):
    stage.network.tick()
    return got(stage, RAVI)


def test_a_code_crosses_to_the_browsers_process_and_is_in_no_file_or_log(stage, capfd):
    with elsewhere(stage):
        until(lambda: booking(stage).stands == "code")
        write(stage, LAKSHMI, f"the otp is {CODE}")
    attempt = booking(stage).attempts[-1]
    assert (attempt.result, attempt.reference, len(attempt.photos)) == ("confirmed", "LB-20417", 3)
    assert CODE.encode() not in everything_stored(stage)
    assert CODE not in "".join(capfd.readouterr())


def test_a_hung_page_holds_up_neither_an_emergency_nor_a_stop(stage, tmp_path):
    moved = tmp_path / "centres.csv"
    moved.write_text((FOLDER / "centres.csv").read_text().replace("coded.", "hanging."))
    list_centres(stage.kinward.engine, moved, ("Mullai Scans",))
    with elsewhere(stage) as service:
        until(lambda: ("hanging.example", "GET", "/book?") in stage.centres.sites.requests)
        stage.phones.write(LAKSHMI, "I have chest pain")
        stage.pools.jobs.clear()  # so that it is the other process's sweeper that finds it
        service.stdin.raw.write(b".")
        until(lambda: alerted(stage))
    wait(stage, minutes=1)
    assert (booking(stage).stands, "centre_call" in topics(stage)) == ("unknown", True)
