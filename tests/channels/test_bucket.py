"""The real SDK against the stand-in."""

import os

import google.auth
import pytest

from app.sandbox.loopback import on_loopback
from app.sandbox.storage_api import Storage, create_api
from channels import bucket
from ledger.errors import LedgerError
from tests.channels.papers import BILL, ask_to_upload, case_of
from tests.scenes import topics, wait


@pytest.fixture(autouse=True)
def storage(monkeypatch):
    monkeypatch.setattr(google.auth, "default", lambda **_: pytest.fail("default credentials"))
    storage = Storage("family-papers")
    with on_loopback(create_api(storage)) as url:
        storage.url, storage.shelf = url, bucket.Bucket(storage.bucket, url)
        yield storage
        storage.released.set()
    assert not any(storage.credentials)


@pytest.mark.parametrize("size", [1, 9 << 20], ids=["in one request", "resumable"])
def test_what_is_put_is_got(storage, size):
    data = os.urandom(size)
    storage.shelf.put("home/a.pdf", data, "application/pdf")
    assert storage.objects == {"home/a.pdf": ("application/pdf", data)}
    assert storage.shelf.get("home/a.pdf") == data
    assert storage.shelf.get("home/b.pdf") is None


@pytest.mark.parametrize("fault", ["busy", "forbidden", "silent"])
def test_trouble_is_an_os_error_and_is_not_waited_out(storage, fault, monkeypatch):
    monkeypatch.setattr(bucket, "TIMEOUT_SECONDS", 0.3)
    storage.fault = fault
    with pytest.raises(OSError):
        storage.shelf.put("a", b"ab", "text/plain")
    with pytest.raises(OSError):
        storage.shelf.get("a")
    assert storage.tries == 2


def test_damage_on_the_way_back_is_not_taken_for_the_file(storage):
    storage.shelf.put("a", b"ab", "text/plain")
    storage.fault = "corrupts"
    with pytest.raises(OSError, match="DataCorruption"):
        storage.shelf.get("a")


def test_an_upload_outlasts_an_outage_and_is_confirmed(stage, storage):
    stage.restart(upload_bucket=storage.bucket, storage_api_url=storage.url)
    storage.fault = "busy"
    ask_to_upload(stage)
    wait(stage, minutes=15)
    assert "provider_silent" in topics(stage)
    storage.fault = None
    wait(stage, hours=1)
    assert [*storage.objects.values()] == [("application/pdf", BILL)]
    assert case_of(stage).steps[-1].result == "matched"
    assert not (stage.settings.home / "uploads").exists()


def test_without_the_extra_it_says_so_and_does_not_use_the_folder(stage, monkeypatch):
    monkeypatch.setattr(bucket, "installed", lambda: False)
    with pytest.raises(LedgerError, match="`bucket` extra"):
        stage.restart(upload_bucket="family-papers")
