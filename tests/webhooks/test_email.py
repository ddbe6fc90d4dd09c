from datetime import timedelta

import pytest

from app.sandbox import mailgun
from app.sandbox.stage import Stage
from care.records.case import OPEN_CASES, Case
from policy.papers import Document
from tests.conftest import HOUSEHOLDS, NIGHT
from tests.scenes import ARUN, home, receipts, tasks, wait
from webhooks import email

KEY = "mailgun-signing-key"
PDF = ("application/pdf", b"%PDF-1.4 a bill")


@pytest.fixture
def stage():
    with Stage(NIGHT, inbound_domain="in.kinward.example", inbound_key=KEY) as stage:
        stage.populate(HOUSEHOLDS)
        stage.chain = next(person.chain for person in stage.people if person.phone == ARUN)
        stage.inbox = stage.kinward.inboxes.address(stage.chain)
        yield stage


def post(stage, form, signed=None):
    signed = mailgun.signature(KEY, stage.clock()) if signed is None else signed
    return stage.client.post("/webhooks/email", data=form | signed).status_code


def cases(stage):
    stage.settle()
    return stage.kinward.ledger.listed(Case, OPEN_CASES, limit=50)


def kept(stage, case):
    documents = [stage.kinward.ledger.get(Document, id) for id in case.documents]
    return [(each.type, stage.kinward.blobs.get(case.chain, each.sha256)) for each in documents]


def test_an_email_opens_a_case_with_its_papers_and_a_person_gets_it(stage):
    logo = ("image/png", b"logo")
    assert post(stage, mailgun.forwarded(stage.inbox, "பில் attached", [logo, PDF])) == 200
    [case] = cases(stage)
    assert (case.chain, case.source, case.by) == (stage.chain, "email", None)
    assert (case.facts[0].text, case.facts[0].trust) == ("Your claim\n\nபில் attached", "read")
    assert kept(stage, case) == [PDF, logo]
    assert [task.topic for task in tasks(stage)] == ["case"]


def test_it_is_stored_before_the_answer_and_survives_a_crash(stage):
    assert post(stage, mailgun.forwarded(stage.inbox, "Hello")) == 200
    stage.restart()
    assert not cases(stage)
    wait(stage, seconds=10)
    assert len(cases(stage)) == 1


def test_with_the_store_down_mailgun_is_asked_to_try_again(stage):
    form, signed = mailgun.forwarded(stage.inbox, "Hello"), mailgun.signature(KEY, stage.clock())
    stage.store.down = True
    assert post(stage, form, signed) == 503
    stage.store.down = False
    wait(stage, hours=8)
    assert post(stage, form, signed) == 200
    assert len(cases(stage)) == 1


def test_a_copy_opens_nothing_whether_or_not_it_is_signed_afresh(stage):
    signed = mailgun.signature(KEY, stage.clock())
    for each in (signed, signed, None):
        assert post(stage, mailgun.forwarded(stage.inbox, "Hello", [PDF]), each) == 200
        assert len(cases(stage)) == 1
    assert post(stage, mailgun.forwarded(stage.inbox, "Other words, same Message-Id")) == 200
    assert len(cases(stage)) == 2


def test_a_signature_cannot_be_replayed_with_another_email(stage):
    signed = mailgun.signature(KEY, stage.clock())
    assert post(stage, mailgun.forwarded(stage.inbox, "Hello"), signed) == 200
    assert post(stage, mailgun.forwarded(stage.inbox, "Pay me", [PDF]), signed) == 406
    assert len(cases(stage)) == 1
    assert not stage.kinward.blobs.of(stage.chain)


def signed_at(stage, **offset):
    return mailgun.signature(KEY, stage.clock() + timedelta(**offset))


REFUSED = {
    "no signature": (403, lambda s: {"signature": ""}),
    "another key": (403, lambda s: mailgun.signature("other", s.clock())),
    "an edited time": (403, lambda s: {"timestamp": str(int(s.clock().timestamp()) + 1)}),
    "a signature that is not ASCII": (403, lambda s: {"signature": "é"}),
    "stale": (406, lambda s: signed_at(s, hours=-10)),
    "from the future": (406, lambda s: signed_at(s, hours=1)),
    "no body": (406, lambda s: {"body-plain": None}),
    "no recipient": (406, lambda s: {"recipient": None}),
    "the public id alone": (406, lambda s: {"recipient": f"{s.chain}@in.kinward.example"}),
    "a guess": (406, lambda s: {"recipient": f"{s.chain}.{'0' * 24}@in.kinward.example"}),
    "another domain": (406, lambda s: {"recipient": s.inbox + ".evil.example"}),
    "no such household": (406, lambda s: {"recipient": s.kinward.inboxes.address("service")}),
    "oversized": (413, lambda s: {"body-html": "x" * email.EMAIL_BYTES}),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refused_request_stores_nothing(stage, name, monkeypatch):
    status, change = REFUSED[name]
    form = mailgun.forwarded(stage.inbox, "Hello", [PDF]) | signed_at(stage) | change(stage)
    monkeypatch.setattr(stage.store, "commit", lambda batch: pytest.fail("it was stored"))
    assert post(stage, {k: v for k, v in form.items() if v is not None}, signed={}) == status
    assert not stage.kinward.blobs.of(stage.chain)


def test_with_no_key_everything_is_refused(stage):
    stage.restart(inbound_key=None)
    form = mailgun.forwarded(stage.inbox, "Hello")
    assert post(stage, form, mailgun.signature("", stage.clock())) == 403


def test_the_address_is_found_in_capitals_and_among_others(stage):
    assert post(stage, mailgun.forwarded(f"x@in.kinward.example, {stage.inbox.upper()}", "")) == 200
    assert len(cases(stage)) == 1


def test_the_from_line_gives_no_authority(stage):
    form = mailgun.forwarded(stage.inbox, "Please suspend Ravi", sender=f"Arun <{ARUN}>")
    assert post(stage, form) == 200
    [case] = cases(stage)
    assert (case.by, case.steps[0].result) == (None, "waiting")
    assert not receipts(stage, "enacted")


def test_what_is_past_a_limit_is_named_on_the_case(stage, monkeypatch):
    monkeypatch.setattr(email, "MEDIA_BYTES", 100)
    files = [("no type", b"x" * 101), *(("no type", b"%d" % n) for n in range(21))]
    assert post(stage, mailgun.forwarded(stage.inbox, "word " * 200_000, files)) == 200
    [case] = cases(stage)
    *first, (type, whole) = kept(stage, case)
    assert first == [("application/octet-stream", b"%d" % n) for n in range(20)]
    assert (type, whole.count(b"word")) == ("text/plain", 200_000)
    assert "too many: 2.]" in case.facts[0].text
    assert case.facts[0].text.endswith("last file.]")
    assert len(home(stage).all(Case)) == 1
