from tests.channels.papers import BILL, ask_to_upload, case_of, file_bill, spoil_uploads
from tests.scenes import ARUN, tap, topics, wait, write


def test_a_paper_lands_in_its_households_private_folder_and_is_read_back(stage):
    ask_to_upload(stage)
    [path] = (stage.settings.home / "uploads").glob("*/*")
    assert (path.parent.name, path.suffix) == (case_of(stage).chain, ".pdf")
    assert path.read_bytes() == BILL
    assert path.parent.stat().st_mode & 0o077 == 0
    assert case_of(stage).steps[-1].result == "matched"


def test_uploading_it_twice_leaves_one_file(stage):
    for _ in range(2):
        ask_to_upload(stage)
        assert case_of(stage).steps[-1].result == "matched"
    assert len([*(stage.settings.home / "uploads").glob("*/*")]) == 1


def test_a_copy_that_differs_is_a_mismatch_for_a_person(stage, monkeypatch):
    spoil_uploads(monkeypatch)
    ask_to_upload(stage)
    assert (case_of(stage).steps[-1].result, case_of(stage).state) == ("mismatched", "with_person")


def test_a_folder_that_is_not_there_raises_a_task_and_is_used_once_it_is(stage, tmp_path):
    stage.restart(upload_folder=tmp_path / "unmounted" / "papers")
    ask_to_upload(stage)
    wait(stage, minutes=15)
    assert "provider_silent" in topics(stage)
    (tmp_path / "unmounted").mkdir()
    wait(stage, hours=1)
    assert case_of(stage).steps[-1].result == "matched"
    assert "provider_silent" not in topics(stage)


def test_a_paper_that_has_gone_fails_by_name(stage):
    file_bill(stage)
    stage.kinward.blobs.erase(case_of(stage).chain)
    write(stage, ARUN, "upload")
    tap(stage, ARUN, 1)
    step = case_of(stage).steps[-1]
    assert (step.result, step.why) == ("failed", "document_missing")
