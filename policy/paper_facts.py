"""What a reader makes of a paper. All of it is only read: none of it can choose a destination."""

from datetime import date
from enum import StrEnum
from typing import Literal

from ledger.records import Value
from policy.facts import Trust
from policy.readings import ModelCall


class Kind(StrEnum):
    BILL = "bill"
    PRESCRIPTION = "prescription"
    LAB_REPORT = "lab_report"
    DISCHARGE_SUMMARY = "discharge_summary"
    DEATH_SUMMARY = "death_summary"
    POLICY_SCHEDULE = "policy_schedule"
    INSURER_LETTER = "insurer_letter"
    REFERRAL = "referral"
    SCAN = "scan"
    """An ECG, an X-ray or other imaging, or its report. It is kept, and never interpreted."""
    GREETING = "greeting"
    OTHER = "other"


class Retake(StrEnum):
    """Why a file must be sent again."""

    BLURRED = "blurred"
    CUT_OFF = "cut_off"
    ENCRYPTED = "encrypted"
    TOO_MANY_BYTES = "too_many_bytes"
    TOO_MANY_PIXELS = "too_many_pixels"
    TOO_MANY_PAGES = "too_many_pages"
    DAMAGED = "damaged"
    NOT_A_PAPER = "not_a_paper"
    """It is neither a picture nor a PDF."""


class Doubt(StrEnum):
    """Why a person should compare the reading with the paper."""

    UNREAD = "unread"
    """There was no reader for it, so not even its kind is known."""
    DOES_NOT_ADD_UP = "does_not_add_up"
    NO_TOTAL = "no_total"
    BALANCE_DIFFERS = "balance_differs"
    """The balance is not the total less what was paid."""
    PAGE_MISSING = "page_missing"
    FAINT = "faint"
    EMPTY = "empty"
    """It lacks what its kind is for, such as a prescription's medicines."""


class Printed(Value):
    page: int = 1
    """Counted from 1, through all the files of the document."""


class Line(Printed):
    label: str
    amount_paise: int
    """Below zero for a discount or a return."""
    role: Literal["charge", "discount", "tax", "round_off"] = "charge"
    section: str | None = None
    """The heading that it stands under, such as "Pharmacy"."""
    quantity: float | None = None
    rate_paise: int | None = None
    dated: date | None = None


class BillFacts(Printed):
    """Its page is the total's."""

    number: str | None = None
    stage: Literal["interim", "final"] | None = None
    """None for a bill that is no running account of a stay, such as a pharmacy's."""
    lines: tuple[Line, ...] = ()
    """With discount, tax and round-off; without subtotals and payments."""
    total_paise: int | None = None
    """As printed: after discount and tax, and before any advance or insurer's share."""
    paid_paise: int | None = None
    """Advances and payments, less refunds."""
    insurer_paise: int | None = None
    balance_paise: int | None = None
    """Below zero when a refund is due."""
    due: date | None = None
    upi: str | None = None

    @property
    def adds_up(self) -> bool:
        return bool(self.lines) and self.total_paise == sum(e.amount_paise for e in self.lines)


class Medicine(Printed):
    name: str
    """With no form or strength: "Metoprolol ER"."""
    strength: str | None = None
    form: str | None = None
    """Such as "tablet" or "eye drops"."""
    directions: str | None = None
    days: int | None = None
    """How long the course lasts, if it ends."""
    stop: bool = False
    """The paper says to stop taking it."""


class Result(Printed):
    name: str
    value: str
    """As printed: "7,200", "<0.01" or "Negative"."""
    number: float | None = None
    unit: str | None = None
    range: str | None = None
    low: float | None = None
    high: float | None = None
    flag: Literal["low", "high", "abnormal", "critical"] | None = None
    """The lab's own mark."""


class FollowUp(Printed):
    text: str
    type: Literal["visit", "test"] = "visit"
    on: date | None = None
    after_days: int | None = None


class SubLimit(Value):
    name: str
    paise: int


class PolicyFacts(Printed):
    holder: str | None = None
    tpa: str | None = None
    starts: date | None = None
    ends: date | None = None
    sum_insured_paise: int | None = None
    room_paise: int | None = None
    """For a day. A limit that is printed as a share of the sum insured is worked out."""
    icu_paise: int | None = None
    co_pay_percent: float | None = None
    deductible_paise: int | None = None
    sub_limits: tuple[SubLimit, ...] = ()
    proportionate: bool | None = None
    """Whether other charges are scaled down with a dearer room. None if it does not say."""
    days_before: int | None = None
    days_after: int | None = None
    """Bills from this long before and after a stay can be claimed."""
    notice_hours: int | None = None
    claim_days: int | None = None


class LetterFacts(Printed):
    decision: Literal["approved", "queried", "rejected", "settled"] | None = None
    amount_paise: int | None = None
    """What is approved or settled."""
    claimed_paise: int | None = None
    reference: str | None = None


class Contents(Value):
    """What is printed on a paper. Whatever it does not say is left empty."""

    kind: Kind = Kind.OTHER
    issuer: str | None = None
    """The hospital, lab, pharmacy or insurer."""
    patient: str | None = None
    doctor: str | None = None
    dated: date | None = None
    """For a lab report, when the sample was taken."""
    admitted: date | None = None
    discharged: date | None = None
    admission_number: str | None = None
    policy_number: str | None = None
    bill: BillFacts | None = None
    medicines: tuple[Medicine, ...] = ()
    allergies: tuple[str, ...] = ()
    diagnoses: tuple[str, ...] = ()
    follow_ups: tuple[FollowUp, ...] = ()
    results: tuple[Result, ...] = ()
    policy: PolicyFacts | None = None
    letter: LetterFacts | None = None
    text: str = ""
    """The words of an insurer's letter or a referral."""


class PaperFacts(Contents):
    source: str | None = None
    """The reader: "local", or a model's name. None if the file was refused or went unread."""
    trust: Literal[Trust.READ] = Trust.READ
    pages: int = 0
    retake: Retake | None = None
    """If it is set, no facts are given."""
    retake_file: int | None = None
    """Which of the files, counted from 0. None if the fault lies with them all."""
    doubts: tuple[Doubt, ...] = ()
    calls: tuple[ModelCall, ...] = ()

    @property
    def needs_check(self) -> bool:
        return bool(self.doubts or self.retake)
