"""Commits that share a sync still succeed or fail one by one."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from ledger.errors import Conflict, Unavailable
from ledger.sqlite import SqliteStore
from ledger.store import Batch, Ref, Row
from tests.servers import until


def creating(id, data):
    ref = Ref("thing", id)
    return Batch(rows=[Row(ref, "iyer", data, live=True)], unchanged={ref: None})


def test_in_a_group_only_the_commits_that_lose_a_race_fail(tmp_path, monkeypatch):
    monkeypatch.setattr("ledger.sqlite.BUSY_SECONDS", 60)
    with (
        closing(SqliteStore(tmp_path / "store.db")) as store,
        closing(sqlite3.connect(tmp_path / "store.db")) as other,
        ThreadPoolExecutor(41) as threads,
    ):
        other.execute("BEGIN IMMEDIATE")  # holds the first up, so that the rest gather
        writes = {
            f"{n}": threads.submit(store.commit, creating(f"{n % 30}", f"{n}")) for n in range(40)
        }
        until(lambda: all(write.running() for write in writes.values()))
        other.rollback()
        errors = {data: write.exception() for data, write in writes.items()}
        stored = {row.data for row in store.live("iyer")}
    assert stored == {data for data, error in errors.items() if error is None}
    assert [type(error) for error in errors.values() if error] == [Conflict] * 10


def test_a_commit_after_closing_is_refused_and_does_not_hang(tmp_path):
    store = SqliteStore(tmp_path / "store.db")
    store.close()
    with pytest.raises(Unavailable):
        store.commit(creating("1", "late"))
