import hashlib

import pytest

from app.sandbox.loopback import on_loopback
from app.sandbox.storage_api import Storage, create_api
from channels.bucket import Bucket
from ledger.blobs import Blobs
from ledger.errors import Broken
from ledger.shelf import Folder


@pytest.fixture
def on_disk(tmp_path):
    return Blobs(Folder(tmp_path / "blobs"))


@pytest.fixture(params=["folder", "bucket"])
def blobs(request, on_disk):
    if request.param == "folder":
        yield on_disk
        return
    with on_loopback(create_api(Storage("blobs", page=1))) as url:
        yield Blobs(Bucket("blobs", url))


def test_a_blob_is_named_by_its_hash_and_kept_once(blobs):
    digest = blobs.put("home", b"audio")
    assert digest == blobs.put("home", b"audio") == hashlib.sha256(b"audio").hexdigest()
    assert blobs.get("home", digest) == b"audio"
    assert blobs.of("home") == [digest]


def test_nobody_else_on_the_machine_can_read_it(on_disk, tmp_path):
    on_disk.put("home", b"audio")
    assert [path.stat().st_mode & 0o077 for path in tmp_path.rglob("*")] == [0, 0, 0]


def test_one_chain_is_erased_and_no_other(blobs):
    digest, _ = blobs.put("home", b"audio"), blobs.put("home2", b"audio")
    blobs.put("home", b"photo")
    blobs.erase("home")
    blobs.erase("home")
    assert (blobs.of("home"), blobs.get("home", digest)) == ([], None)
    assert blobs.get("home2", digest) == b"audio"
    assert list(blobs.every()) == [("home2", digest)]


def test_a_changed_file_is_not_passed_off_as_the_record(on_disk, tmp_path):
    digest = on_disk.put("home", b"audio")
    (tmp_path / "blobs" / "home" / digest).write_bytes(b"other")
    with pytest.raises(Broken):
        on_disk.get("home", digest)


@pytest.mark.parametrize("chain", ["", "..", "a/b"])
def test_a_chain_names_no_other_folder(blobs, chain):
    with pytest.raises(ValueError, match="chain"):
        blobs.erase(chain)


def test_a_hash_names_no_other_file(blobs):
    digest = blobs.put("other", b"audio")
    blobs.put("home", b"photo")
    assert blobs.get("home", f"../other/{digest}") is None
