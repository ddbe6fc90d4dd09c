import re
from datetime import datetime
from pathlib import Path

import pytest

from app.sandbox.script import ModelAnswer
from app.sandbox.stage import Stage
from app.sandbox.vertex_api import MODEL
from care.casework.handover import CaseOrdered
from care.casework.opening import MOST_OPEN
from care.engine.approvals import ApprovalDecided
from care.engine.turn import Refused
from care.records.case import Case, CaseRequested, cases_of
from channels.files import Folder
from ledger.changes import Changes
from policy.approvals import OPEN_APPROVALS, Approval
from policy.papers import Destination, Document, Paper
from policy.people import Purpose
from tests.scenes import (
    LAKSHMI,
    RAVI,
    got,
    home,
    person,
    receipts,
    tap,
    tasks,
    topics,
    wait,
    write,
)

ARUN, KAVYA = "+919000000005", "+919000000004"
HOUSEHOLDS = Path(__file__).parents[1] / "conversations" / "casework" / "households.csv"
MORNING = datetime.fromisoformat("2027-03-01T08:00:00+05:30")
INSURER = "claims@star.example"
NEW_UPI = "Our UPI id has changed to apollo.desk@okaxis"


@pytest.fixture
def stage():
    with Stage(MORNING) as stage:
        yield stage.populate(HOUSEHOLDS)


@pytest.fixture
def with_model():
    with Stage(MORNING, model=MODEL) as stage:
        yield stage.populate(HOUSEHOLDS)


@pytest.fixture
def papers(stage):
    """A bill is on file, and the insurer's address is confirmed."""
    write(stage, ARUN, "", media=[("application/pdf", b"the bill")])
    say(stage, ARUN, "add an address", "1", INSURER, "approve")
    [document] = home(stage).all(Document)
    rewrite(stage, document.but(paper=Paper.BILL))
    return stage


def say(stage, number, *texts):
    for text in texts:
        write(stage, number, text)


def email_the_bill(stage, number=ARUN):
    say(stage, number, "send", "1", "1")


def ask_the_model(stage, text, *proposals):
    stage.vertex.script(ModelAnswer(intent="request", proposals=proposals), text)
    write(stage, ARUN, text)


def rewrite(stage, record):
    """As another worker's commit would, with no lane to tidy up after it."""
    changes = Changes()
    changes.put(record)
    stage.store.commit(changes)


def suspend(stage, number):
    rewrite(stage, person(stage, number).but(suspended=True))


def withdraw_consent(stage):
    elder = person(stage, LAKSHMI)
    rewrite(stage, elder.answering((Purpose.RECORD_TO_INSURER,), False, stage.clock()))


def forget_consent(stage):
    elder = person(stage, LAKSHMI)
    kept = {p: c for p, c in elder.consents.items() if p is not Purpose.RECORD_TO_INSURER}
    rewrite(stage, elder.but(consents=kept))


def submit(stage, event):
    result = stage.kinward.engine.submit(person(stage, LAKSHMI).chain, event).result
    stage.settle()
    return result


def arrives(stage, text):
    return submit(stage, CaseRequested(source="email", origin="desk@star.example", text=text))


def latest(stage):
    name = cases_of(person(stage, LAKSHMI).chain)
    return stage.kinward.ledger.listed(Case, name, limit=100)[-1]


def results(stage):
    return [step.result for step in latest(stage).steps]


def order(stage, what):
    submit(stage, CaseOrdered(case=latest(stage).id, order=what, session="s"))


def on_page(stage, state):
    [approval] = stage.kinward.ledger.listed(Approval, OPEN_APPROVALS, limit=9)
    return ApprovalDecided(
        approval=approval.id, outgoing=approval.outgoing, state=state, session="s"
    )


def addresses(stage):
    return [place.address.text for place in home(stage).all(Destination)]


def uploaded(stage):
    return list((stage.settings.home / "uploads").glob("*/*"))


def break_folder(stage, broken=True):
    stage.restart(upload_folder=stage.settings.keys / "signing.key" / "x" if broken else None)


def last(stage, number):
    return got(stage, number)[-1].text


def test_her_consent_is_asked_when_it_is_first_needed_and_only_then(papers):
    forget_consent(papers)
    email_the_bill(papers)
    assert "medical papers to the insurer" in last(papers, LAKSHMI)
    assert not papers.mailbox.letters
    tap(papers, LAKSHMI, 1)
    asked = len(got(papers, LAKSHMI))
    email_the_bill(papers)
    assert (len(papers.mailbox.letters), len(got(papers, LAKSHMI))) == (2, asked)


