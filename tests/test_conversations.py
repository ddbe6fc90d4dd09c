"""Plays every script under `conversations/`."""

from pathlib import Path

import pytest

from app.sandbox.play import Performance
from app.upkeep.checkpoints import audit_records
from ledger.keys import Keyring
from ledger.verify import stored_chains, verify

FOLDER = Path(__file__).parent / "conversations"
SCRIPTS = sorted(FOLDER.glob("*/*.yaml"))


def check(performance):
    for step in performance:
        print(f"-- step {step.number}", *step.as_text(), sep="\n")
        assert not step.unmet, f"step {step.number}"
    stage = performance.stage
    assert not [receipt for receipt in stage.receipts if receipt["kind"] == "event_failed"]
    ledger = stage.kinward.ledger
    assert verify(stored_chains(ledger.store), Keyring([ledger.signer.public]), {}).receipts
    assert audit_records(ledger.store)


def perform(script, store=None):
    with Performance.of(script, store) as performance:
        check(performance)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_conversation(script):
    perform(script)


def test_the_night_goes_the_same_way_on_either_store(store):
    perform(FOLDER / "emergency" / "the-night.yaml", store)
