"""A grant: a scoped, expiring, revocable capability. Its code is derived, and never stored."""

import base64
import hmac
import re
from collections.abc import Callable
from datetime import datetime, timedelta

from ledger.records import Record
from policy.people import Person

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: nothing that is misread aloud
_FROM_BASE32 = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", _ALPHABET)
_AS_TYPED = str.maketrans("OIL", "011", "- ")

SIGN_IN_LASTS = timedelta(minutes=15)
FAMILY_SIGN_IN = "family_sign_in"
"""The scope of a relative's one-time link to their page."""

ID_LENGTH = 10
_PROOF_LENGTH = 10

_JOIN = re.compile(r"\bjoin\W{1,3}((?:[0-9a-z]{4}-){4}[0-9a-z]{4})\b", re.IGNORECASE | re.ASCII)


def code_in(text: str) -> str | None:
    """What a join link types into WhatsApp, whatever has been written round it."""
    return found[1] if (found := _JOIN.search(text)) else None


def spell(digest: bytes, length: int) -> str:
    return base64.b32encode(digest).decode().translate(_FROM_BASE32)[:length]


def as_spelt(code: str) -> str:
    """A code as it was issued, however it was heard or typed."""
    return code.upper().translate(_AS_TYPED)


class Grant(Record):
    kind = "grant"

    scope: str
    subject: str | None = None
    """The one record that it opens, if its scope has one."""
    holder: str | None = None
    address: str | None = None
    """The one person whom it may be sent to, and their number then."""
    expires: datetime
    revoked: bool = False

    @property
    def live(self) -> bool:
        return False

    def good(self, now: datetime) -> bool:
        return not self.revoked and now < self.expires

    def is_for(self, person: Person | None) -> bool:
        """What was sent to an old number is of no use to whoever has it next."""
        return person is not None and (self.holder, self.address) == (person.id, person.phone)

    def is_bound_to(self, address: str | None) -> bool:
        """It was made for a handset that stands for nobody on record."""
        return self.holder is None and address is not None and self.address == address


class Codes:
    """Turns grant ids into codes of 100 bits and links to our own pages, and codes back."""

    def __init__(self, mac: Callable[[str], bytes], public_url: str) -> None:
        self._mac = mac
        self._public_url = public_url

    def code(self, grant: str) -> str:
        letters = self._letters(grant)
        return "-".join(letters[at : at + 4] for at in range(0, len(letters), 4))

    def link(self, grant: str) -> str:
        return f"{self._public_url}/s/{self.code(grant)}"

    def grant(self, code: str) -> str | None:
        letters = as_spelt(code)
        grant = letters[:ID_LENGTH]
        return (
            grant if hmac.compare_digest(letters.encode(), self._letters(grant).encode()) else None
        )

    def _letters(self, grant: str) -> str:
        return grant + spell(self._mac(f"grant {grant}"), _PROOF_LENGTH)