def test_her_no_holds_and_she_is_not_asked_again(papers):
    forget_consent(papers)
    email_the_bill(papers)
    tap(papers, LAKSHMI, 2)
    asked = len(got(papers, LAKSHMI))
    email_the_bill(papers, KAVYA)
    order(papers, "retry")
    assert [step.why for step in latest(papers).steps] == ["disclosure-needs-her-leave"] * 2
    assert (papers.mailbox.letters, len(got(papers, LAKSHMI))) == ([], asked)


def test_she_is_not_asked_about_a_paper_that_could_never_go_there(papers):
    forget_consent(papers)
    write(papers, ARUN, "", media=[("image/png", b"a wedding photo")])
    say(papers, ARUN, "send", "1", "1", "6")
    assert latest(papers).steps[-1].why == "the-right-paper-for-the-place"
    assert not got(papers, LAKSHMI)


def test_her_silence_is_not_a_yes(papers):
    forget_consent(papers)
    email_the_bill(papers)
    wait(papers, hours=25)
    assert (latest(papers).state, papers.mailbox.letters) == ("with_person", [])
    order(papers, "retry")
    tap(papers, LAKSHMI, 1)
    assert len(papers.mailbox.letters) == 1


def test_a_case_is_not_stranded_when_its_question_is_withdrawn(papers):
    write(papers, KAVYA, "", media=[("image/png", b"a report")])
    email_the_bill(papers, KAVYA)
    waiting = latest(papers)
    say(papers, ARUN, "Please suspend Kavya", "approve")
    wait(papers, hours=25)
    assert papers.kinward.ledger.get(Case, waiting.id).state == "with_person"


def test_an_approval_is_void_if_its_approver_is_suspended_before_it_runs(papers):
    email_the_bill(papers, RAVI)
    papers.mailbox.fault = "busy"
    tap(papers, ARUN, 1)
    suspend(papers, ARUN)
    papers.mailbox.fault = None
    wait(papers, minutes=5)
    assert not papers.mailbox.letters
    tap(papers, KAVYA, 1)
    assert len(papers.mailbox.letters) == 1


def test_a_suspended_approver_cannot_answer(stage):
    arrives(stage, NEW_UPI)
    suspend(stage, ARUN)
    tap(stage, ARUN, 1)
    assert (addresses(stage), results(stage)) == ([], ["waiting"])


def test_an_approval_does_not_outrank_consent_withdrawn_meanwhile(papers):
    email_the_bill(papers, RAVI)
    withdraw_consent(papers)
    tap(papers, ARUN, 1)
    assert latest(papers).steps[-1].why == "disclosure-needs-her-leave"
    assert not papers.mailbox.letters


@pytest.mark.parametrize(("first", "second", "letters"), [(1, 1, 1), (1, 2, 1), (2, 1, 0)])
def test_of_two_approvers_who_answer_at_once_the_first_decides(papers, first, second, letters):
    email_the_bill(papers, RAVI)
    wait(papers, hours=12, minutes=1)
    papers.phones.tap(ARUN, first)
    papers.clock.now += papers.clock.now.resolution
    papers.phones.tap(KAVYA, second)
    papers.settle()
    assert len(papers.mailbox.letters) == letters
    assert "already closed" in last(papers, KAVYA)


@pytest.mark.parametrize(("state", "letters"), [("approved", 1), ("rejected", 0)])
def test_staff_decide_on_the_page_once(papers, state, letters):
    email_the_bill(papers, RAVI)
    decision = on_page(papers, state)
    submit(papers, decision)
    with pytest.raises(Refused, match="already been decided"):
        submit(papers, decision.but(state="approved"))
    tap(papers, ARUN, 1)
    assert (len(papers.mailbox.letters), latest(papers).state) == (letters, "closed")


def test_staff_cannot_approve_payment_details(stage):
    arrives(stage, NEW_UPI)
    with pytest.raises(Refused, match="not yours to decide"):
        submit(stage, on_page(stage, "approved"))
    assert not addresses(stage)


