import pytest
from google.api_core.exceptions import DeadlineExceeded
from google.cloud.firestore import Query

from ledger.errors import Unavailable
from tests.conftest import open_named


def test_a_query_that_times_out_mid_stream_is_an_outage(monkeypatch):
    def stream():
        raise DeadlineExceeded("Stream removed")
        yield

    monkeypatch.setenv("FIRESTORE_EMULATOR_HOST", "unused.invalid")  # so no credentials are read
    monkeypatch.setattr(Query, "_get_stream_iterator", lambda *_, **__: (stream(), ""))
    with pytest.raises(Unavailable):
        open_named("test").live("chain")
