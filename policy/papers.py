"""A household's documents, and the confirmed places that they may be sent to."""

import re
from datetime import datetime
from enum import StrEnum

from ledger.receipts import sha256
from ledger.records import Record
from policy.facts import Fact
from policy.people import Purpose

# ASCII only, so that what an approver reads is what is used.
EMAIL = r"[a-z0-9][a-z0-9._%+-]{0,63}@(?:[a-z0-9-]{1,63}\.){1,6}[a-z]{2,24}"
ACCOUNT = r"[a-z0-9][a-z0-9._-]{1,63}@[a-z]{2,32}|\d{9,18} [a-z]{4}0[a-z0-9]{6}"
"""A UPI id, or an account number and its IFSC."""


class Paper(StrEnum):
    BILL = "bill"
    PRESCRIPTION = "prescription"
    LAB_REPORT = "lab_report"
    DISCHARGE_SUMMARY = "discharge_summary"
    POLICY_SCHEDULE = "policy_schedule"
    OTHER = "other"


class Party(StrEnum):
    INSURER = "insurer"
    LAB = "lab"
    CLINICIAN = "clinician"
    PAYEE = "payee"


_CLINICAL = {Paper.PRESCRIPTION, Paper.LAB_REPORT, Paper.DISCHARGE_SUMMARY}

TAKES: dict[Party, set[Paper]] = {
    Party.INSURER: {*_CLINICAL, Paper.BILL, Paper.POLICY_SCHEDULE},
    Party.CLINICIAN: _CLINICAL,
    Party.LAB: {Paper.PRESCRIPTION},
    Party.PAYEE: set(),
}

DISCLOSURE = {
    Party.INSURER: Purpose.RECORD_TO_INSURER,
    Party.LAB: Purpose.DETAILS_TO_LAB,
    Party.CLINICIAN: Purpose.PAPERS_TO_CLINICIAN,
}


class Document(Record):
    kind = "document"

    sha256: str
    type: str
    source: str
    at: datetime
    by: str | None = None
    number: int = 1
    """Counts the household's papers, so that two sent together can be told apart."""
    paper: Paper | None = None
    """What a member says that it is."""
    recent: bool = True

    @property
    def live(self) -> bool:
        return self.recent


class Destination(Record):
    """Only an approval makes one. Its id is derived from its address, so that cannot change."""

    kind = "destination"

    party: Party
    address: Fact
    confirmed_by: str


def id_in(chain: str, *parts: str) -> str:
    return sha256(" ".join((chain, *parts)).encode())[:16]


def well_formed(party: Party, address: str) -> bool:
    return bool(re.fullmatch(ACCOUNT if party is Party.PAYEE else EMAIL, address, re.ASCII))
