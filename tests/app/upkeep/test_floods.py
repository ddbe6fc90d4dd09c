"""What the limit on one handset must never lose."""

from datetime import timedelta

from policy.handsets import Handset
from policy.limits import SENDER_BURST
from tests.scenes import LAKSHMI, RAVI, write


def flood(stage, number, text):
    for _ in range(SENDER_BURST + 1):
        stage.phones.write(number, text)
    assert stage.phones.missed
    stage.phones.missed = False


def test_a_stop_that_changes_something_is_never_refused(stage):
    flood(stage, RAVI, "STOP")
    stage.phones.write(RAVI, "START")
    stage.phones.write(RAVI, "STOP")
    assert stage.kinward.ledger.get(Handset, RAVI).wants == "nothing"


def test_what_was_missed_in_an_outage_is_no_flood_because_they_have_written_since(stage):
    stage.kinward.poller.poll()
    began = stage.clock()
    stage.phones.write(LAKSHMI, "I have chest pain", lost=True)
    stage.clock.now += timedelta(minutes=10)
    stage.phones.write(LAKSHMI, "I cannot breathe")
    stage.kinward.poller.catch_up(began)
    assert stage.kinward.poller.catch_up(began) == 0


def test_chatter_does_not_use_up_a_voice_note_or_the_tap_that_takes_an_emergency(stage):
    write(stage, LAKSHMI, "I have chest pain")
    flood(stage, RAVI, "good morning")
    stage.phones.tap(RAVI, 1)
    stage.phones.write(RAVI, "", media=[("audio/ogg", b"OggS")])
    assert not stage.phones.missed
