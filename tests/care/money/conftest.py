import pytest

from tests.care.money.paying import credit, grant, household


@pytest.fixture
def stage():
    """Arun lets Kinward pay ₹50,000 a bill and ₹1,00,000 in all, from funds of ₹2,00,000."""
    with household() as stage:
        grant(stage)
        credit(stage, 200_000)
        yield stage
