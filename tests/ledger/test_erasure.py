import random
from contextlib import closing
from datetime import UTC, datetime

import pytest

from app.home import make_home
from app.settings import Settings
from ledger import erasure
from ledger.chain import Ledger
from ledger.changes import Changes
from ledger.errors import Broken, Unavailable
from ledger.keys import Keyring
from ledger.sqlite import SqliteStore
from ledger.store import Ref, Row
from ledger.verify import stored_chains, verify

NOW = datetime(2027, 3, 1, tzinfo=UTC)


@pytest.fixture
def ledger(store):
    ledger = Ledger(store, make_home(Settings()))
    for name in ("amma", "ravi", "amma", "amma", "ravi"):
        put(ledger, "home", name, [Row(Ref("note", name), "home", name, True, {"notes": name})])
    return ledger


def put(ledger, chain, words, rows):
    ledger.commit(ledger.store.head(chain), [{"kind": "said", "words": words}], Changes(rows))


def keys(ledger):
    return Keyring([ledger.signer.public])


def check(ledger):
    return verify(stored_chains(ledger.store), keys(ledger), {})


def blanks(ledger):
    return [r.seq for r in ledger.store.receipts("home") if (r.body, r.salt) == (None, None)]


def test_a_chain_still_verifies_with_every_body_gone(ledger):
    erasure.revise(ledger, "home", lambda row: (), NOW)
    erasure.erase_bodies(ledger, "home", NOW)
    assert blanks(ledger) == [1, 2, 3, 4, 5, 6] and check(ledger).receipts == 8
    assert "amma" not in str([*ledger.store.receipts("home"), *ledger.store.rows()])


def test_chosen_bodies_go_and_a_second_erasure_leaves_the_first_standing(ledger):
    erasure.erase_bodies(ledger, "home", NOW, lambda body: "ravi" in body)
    assert blanks(ledger) == [2, 5] and erasure.erased(ledger, "home", keys(ledger)) == {2, 5}
    erasure.erase_bodies(ledger, "home", NOW)
    assert blanks(ledger) == [1, 2, 3, 4, 5, 6] and check(ledger)


@pytest.mark.parametrize("seq", [3, 7], ids=["not covered", "the erasure itself"])
def test_a_missing_body_is_a_break_unless_a_signed_erasure_covers_it(ledger, seq):
    erasure.erase_bodies(ledger, "home", NOW, lambda body: "ravi" in body)
    ledger.store.blank("home", [seq])
    with pytest.raises(Broken, match=f"receipt {3 if seq == 3 else 2}: its body is missing"):
        check(ledger)


def test_a_crash_before_the_bodies_go_breaks_nothing_and_is_finished_later(ledger, monkeypatch):
    def fail(chain, seqs):
        raise Unavailable("down")

    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(ledger.store, "blank", fail)
        erasure.erase_bodies(ledger, "home", NOW)
    assert check(ledger) and not blanks(ledger)
    erasure.erase_bodies(ledger, "home", NOW)
    assert check(ledger) and blanks(ledger)[:5] == [1, 2, 3, 4, 5]


def test_a_sealed_row_is_kept_where_nothing_finds_it(ledger):
    erasure.revise(ledger, "home", lambda row: [erasure.Sealed.of(row)], NOW)
    store = ledger.store
    assert not (store.live("home") or store.count("notes") or store.get([Ref("note", "amma")]))
    assert {row.data for row in erasure.unsealed(store, "home")} == {"amma", "ravi"}


def test_sqlite_keeps_no_stray_copy_after_its_pages_have_been_split_and_merged(tmp_path):
    dice = random.Random(0)
    with closing(SqliteStore(tmp_path / "store.db")) as store:
        ledger = Ledger(store, make_home(Settings()))
        for chain in dice.choices("abc", k=300):
            words = f"secret-{chain}"
            ids = {f"{words} {dice.randrange(600)}" for _ in range(6)}
            rows = [
                Row(Ref("note", id), chain, words * dice.randrange(60), True, {words: id})
                for id in ids
            ]
            put(ledger, chain, words * 20, rows)
        erasure.revise(ledger, "a", lambda row: (), NOW)
        erasure.erase_bodies(ledger, "a", NOW)
        store.scrub()
        raw = b"".join(path.read_bytes() for path in tmp_path.glob("store.db*"))
        assert b"secret-a" not in raw and b"secret-b" in raw and check(ledger)


def test_a_scrub_gives_up_when_another_process_needs_the_store(tmp_path, monkeypatch):
    monkeypatch.setattr("ledger.sqlite.SCRUB_STEPS", 10)
    path, connect = tmp_path / "store.db", SqliteStore._connect
    with closing(SqliteStore(path)) as store, closing(SqliteStore(path)) as other:
        assert store.scrub()

        def watched(self):
            db = connect(self)
            db.set_trace_callback(lambda sql: other.make_way())
            return db

        monkeypatch.setattr(SqliteStore, "_connect", watched)
        assert not store.scrub()
