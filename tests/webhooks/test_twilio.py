import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from twilio.request_validator import RequestValidator
from werkzeug.datastructures import MultiDict

from app.sandbox.stage import PUBLIC_URL, Stage
from care.engine.agenda import Pending
from policy.limits import WEBHOOK_BYTES
from tests.conftest import HOUSEHOLDS, NIGHT
from tests.scenes import (
    ARUN,
    LAKSHMI,
    RAVI,
    STRANGER,
    emergency,
    everything_stored,
    got,
    handset,
    receipts,
    wait,
    write,
)

MESSAGE = "/webhooks/twilio/message"
SID = "SM" + "1" * 32
PAIN = {"MessageSid": SID, "From": f"whatsapp:{LAKSHMI}", "Body": "I have chest pain"}
BSUID = "IN.13491208655302741918"


def post(stage, form, path=MESSAGE, signed_for=None, token=None, client=None):
    validator = RequestValidator(token or stage.network.token)
    signature = validator.compute_signature(signed_for or PUBLIC_URL + path, form)
    return (client or stage.client).post(path, data=form, headers={"X-Twilio-Signature": signature})


def dump(stage):
    with closing(sqlite3.connect(stage.settings.home / "kinward.db")) as db:
        return list(db.iterdump())


def test_a_message_is_stored_before_it_is_answered(stage):
    answer = post(stage, PAIN)
    assert (answer.status_code, answer.mimetype, answer.text) == (200, "text/xml", "<Response/>")
    assert stage.kinward.ledger.get(Pending, SID).data["text"] == "I have chest pain"
    stage.restart()
    wait(stage, seconds=5)
    assert "108" in got(stage, LAKSHMI)[0].text


@pytest.mark.parametrize(
    ("status", "form", "how"),
    [
        (403, PAIN, {"token": "guessed"}),
        (403, PAIN, {"signed_for": f"http://localhost{MESSAGE}"}),
        (403, PAIN, {"path": f"{MESSAGE}?x=1", "signed_for": PUBLIC_URL + MESSAGE}),
        (400, PAIN | {"MessageSid": ""}, {}),
        (400, PAIN | {"MessageSid": "../../x"}, {}),
        (400, {"MessageSid": SID, "Body": "chest pain"}, {}),
        (400, PAIN | {"From": "whatsapp:"}, {}),
        (400, PAIN | {"NumMedia": "many"}, {}),
        (400, {"MessageSid": SID}, {"path": "/webhooks/twilio/status"}),
        (400, {"From": LAKSHMI}, {"path": "/webhooks/twilio/voice"}),
        (413, PAIN | {"Body": "x" * WEBHOOK_BYTES}, {}),
    ],
)
def test_a_bad_request_is_refused_and_stores_nothing(stage, status, form, how):
    before = dump(stage)
    assert post(stage, form, **how).status_code == status
    assert dump(stage) == before


@pytest.mark.parametrize("route", ["message", "status", "voice"])
@pytest.mark.parametrize("headers", [{}, {"X-Twilio-Signature": "é"}])
def test_an_unsigned_request_is_forbidden(stage, route, headers):
    answer = stage.client.post(f"/webhooks/twilio/{route}", data=PAIN, headers=headers)
    assert answer.status_code == 403


def test_with_no_token_set_every_webhook_is_forbidden(stage):
    stage.restart(twilio_auth_token=None)
    signature = RequestValidator("").compute_signature(PUBLIC_URL + MESSAGE, PAIN)
    answer = stage.client.post(MESSAGE, data=PAIN, headers={"X-Twilio-Signature": signature})
    assert answer.status_code == 403


def test_the_sdk_agrees_with_twilios_signature_vectors(shared_data):
    known = json.loads((shared_data / "twilio" / "signatures.json").read_text())
    validator = RequestValidator(known["auth_token"])
    for vector in known["vectors"]:
        sent = vector.get("body") or MultiDict(vector["params"])
        assert validator.validate(vector["url"], sent, vector["signature"])


def test_racing_copies_of_a_message_count_once(store):
    with Stage(NIGHT, store) as stage:
        app = stage.populate(HOUSEHOLDS).client.application
        with ThreadPoolExecutor(8) as pool:
            answers = list(
                pool.map(lambda _: post(stage, PAIN, client=app.test_client()), range(8))
            )
        stage.settle()
        post(stage, PAIN)
        stage.settle()
        assert {answer.status_code for answer in answers} == {200}
        assert (len(receipts(stage, "message_received")), len(got(stage, LAKSHMI))) == (1, 1)


