import pytest
from hypothesis import given
from hypothesis import strategies as st

from policy.money import MOST_PAISE, parse_rupees, rupees, spread


@pytest.mark.parametrize(
    ("paise", "shown"),
    [
        (0, "₹0"),
        (5, "₹0.05"),
        (99900, "₹999"),
        (500000, "₹5,000"),
        (20532450, "₹2,05,324.50"),
        (1234567800, "₹1,23,45,678"),
        (-500000, "-₹5,000"),
    ],
)
def test_rupees_are_grouped_the_indian_way(paise, shown):
    assert rupees(paise) == shown


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("12500", 12500),
        (" Rs. 12,500/- ", 12500),
        ("rs12500", 12500),
        ("INR 1,25,000.00", 125000),
        ("125,000 rupees only", 125000),
        ("₹\u00a0999.5", 999.5),
        ("50K", 50000),
        ("1.5 lakh", 150000),
        ("1.125L", 112500),
        ("2 lacs.", 200000),
        ("1 lakh 20 thousand 500", 120500),
        ("५०००", 5000),
        ("2 लाख रुपये", 200000),
        ("10 हज़ार", 10000),
        ("ரூ. 25 ஆயிரம்", 25000),
    ],
)
def test_an_amount_is_read_as_people_type_it(typed, amount):
    assert parse_rupees(typed) == amount * 100


@pytest.mark.parametrize(
    "typed",
    [
        *("", "Rs", "yes", "$500", "500 dollars", "-500", "1e5", "5,00", "12,50", "5.000"),
        *("1.000,50", "500 600", "50 000", "1 lakh 50", "5k 10k", "5 million", "919000000001"),
        "1" * 100_000,
    ],
    ids=lambda typed: typed[:20],
)
def test_what_is_unclear_is_refused_and_not_guessed(typed):
    with pytest.raises(ValueError, match="amount"):
        parse_rupees(typed)


@given(st.integers(0, MOST_PAISE))
def test_what_is_shown_reads_back(paise):
    assert parse_rupees(rupees(paise)) == paise


@given(st.lists(st.integers(0, 10**9), min_size=1).filter(any), st.floats(0, 1))
def test_shares_sum_to_the_amount_and_none_is_more_than_its_weight(weights, fraction):
    paise = int(sum(weights) * fraction)
    shares = spread(paise, weights)
    assert sum(shares) == paise
    assert all(0 <= share <= weight for share, weight in zip(shares, weights, strict=True))
