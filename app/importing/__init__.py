"""Reads files of people, checks them whole, and commits them household by household."""

from pathlib import Path

from app.importing.faults import BadFile
from app.importing.plan import check, commit
from app.importing.roster import read_roster
from care.engine.engine import Engine


def import_people(engine: Engine, path: Path) -> None:
    """Raises `BadFile`, with every row's fault, before anything is written."""
    now = engine.clock()
    plan = check(read_roster(path, now.date()), engine.ledger, now)
    if plan.faults:
        raise BadFile(plan.faults)
    for step in plan.steps:
        commit(engine, step)
