"""A one-time code that something is waiting for, sealed so that nothing else can read it."""

import re
import unicodedata
from datetime import datetime

from nacl.public import PrivateKey, PublicKey, SealedBox

from ledger.records import Record, stamp
from policy import phrases

SHORT = 4
"""While a code is wanted, a message of so few words that holds a number is that code."""

_DIGITS = re.compile(r"(?<![\d+])(?:\d{4,8}|\d{3}[ -]\d{3}|\d(?: \d){3,7})(?!\d)")
_NAMED = {"otp", "code", "password", "ஓடிபி", "குறியீடு", "ओटीपी", "कोड"}


def wanted_from(address: str) -> str:
    """The list of the codes that a handset is, or was just now, asked for."""
    return f"code_wanted:{address}"


class CodeRequest(Record):
    """It outlasts its closing, so that a code that comes late is discarded too."""

    kind = "code_request"

    address: str
    public_key: str
    closes: datetime
    taken: bool = False

    def lists(self) -> dict[str, str]:
        return {wanted_from(self.address): stamp(self.closes)}

    def is_open(self, now: datetime) -> bool:
        return not self.taken and now < self.closes


def numbers_in(text: str) -> set[str]:
    found = (filter(str.isdigit, each) for each in _DIGITS.findall(text))
    return {"".join(str(unicodedata.digit(digit)) for digit in each) for each in found}


def is_about_a_code(text: str, expected: bool) -> bool:
    said = phrases.words(_DIGITS.sub("0", text))
    return len(said) <= (SHORT if expected else 1) or not _NAMED.isdisjoint(said)


def masked(text: str) -> str:
    return _DIGITS.sub("…", text)


def seal(code: str, public_key: str) -> str:
    return SealedBox(PublicKey(bytes.fromhex(public_key))).encrypt(code.encode()).hex()


class Opener:
    """Its key is made in memory and dies with it."""

    def __init__(self) -> None:
        self._key = PrivateKey.generate()
        self.public_key = bytes(self._key.public_key).hex()

    def open(self, sealed: str) -> str:
        return SealedBox(self._key).decrypt(bytes.fromhex(sealed)).decode()
