import time
from types import SimpleNamespace

import pytest
from flask import Flask, Response, redirect, request

from app.sandbox.loopback import on_loopback
from channels.twilio import media
from channels.twilio.account import Account
from channels.twilio.media import NotFetched, TwilioMedia


def server(seen, answers):
    app = Flask(__name__)

    @app.get("/<path:path>")
    def answer(path):
        seen.append((path, request.authorization and request.authorization.password))
        return answers.pop(0) if len(answers) > 1 else answers[0]

    return on_loopback(app)


@pytest.fixture
def twilio():
    seen, answers, pauses = [], [], []
    with server(seen, answers) as url:
        fetch = TwilioMedia(Account("AC1", "secret", api_url=url), pauses.append).fetch
        yield SimpleNamespace(url=url, seen=seen, answers=answers, pauses=pauses, fetch=fetch)


def why(twilio, url=None):
    with pytest.raises(NotFetched) as raised:
        twilio.fetch(url or f"{twilio.url}/m")
    return raised.value.why


def test_credentials_go_to_twilio_and_not_after_its_redirect(twilio):
    at_cdn = []
    with server(at_cdn, [b"audio"]) as cdn:
        twilio.answers += [redirect("/hop", 307), redirect(f"{cdn}/signed", 307)]
        assert twilio.fetch(f"{twilio.url}/m") == b"audio"
    assert twilio.seen + at_cdn == [("m", "secret"), ("hop", None), ("signed", None)]


def test_another_host_is_never_asked(twilio):
    elsewhere = []
    with server(elsewhere, [b"audio"]) as url:
        for address in (f"{url}/m", f"{twilio.url}@{url.removeprefix('http://')}/m"):
            assert why(twilio, address) == "not_twilio"
        with pytest.raises(NotFetched, match="not_twilio"):
            TwilioMedia(Account("AC1", "secret")).fetch(f"{url}/m")
    assert elsewhere == []


def test_the_configured_address_replaces_twilios(twilio):
    twilio.answers.append(b"audio")
    assert twilio.fetch("https://api.twilio.com/2010-04-01/m") == b"audio"
    assert twilio.seen == [("2010-04-01/m", "secret")]


def test_an_early_404_is_tried_again(twilio):
    twilio.answers += [("", 404), ("", 503), b"audio"]
    assert twilio.fetch(f"{twilio.url}/m") == b"audio"
    assert twilio.pauses == [0, 1, 3]


@pytest.mark.parametrize(
    ("answer", "expected", "requests"),
    [(("", 404), "missing", 4), (("", 401), "refused", 1), (redirect("/m"), "refused", 4)],
)
def test_it_gives_up(twilio, answer, expected, requests):
    twilio.answers.append(answer)
    assert (why(twilio), len(twilio.seen)) == (expected, requests)


@pytest.mark.parametrize("declared", [True, False])
def test_a_file_past_the_cap_is_refused(twilio, monkeypatch, declared):
    monkeypatch.setattr(media, "MEDIA_BYTES", 1000)
    twilio.answers += [b"x" * 1000, b"x" * 1001 if declared else Response(iter([b"x" * 600] * 2))]
    assert len(twilio.fetch(f"{twilio.url}/m")) == 1000
    assert why(twilio) == "too_large"


def test_a_trickle_does_not_outlast_the_deadline(twilio, monkeypatch):
    def trickle():
        for _ in range(500):
            time.sleep(0.01)
            yield b"x"

    monkeypatch.setattr(media, "DEADLINE_SECONDS", 0.2)
    twilio.answers.append(Response(trickle()))
    assert why(twilio) == "too_slow"


def test_a_file_that_is_cut_short_is_not_kept(twilio):
    headers = {"Content-Length": "10", "Connection": "close"}
    twilio.answers += [Response(iter([b"half"]), headers=headers), b"whole file"]
    assert twilio.fetch(f"{twilio.url}/m") == b"whole file"
