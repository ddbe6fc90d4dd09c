"""`kinward ledger`, against each way of tampering."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from app.home import open_ledger
from app.settings import Settings
from ledger.changes import Changes
from ledger.keys import Keyring, Signer
from ledger.receipts import Head, canonical, seal


def append(chain, count):
    ledger = open_ledger(Settings())
    with closing(ledger.store):
        bodies = [{"kind": "note", "text": f"நெஞ்சு\u2028{n}", "x": 0.1} for n in range(count)]
        ledger.commit(ledger.store.head(chain), bodies, Changes())


def sql(script):
    with closing(sqlite3.connect(Settings().home / "kinward.db")) as db:
        db.executescript(script)


@pytest.fixture
def export(kinward, tmp_path):
    kinward("init")
    append("iyer", 5)
    append("rao", 2)
    assert kinward("ledger", "export", tmp_path / "out").exit_code == 0
    return tmp_path / "out"


def rewrite(export, change):
    path = export / "iyer.jsonl"
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    change(lines)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_init_makes_one_private_key_however_often_it_runs(kinward):
    first = kinward("init").output
    key = Settings().keys / "signing.key"
    assert (kinward("init").output, key.stat().st_mode & 0o777) == (first, 0o600)
    assert (Settings().home / "kinward.db").stat().st_mode & 0o077 == 0


def test_an_export_verifies_with_only_the_public_key(kinward, export, tmp_path):
    [public] = Settings().keys.glob("*.pub")
    kept = shutil.copy(public, tmp_path)
    shutil.rmtree(Settings().home)
    rewrite(export, lambda lines: None)  # another program's spacing changes nothing
    assert (
        "Verified 7 receipts in 2 chains"
        in kinward("ledger", "verify", export, "--key", kept).output
    )
    assert not list(export.rglob("signing.key"))
    assert "no trusted key" in kinward("ledger", "verify", export).output


@pytest.mark.parametrize(
    ("tamper", "named"),
    [
        (lambda lines: lines[2]["body"].update(text="fine"), "receipt 3: its body was edited"),
        (lambda lines: lines[2].update(body=None), "receipt 3: its body is missing"),
        (lambda lines: lines[2].update(commitment="0" * 64), "receipt 3: the signature"),
        (lambda lines: lines[2].update(signature="zz"), "receipt 3: the signature"),
        (lambda lines: lines[2].update(note="trust me"), "receipt 3: not a receipt"),
        (lambda lines: lines[2].update(seq=2**70), "receipt 3: missing or out of order"),
        (lambda lines: lines[2].update(key="\ud800"), "receipt 3: not a receipt"),
        (lambda lines: lines[2].update(chain="rao"), "receipt 3: it belongs to another chain"),
        (lambda lines: lines.pop(1), "receipt 2: missing or out of order"),
        (lambda lines: lines.pop(0), "receipt 1: missing or out of order"),
        (lambda lines: lines.insert(1, lines.pop(2)), "receipt 2: missing or out of order"),
        (lambda lines: lines.append(lines[-1]), "receipt 6: missing or out of order"),
        (lambda lines: lines.pop(), "receipt 5: missing. The chain had reached 5"),
        (lambda lines: lines.clear(), "receipt 1: missing"),
    ],
)
def test_tampering_is_named(kinward, export, tamper, named):
    rewrite(export, tamper)
    result = kinward("ledger", "verify", export)
    assert (result.exit_code, f"Chain iyer, {named}" in result.output) == (1, True)


def resign(export, signer):
    def forge(lines):
        head = Head("iyer")
        for line in lines:
            receipt, head = seal(head, {"text": "forged"}, signer)
            line.update(receipt._asdict(), body=receipt.content)

    rewrite(export, forge)


def test_a_forger_cannot_bring_their_own_key(kinward, export):
    forger = Signer(bytes(32))
    resign(export, forger)
    Keyring([forger.public]).write(export / "keys")
    assert "which is not trusted" in kinward("ledger", "verify", export).output


def test_even_the_real_key_cannot_rewrite_what_a_checkpoint_saw(kinward, export):
    resign(export, Signer.load(Settings().keys))
    assert "not the one that was recorded" in kinward("ledger", "verify", export).output


def test_a_second_body_cannot_be_slipped_in_ahead_of_the_real_one(kinward, export):
    path = export / "rao.jsonl"
    path.write_bytes(path.read_bytes().replace(b"{", b'{"body":{"text":"lie"},', 1))
    assert "Chain rao, receipt 1: not a receipt" in kinward("ledger", "verify", export).output


def test_a_missing_chain_is_named(kinward, export):
    (export / "rao.jsonl").unlink()
    assert (
        "Chain rao is in the checkpoint, but is missing"
        in kinward("ledger", "verify", export).output
    )


def test_the_checkpoint_cannot_be_edited_or_left_out(kinward, export):
    path = export / "checkpoint.json"
    checkpoint = json.loads(path.read_text())
    del checkpoint["chains"]["rao"]
    path.write_text(json.dumps(checkpoint))
    assert "The checkpoint: the signature" in kinward("ledger", "verify", export).output
    path.unlink()
    assert kinward("ledger", "verify", export).exit_code == 1


def test_an_old_export_fails_against_a_later_checkpoint(kinward, export):
    append("iyer", 1)
    kinward("ledger", "checkpoint")
    assert kinward("ledger", "verify", export).exit_code == 0
    later = kinward("ledger", "verify", export, "--checkpoint", Settings().home / "checkpoint.json")
    assert "its tail was cut" in later.output


@pytest.mark.parametrize(
    "tamper",
    [
        "UPDATE receipts SET body = '{}' WHERE seq = 2",
        "DELETE FROM receipts WHERE chain = 'rao'; DELETE FROM heads WHERE chain = 'rao'",
        """UPDATE heads SET seq = 4, hash = (SELECT prev FROM receipts WHERE seq = 5)
           WHERE chain = 'iyer'; DELETE FROM receipts WHERE seq = 5""",
    ],
)
def test_a_tampered_store_fails_and_no_checkpoint_or_export_blesses_it(kinward, export, tamper):
    assert kinward("ledger", "verify").exit_code == 0
    sql(tamper)
    again = export.with_name("again")
    for command in (["verify"], ["checkpoint"], ["export", again], ["verify", again], ["verify"]):
        assert kinward("ledger", *command).exit_code == 1, command


def test_an_export_never_overwrites(kinward, export):
    assert "is not empty" in kinward("ledger", "export", export).output


def test_our_json_is_rfc_8785s(shared_data):
    pairs = list((shared_data / "jcs" / "input").iterdir())
    assert len(pairs) == 6
    for path in pairs:
        expected = (shared_data / "jcs" / "output" / path.name).read_bytes()
        assert canonical(json.loads(path.read_bytes())) == expected
