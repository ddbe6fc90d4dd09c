import pickle
import signal
import subprocess
import sys

from fhir.resources.R4B.appointment import Appointment

from tests.care.booking.bookings import booking, held, order
from tests.scenes import ARUN, LAKSHMI, PRIYA, got, tap, topics, wait, write

WORKER = """
import pickle, sys
from app.sandbox.cast import VirtualClock
from app.sandbox.stage import InTurn
from app.wiring import assemble
settings, now = pickle.load(sys.stdin.buffer)
pools = InTurn()
assemble(settings, pools, VirtualClock(now)).sweeper.sweep()
while pools.jobs:
    pools.jobs.popleft()()
"""


def test_killing_the_process_mid_booking_leaves_exactly_one_appointment(stage):
    order(stage)
    stage.phones.write(ARUN, "1")
    stage.restart()  # another process takes it from here
    clinic, soon = stage.centres.clinic, stage.clock.now.replace(second=30)
    with subprocess.Popen([sys.executable, "-c", WORKER], stdin=subprocess.PIPE) as child:
        clinic.after_booking = lambda: (child.kill(), child.wait())
        child.communicate(pickle.dumps((stage.settings, soon)))
    assert (child.returncode, held(stage)) == (-signal.SIGKILL, ["booked"])
    assert booking(stage).attempts[-1].result == "waiting"
    wait(stage, minutes=3)
    assert (held(stage), len(clinic.received), booking(stage).stands) == (
        ["booked"],
        1,
        "confirmed",
    )
    assert len([each for each in got(stage, LAKSHMI) if "Confirmed for" in each.text]) == 1


def test_a_search_that_a_crash_cut_short_is_made_again(stage):
    order(stage)
    stage.phones.write(ARUN, "1")
    while booking(stage).stands != "trying":
        stage.pools.jobs.popleft()()
    stage.restart()
    wait(stage, minutes=2)
    assert (held(stage), topics(stage)) == (["booked"], [])


def test_a_clinic_that_is_down_is_rung(stage):
    stage.centres.clinic.fault = "down"
    order(stage, pick="1")
    assert (booking(stage).attempts[0].why, topics(stage)) == ("unreachable", ["centre_call"])


def test_an_answer_that_is_lost_is_not_a_second_appointment(stage):
    stage.centres.clinic.fault = "lost"
    order(stage, pick="1")
    assert booking(stage).stands == "trying"
    wait(stage, minutes=2)
    assert (held(stage), booking(stage).stands) == (["booked"], "confirmed")


def test_a_revocation_stops_the_replay_and_what_had_landed_is_still_found(stage):
    stage.centres.clinic.fault = "lost"
    order(stage, pick="1")
    write(stage, ARUN, "revoke bookings")
    wait(stage, minutes=2)
    assert (len(stage.centres.clinic.received), booking(stage).stands) == (1, "confirmed")


def test_a_clinic_that_falls_silent_mid_booking_is_rung_before_any_other_is_tried(stage):
    clinic = stage.centres.clinic
    clinic.fault = "lost"
    clinic.after_booking = lambda: setattr(clinic, "fault", "down")
    order(stage, pick="1")
    wait(stage, hours=2)
    assert (booking(stage).stands, len(booking(stage).attempts)) == ("unknown", 1)
    assert len([each for each in got(stage, PRIYA) if "whether it is booked" in each.text]) == 1


def test_the_clinic_is_sent_valid_fhir_with_the_listed_details_and_no_others(stage):
    order(stage, pick="1")
    [sent] = stage.centres.clinic.received
    Appointment.model_validate(sent)
    assert sent["contained"] == [
        {
            "resourceType": "Patient",
            "id": "patient",
            "name": [{"text": "Lakshmi"}],
            "telecom": [
                {"system": "phone", "value": LAKSHMI},
                {"system": "email", "value": "bookings@kinward.example"},
            ],
            "address": [{"postalCode": "600004"}],
        }
    ]
    assert (sent["comment"], sent["serviceType"]) == ("Age 74", [{"text": "CBC"}])
    assert not [word for word in ("1952", "warfarin", "Temple", "Arun") if word in str(sent)]


def test_each_failures_reason_is_kept_until_a_person_has_it(stage):
    stage.centres.clinic.fault = "unpaid"
    order(stage, pick="1")
    for _ in range(2):
        tap(stage, PRIYA, 1)
        tap(stage, PRIYA, 2)
    assert [(each.way, each.why) for each in booking(stage).attempts] == [
        ("api", "wants_payment"),
        ("phone", "centre_said_no"),
        ("phone", "centre_said_no"),
    ]
    assert topics(stage) == ["booking_stuck"]
    assert "it asked for payment, and nothing was paid" in got(stage, ARUN)[-1].text