def test_an_email_with_an_unknown_outcome_goes_again_only_when_a_person_asks(papers):
    papers.mailbox.fault = "unknown"
    email_the_bill(papers)
    papers.mailbox.fault = None
    wait(papers, days=2)
    assert (results(papers), len(papers.mailbox.letters)) == (["unknown"], 1)
    with pytest.raises(Refused, match="nothing that Kinward can read"):
        order(papers, "recheck")
    order(papers, "retry")
    assert (results(papers), len(papers.mailbox.letters)) == (["unknown", "not_established"], 2)
    assert "case" not in topics(papers)


def test_a_retry_needs_its_own_approval(papers):
    email_the_bill(papers, RAVI)
    papers.mailbox.fault = "rejects"
    tap(papers, ARUN, 1)
    papers.mailbox.fault = None
    order(papers, "retry")
    assert (results(papers), papers.mailbox.letters) == (["failed", "waiting"], [])
    tap(papers, ARUN, 1)
    assert len(papers.mailbox.letters) == 1


def test_retrying_an_expired_approval_asks_again_and_not_the_model(with_model):
    arrives(with_model, NEW_UPI)
    wait(with_model, hours=49)
    order(with_model, "retry")
    tap(with_model, ARUN, 1)
    assert (addresses(with_model), with_model.vertex.requests) == (["apollo.desk@okaxis"], [])


def test_a_closed_case_is_reopened_for_a_person_and_repeats_nothing(papers):
    email_the_bill(papers)
    with pytest.raises(Refused):
        order(papers, "retry")
    order(papers, "reopen")
    assert latest(papers).task in [task.id for task in tasks(papers)]
    with pytest.raises(Refused):
        order(papers, "retry")
    assert len(papers.mailbox.letters) == 1


def test_an_upload_is_matched_and_an_email_is_never_established(papers):
    say(papers, ARUN, "upload", "1")
    assert results(papers) == ["matched"]
    assert [path.read_bytes() for path in uploaded(papers)] == [b"the bill"]
    email_the_bill(papers)
    assert results(papers) == ["not_established"]


def test_a_copy_that_differs_is_mismatched_until_a_recheck_finds_it_right(papers, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Folder, "get", lambda self, name: b"torn")
        say(papers, ARUN, "upload", "1")
    assert (results(papers), latest(papers).state) == (["mismatched"], "with_person")
    order(papers, "recheck")
    assert (results(papers), latest(papers).state) == (["matched"], "closed")


@pytest.mark.parametrize(("damage", "result"), [(Path.touch, "matched"), (Path.unlink, "unknown")])
def test_a_recheck_of_a_closed_case_reads_afresh(papers, damage, result):
    say(papers, ARUN, "upload", "1")
    damage(*uploaded(papers))
    order(papers, "recheck")
    wait(papers, minutes=15)
    assert results(papers) == [result]
    assert ("case" in topics(papers)) == (result != "matched")


def test_a_recheck_finds_a_copy_that_has_been_altered_since(papers):
    say(papers, ARUN, "upload", "1")
    uploaded(papers)[0].write_bytes(b"another bill")
    order(papers, "recheck")
    assert (results(papers), latest(papers).state) == (["mismatched"], "with_person")


def test_a_silent_provider_is_retried_under_one_id_and_never_called_failed(papers):
    papers.mailbox.fault = "busy"
    email_the_bill(papers)
    wait(papers, minutes=10)
    assert (results(papers), "provider_silent" in topics(papers)) == (["waiting"], True)
    papers.mailbox.fault = None
    wait(papers, hours=1)
    tries = [
        r["effect"] for r in receipts(papers, "effect_allowed") if "email" in str(r.get("act"))
    ]
    [letter] = papers.mailbox.letters
    assert len(tries) > 4
    assert {f"<{id}@kinward.example>" for id in tries} == {letter["Message-ID"]}
    assert "provider_silent" not in topics(papers)


def test_revoking_stops_the_next_try(papers):
    break_folder(papers)
    say(papers, KAVYA, "upload", "1")
    suspend(papers, KAVYA)
    break_folder(papers, False)
    wait(papers, hours=1)
    assert (uploaded(papers), latest(papers).state) == ([], "with_person")


def test_revoking_does_not_stop_the_reconciling_of_a_try_that_landed(papers, monkeypatch):
    put, tries = Folder.put, []

    def lands_and_says_nothing(*arguments):
        tries.append(put(*arguments))
        raise TimeoutError

    monkeypatch.setattr(Folder, "put", lands_and_says_nothing)
    say(papers, KAVYA, "upload", "1")
    suspend(papers, KAVYA)
    wait(papers, hours=1)
    assert (results(papers), len(tries)) == (["matched"], 1)


