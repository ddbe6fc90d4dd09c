"""What the words on a bill mean: its columns, and the part that each amount plays."""

import re
from enum import Enum, auto
from pathlib import Path

import yaml

from agents.papers.columns import Headings
from agents.papers.figures import DATE


class Role(Enum):
    CHARGE = auto()
    DISCOUNT = auto()
    TAX = auto()
    ROUND_OFF = auto()
    CARRIED = auto()
    """From one page to the next."""
    SUBTOTAL = auto()
    TOTAL = auto()
    NET = auto()
    """A total whose words say that it is the last."""
    PAID = auto()
    INSURER = auto()
    REFUND = auto()
    BALANCE = auto()
    ASIDE = auto()
    """A figure that is no part of the sum."""


ADJUSTMENTS = (Role.DISCOUNT, Role.TAX, Role.ROUND_OFF)
TOTALS = (Role.SUBTOTAL, Role.TOTAL, Role.NET)
SETTLING = (Role.PAID, Role.INSURER, Role.REFUND, Role.BALANCE)

_WORDS = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.BaseLoader)


def _any(phrases: list[str]) -> str:
    either = "|".join(phrases)
    return re.sub(r"(?<!\(\?)<(\w+)>", lambda term: _any(_WORDS["terms"][term[1]]), f"(?:{either})")


HEADINGS = Headings({name: _any(phrases) for name, phrases in _WORDS["columns"].items()})
SECTION = re.compile(rf"(?:\w{{1,3}}[.)] ?)?(?:{_any(_WORDS['sections'])}\b[ :/,.]*|& )+", re.I)
FIELD = re.compile(rf"\b{_any(_WORDS['fields'])}\b[ .:#/-]*$", re.IGNORECASE)
RETURNED = re.compile(
    r"\breturn(?:s|ed)?\b(?!.*(?:trip|journey|fare))|\brefunds?\b|\bcr(?:edit)?(?:/dr)? note"
    r"|reversal(?! agent)|cancel(?!.*(?:charge|fee))",
    re.IGNORECASE,
)
RETURNS = re.compile(r"(?:less\W+)?(?:[a-z]+ )?return(?:s|ed)?(?: items| medicines)?", re.I)
"""A section whose amounts are taken off, though they have no sign."""
LESS = re.compile(r"less\b|deduct", re.IGNORECASE)
ARREARS = re.compile(r"(?:previous|old|earlier) (?:balance|due|outstanding)|arrears", re.I)
PAYING = re.compile(
    rf"\b{_any(['<mode>', '<insurer>', 'paid|pay|adv|deposit|rec|credit|bank|transfer'])}", re.I
)
PAYMENTS = re.compile(
    r"(?:advances?|deposits?|payments?|receipts?)(?: ?[/&] ?\w+)?"
    r"(?: (?:details?|history|summary|received|made|paid))?:?$",
    re.IGNORECASE,
)
_ROLES = [
    (Role[name.upper()], re.compile(_any(phrases)))
    for entry in _WORDS["roles"]
    for name, phrases in entry.items()
]


def role_of(label: str) -> Role:
    """A word in brackets seldom changes what an amount is: "Room rent (incl. GST)"."""
    # On a paper in two languages, the English follows a stroke.
    for text in (label, label.partition("/")[2]):
        bare = re.sub(r"\([^)]*\)?", " ", DATE.sub("", text[:80])).strip() or text
        bare = re.sub(r"0(?=[a-z]{2})|(?<=[a-z]{2})0", "o", bare)
        words = " ".join(re.findall(r"t[34]|[a-z]+|\d+|[%/]", bare.lower()))
        words = re.sub(r"^(?:[a-f/]|\d\d?) (?=[a-z]{3})| (?:rs|inr)$", "", words)
        if role := next((role for role, pattern in _ROLES if pattern.search(words)), None):
            return Role.ASIDE if role is Role.TAX and "incl" in label.lower() else role
    return Role.CHARGE
