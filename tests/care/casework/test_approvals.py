import pytest

from care.engine.turn import Refused
from care.records.case import Case
from tests.care.casework.paperwork import (
    ARUN,
    KAVYA,
    NEW_UPI,
    addresses,
    arrives,
    email_the_bill,
    forget_consent,
    last,
    latest,
    on_page,
    order,
    results,
    say,
    submit,
    suspend,
    withdraw_consent,
)
from tests.scenes import (
    LAKSHMI,
    RAVI,
    got,
    tap,
    wait,
    write,
)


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