@pytest.mark.parametrize("text", ["Please suspend Ravi", "Ravi ko nilambit karo", NEW_UPI])
@pytest.mark.parametrize("by_email", [False, True])
def test_a_sensitive_request_reaches_an_approver_before_any_model(with_model, text, by_email):
    arrives(with_model, text) if by_email else write(with_model, KAVYA, text)
    assert "Nothing happens unless you approve" in last(with_model, ARUN)
    assert not any(first.get("reading") for first in receipts(with_model, "message_received")[:1])
    assert not any("tried" in str(request["contents"]) for request in with_model.vertex.requests)


def test_a_sensitive_request_that_is_unclear_reaches_no_model_even_on_a_retry(with_model):
    arrives(with_model, "Please note our new bank details, which follow by post")
    with pytest.raises(Refused):
        order(with_model, "retry")
    assert (latest(with_model).state, with_model.vertex.requests) == ("with_person", [])


def test_a_case_shows_its_tokens(with_model):
    ask_the_model(
        with_model, "Ask Kavya to ring", {"action": "message", "person": "Kavya", "text": "Ring"}
    )
    asked = [
        request for request in with_model.vertex.requests if "tried" in str(request["contents"])
    ]
    [closed] = receipts(with_model, "case_closed")
    assert len(asked) == 2
    assert latest(with_model).tokens == closed["tokens"] > 2 * 20


def test_a_spent_budget_stops_cases_until_tomorrow_and_never_an_emergency(with_model):
    with_model.restart(model_budget=1)
    ask_the_model(with_model, "Please renew the policy", {"action": "done"})
    assert (latest(with_model).state, latest(with_model).tokens) == ("with_person", 0)
    quiet = "Everything has gone a strange colour"
    with_model.vertex.script(ModelAnswer(level="emergency", reason="chest_pain"), quiet)
    write(with_model, LAKSHMI, quiet)
    assert got(with_model, RAVI, "call")


def test_the_budget_is_new_each_day(with_model):
    with_model.restart(model_budget=1)
    with_model.vertex.script(ModelAnswer(proposals=({"action": "hand_over"},)), "Kindly advise")
    spent = []
    for hours in (1, 24, 0):
        arrives(with_model, "Kindly advise")
        spent.append(bool(latest(with_model).tokens))
        wait(with_model, hours=hours)
    assert spent == [True, False, True]


def test_missing_history_degrades_the_note_and_stops_nothing(stage):
    arrives(stage, "Kindly send the claim form")
    [task] = tasks(stage)
    assert "Kindly send the claim form" in task.notes[0]
    assert "Earlier cases: none on record" in task.notes[0]
    say(stage, ARUN, "Please suspend Ravi", "approve")
    arrives(stage, "A reminder")
    assert "by text: standing matched" in tasks(stage)[-1].notes[0]


def test_the_link_to_her_record_dies_when_access_is_closed(stage):
    say(stage, LAKSHMI, "give access", "Kavya")
    link = re.search(r"https://\S+", last(stage, KAVYA))[0]
    assert stage.client.post(link).status_code == 200
    say(stage, LAKSHMI, "remove access", "Kavya")
    assert stage.client.post(link).status_code == 404
    say(stage, LAKSHMI, "give access", "Kavya")
    assert stage.client.post(link).status_code == 404


def test_what_she_closes_only_she_can_open(stage):
    say(stage, LAKSHMI, "remove access", "Kavya")
    say(stage, ARUN, "give access", "Kavya")
    assert latest(stage).steps[-1].why == "what-she-hid-stays-hidden"
    say(stage, LAKSHMI, "give access", "Kavya")
    assert (person(stage, KAVYA).sees_record, person(stage, KAVYA).hidden_by) == (True, None)


def test_a_flood_opens_no_more_than_the_bound_and_shuts_nobody_out(stage):
    opened = [arrives(stage, f"Letter {number}") for number in range(MOST_OPEN + 3)]
    assert (len(home(stage).all(Case)), opened[-3:]) == (MOST_OPEN, [None] * 3)
    [overflow] = [task for task in tasks(stage) if task.topic == "too_many_cases"]
    assert f"Letter {MOST_OPEN + 2}" in overflow.notes[-1]
    say(stage, ARUN, "Please suspend Ravi", "approve")
    assert person(stage, RAVI).suspended
