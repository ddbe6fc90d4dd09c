import pytest

from agents.papers import PaperReader
from app import wiring
from app.sandbox.stage import Stage
from policy.paper_facts import PaperFacts
from tests.care.documents.papers import HOUSEHOLDS, MORNING
from tests.scenes import receipts

DOWNSTREAM = ("care.money", "care.insurance", "care.booking")
"""They have questions of their own about a paper. The conversations play with them in."""


@pytest.fixture
def stage(monkeypatch):
    """Each file holds the facts that are to be read from it, so any reading can be tried."""

    def documents(self, files):
        return [((n,), PaperFacts.model_validate_json(data)) for n, data in enumerate(files)]

    monkeypatch.setattr(PaperReader, "documents", documents)
    lanes = [
        lane for lane in wiring.LANES if not lane.handlers[0].__module__.startswith(DOWNSTREAM)
    ]
    monkeypatch.setattr(wiring, "LANES", lanes)
    with Stage(MORNING) as stage:
        yield stage.populate(HOUSEHOLDS)
        assert not receipts(stage, "event_failed")
