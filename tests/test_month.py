"""The month: what reaches each phone, and that nothing of it is left once she has had it erased."""

import pytest

from app.sandbox.play import Performance
from app.sandbox.script import MONTH
from tests.conftest import open_named
from tests.test_conversations import check

MOST = {"Arun": 120, "Lakshmi": 60, "Kavya": 40, "Ravi": 36, "Priya": 9, "+919000000500": 9}
"""Messages and calls in the month. Read the transcript before you raise one."""


@pytest.mark.parametrize(
    ("firestore", "changes"),
    [(False, {}), (False, {"households": None}), (True, {})],
    ids=["staff", "no staff", "firestore"],
)
def test_the_month(request, firestore, changes):
    store = open_named(request.getfixturevalue("firestore_project")) if firestore else None
    with Performance.of(MONTH, store, **changes) as month:
        check(month)
        counts = month.counts()
        print(dict(counts))
        assert {name: count for name, count in counts.items() if count > MOST[name]} == {}