@pytest.mark.parametrize(
    "fields",
    [
        {"Body": ""},
        {"Body": "", "Latitude": "13.03", "Longitude": "80.27"},
        {"Body": "", "Latitude": "nan", "Longitude": "east"},
        {"Body": "", "NumMedia": "1", "MediaUrl0": "x", "MediaContentType0": "image/webp"},
        {"Body": "hello \x00 😊", "SomethingNew": "1", "ButtonPayload": "not ours"},
        {"Body": "அ" * 4096},
        {"Body": "hello", "From": LAKSHMI},
    ],
)
def test_odd_messages_are_ordinary_messages(stage, fields):
    assert post(stage, PAIN | fields).status_code == 200
    wait(stage, seconds=5)
    assert receipts(stage, "message_received")
    assert not receipts(stage, "event_failed")
    assert emergency(stage) is None


def test_a_sender_with_no_number_is_answered_at_their_id(stage):
    write(stage, BSUID, "hello")
    assert "not registered" in got(stage, BSUID, "whatsapp")[0].text


def test_an_id_once_seen_beside_a_number_stands_for_it(stage):
    write(stage, LAKSHMI, "good morning", ExternalUserId=BSUID)
    write(stage, BSUID, "I have chest pain", ExternalUserId=BSUID)
    assert got(stage, RAVI, "call")


def test_a_strangers_text_is_not_kept_and_they_are_told_once_a_day(stage):
    for _ in range(3):
        write(stage, STRANGER, "my secret is marmalade", ProfileName="Zebedee")
        wait(stage, hours=10)
    assert len(got(stage, STRANGER)) == 1
    write(stage, STRANGER, "marmalade, and I have chest pain")
    write(stage, STRANGER + "0", "marmalade")
    wait(stage, hours=25)
    write(stage, STRANGER, "marmalade again")
    assert ["not registered" in each.text for each in got(stage, STRANGER)] == [True, False, True]
    stored = everything_stored(stage)
    assert STRANGER.encode() in stored
    assert not any(word in stored for word in (b"marmalade", b"Zebedee", b"chest"))


def test_a_status_that_changes_nothing_writes_nothing(stage):
    write(stage, LAKSHMI, "I have chest pain")
    alert, before = got(stage, ARUN)[0], dump(stage)
    for status in ("queued", "sent", "delivered", "read", "failed", "brand-new"):
        form = {"MessageSid": alert.sid, "MessageStatus": status}
        assert stage.network.webhook(alert.callback, form)[0] == 200
        assert post(stage, form, "/webhooks/twilio/status?effect=UNKNOWN").status_code == 200
    stage.settle()
    assert dump(stage) == before


def test_a_lost_webhook_is_found_by_polling_once(stage):
    write(stage, LAKSHMI, "I have chest pain", lost=True)
    assert not got(stage, RAVI)
    wait(stage, seconds=90)
    assert (len(receipts(stage, "message_received")), len(got(stage, RAVI, "call"))) == (1, 1)


def test_polling_misses_nothing_while_our_clock_is_ahead_of_twilios(stage):
    stage.network.clock = lambda: stage.clock.now - timedelta(minutes=5)
    for _ in range(20):
        stage.clock.now += timedelta(seconds=30)
        stage.kinward.poller.poll()
    write(stage, LAKSHMI, "I have chest pain", lost=True)
    stage.clock.now += timedelta(seconds=30)
    stage.kinward.poller.poll()
    stage.settle()
    assert receipts(stage, "emergency_opened")


def test_polling_finds_a_lost_messages_media(stage):
    write(stage, ARUN, "the bill", media=[("image/jpeg", b"...")], lost=True)
    wait(stage, seconds=45)
    assert receipts(stage, "message_received")[0]["media"][0]["type"] == "image/jpeg"


def test_a_stop_found_late_does_not_undo_the_start_after_it(stage):
    write(stage, RAVI, "STOP", lost=True)
    wait(stage, seconds=2)
    write(stage, RAVI, "START")
    wait(stage, seconds=45)
    assert len(receipts(stage, "opted")) == 2
    assert handset(stage, RAVI).wants == "everything"


def test_what_the_account_received_before_kinward_first_ran_is_left_alone():
    with Stage(NIGHT) as stage:
        stage.phones.write(LAKSHMI, "I have chest pain", lost=True)
        stage.clock.now = stage.clock.now.replace(second=10)
        stage.populate(HOUSEHOLDS)
        wait(stage, minutes=2)
        assert not got(stage, RAVI)


def test_with_the_store_down_an_ordinary_message_is_left_with_twilio(stage):
    stage.store.down = True
    assert post(stage, PAIN | {"Body": "good morning"}).status_code == 503
    assert stage.client.get("/api/healthz").status_code == 503
