"""Names and numbers, as people type them in a chat."""

import re

import phonenumbers
from phonenumbers import Leniency, PhoneNumber, PhoneNumberFormat, PhoneNumberMatcher

from policy.limits import NAME_CHARACTERS

INDIA = "Asia/Kolkata"


def name_in(text: str) -> str | None:
    name = " ".join(text.split()).strip(" ,:;-")
    return name if len(name) <= NAME_CHARACTERS and any(map(str.isalpha, name)) else None


def without_preamble(text: str) -> str:
    return re.sub(r"(?i)^\s*(?:my name is|i am|i['’]m|this is|it is|it['’]s)\s+", "", text)


def without_number(text: str) -> str:
    """A number with a slip in it must not end up in a name."""
    return re.sub(r"[+(]*\d[\d ()+-]{3,}", " ", text)


def numbers_in(text: str, local: bool) -> tuple[list[str], str]:
    """Each whole number, and the words that are left. Only a `local` one may lack its +91."""
    found = []
    for match in PhoneNumberMatcher(text, "IN" if local else "ZZ", Leniency.VALID):
        found.append(_e164(match.number))
        text = text.replace(match.raw_string, " ")
    return list(dict.fromkeys(found)), text


def _e164(number: PhoneNumber) -> str:
    return phonenumbers.format_number(number, PhoneNumberFormat.E164)
