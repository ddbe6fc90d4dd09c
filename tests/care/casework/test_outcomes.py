from pathlib import Path

import pytest

from care.engine.turn import Refused
from ledger.shelf import Folder
from tests.care.casework.paperwork import (
    ARUN,
    KAVYA,
    NEW_UPI,
    addresses,
    arrives,
    break_folder,
    email_the_bill,
    latest,
    order,
    results,
    say,
    suspend,
    uploaded,
)
from tests.channels.papers import spoil_uploads
from tests.scenes import (
    RAVI,
    receipts,
    tap,
    tasks,
    topics,
    wait,
)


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
        spoil_uploads(patch)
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
