"""What each released format stored must open in every later version. Never remake an archive."""

import importlib
import json
import pkgutil
import shutil
import sqlite3
import tarfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

import care
from app.sandbox import cast
from app.sandbox.stage import Stage
from ledger.receipts import FORMAT
from ledger.records import Record
from ledger.sqlite import SqliteStore
from tests.app.town import SARALA, signed_in
from tests.conftest import NIGHT
from tests.scenes import ARUN, MEENA, RAVI, emergency, got, person, topics, wait, write

LEFT_AT = NIGHT.replace(hour=10) + timedelta(minutes=2)
"""Format 1's holds an open emergency, an approval, a photo, a STOP and a stay in hospital."""


@pytest.fixture(params=range(1, FORMAT + 1))
def stored(request, tmp_path):
    with tarfile.open(Path(__file__).with_name(f"{request.param}.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def record_types():
    for module in pkgutil.walk_packages(care.__path__, "care."):
        importlib.import_module(module.name)
    found = [Record]
    for each in found:
        found += each.__subclasses__()
    return {each.kind: each for each in found if "kind" in vars(each)}


def test_the_store_and_the_export_verify(kinward, stored):
    assert "as their receipts say" in kinward("ledger", "verify").output
    assert "Nothing is missing" in kinward("ledger", "verify", stored / "export").output


def test_every_record_still_parses_and_is_on_its_lists(stored):
    types = record_types()
    with closing(SqliteStore(stored / "home" / "kinward.db")) as store:
        rows = [row for row in store.rows() if row.ref.kind != "key"]
    assert len({row.ref.kind for row in rows}) > 20
    for row in rows:
        now = types[row.ref.kind].parse(row).row()
        assert row.lists.items() <= now.lists.items(), row.ref


def test_the_work_that_was_open_goes_on(stored):
    with (
        closing(SqliteStore(stored / "home" / "kinward.db")) as store,
        Stage(LEFT_AT, store) as stage,
    ):
        shutil.copytree(stored / "home" / "blobs", stage.settings.blobs)
        cast.approve_templates(stage.kinward, stage.network)
        stage.meet_newcomers()
        wait(stage, minutes=5)
        write(stage, RAVI, "I am going")
        assert emergency(stage).going == (person(stage, RAVI).id,)
        assert "Ravi" in got(stage, ARUN)[-1].text
        assert not got(stage, MEENA)
        assert "event_failed" not in topics(stage)
        assert "Apollo" in json.dumps([row.data for row in store.live(person(stage, SARALA).chain)])
        assert "Lakshmi" in signed_in(stage).read()


def test_a_newer_format_is_refused_by_name(kinward, stored):
    newer = f"is format {FORMAT + 1}. Upgrade Kinward"
    (stored / "export" / "checkpoint.json").write_text(f'{{"format": {FORMAT + 1}, "new": 1}}')
    assert newer in kinward("ledger", "verify", stored / "export").output
    with closing(sqlite3.connect(stored / "home" / "kinward.db")) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    assert newer in kinward("backup", stored / "copy").output
