import pytest

from tests.care.insurance.claiming import insured


@pytest.fixture
def stage():
    with insured() as stage:
        yield stage
