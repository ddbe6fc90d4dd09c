"""Tells what a paper is, by its title and by the words that its kind cannot do without."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agents.papers.layout import Row
from policy.paper_facts import Kind

TITLE_WEIGHT = 4
ENOUGH = 3


class Marks(NamedTuple):
    title: str
    """Found in a short cell near the top."""
    signs: str
    """Parted by semicolons. Each counts once, wherever it is found."""


_MARKS = {
    Kind.DISCHARGE_SUMMARY: Marks(
        r"discharge ?(?:summary|card|note|sheet|report|certificate|ticket|slip|record)"
        r"|(?:dama|lama|transfer|case|clinical|day ?care) summary",
        r"course in (?:the )?(?:hospital|ward)|hospital course|treatment given;diagnosis;"
        r"(?:condition|status) (?:at|on) discharge;history of|presenting|chief complaint;"
        r"discharge (?:medic|advice|instruc)|(?:advice|medic\w+) (?:on|at) discharge;"
        r"date of discharge|discharged|d\.?o\.?d\b;follow.?up|review;on examination|procedure",
    ),
    Kind.BILL: Marks(
        r"\bbill\b(?! ?(?:no|date|to|#))|invoice(?! ?(?:no|date|#))|receipt(?! ?(?:no|date))"
        r"|(?:cash|credit) ?memo|statement of (?:account|charges)|account statement",
        r"(?:bill|invoice|receipt|inv|memo)\.? ?(?:no|#|number);\btotal\b(?! (?:chol|count|prot));"
        r"sub ?-?total|grand total|gross|net (?:amount|amt|payable|total|bill);\bqty|quantity;"
        r"\bamount\b|\bamt\b;particulars|\bmrp\b|\brate\b.*amount|\bprice\b;[cs]gst|gstin;"
        r"discount|concession|round(?:ed)? ?off;balance|advance|\bpaid\b;charges|\bfees?\b;"
        r"(?:\d\.\d\d\b[^\n]*\n[^\n]*?){3}total;rupees .* only",
    ),
    Kind.LAB_REPORT: Marks(
        r"(?:lab|laboratory|test|pathology|investigation|blood|urine|chemistry|ha?ematology)"
        r" ?(?:test )?(?:report|results?)|department of (?:bioch|patho|ha?emat|lab|micro)",
        r"(?:reference|ref\.?|normal|biological) ?(?:range|interval|value|ref);"
        r"\bresults?\b|observed value;[mµμun]?g ?/ ?d[l1i]\b;mmol|meq|[iµμ]u ?/|\bu/l|cumm|/[µμu]l;"
        r"specimen type|sample|collected;pathologist|pathology|biochemist|end of report;"
        r"ha?emoglobin|creatinine|cholesterol|glucose|platelet|sodium|\btsh\b|\binr +\d\.;"
        r"\bunits?\b.*(?:range|interval)|(?:range|interval).*\bunits?\b",
    ),
    Kind.PRESCRIPTION: Marks(
        r"prescription|^r ?x\b|^℞|(?:opd?|out-?patient) (?:slip|card|note|sheet|consultation)",
        r"\brx\b|℞;\b(?:tab|cap|syp|inj|tablet|capsule)s?\b|drops|ointment|inhaler;"
        r"\b[012½] ?- ?[012½] ?- ?[012½]\b|\b(?:od|bd|tds|tid|qid|hs|sos)\b|daily|times a day;"
        r"(?:after|before) (?:food|meal|breakfast|dinner|lunch)|bedtime|at night;"
        r"\d ?(?:mg|mcg)\b(?!/);"
        r"(?:for|x|×) ?\d+ ?(?:day|week|month);review|follow.?up|next visit;"
        r"mbbs|\bm\.?d\b|reg(?:n|d)?\.? ?no;dosage|frequency|duration",
    ),
    Kind.POLICY_SCHEDULE: Marks(
        r"policy (?:schedule|certificate|document)|schedule of (?:insurance|benefits)"
        r"|certificate of insurance|(?:insurance|renewal|mediclaim) (?:schedule|certificate"
        r"|policy)",
        r"sum (?:insured|assured);policy ?(?:no|number);period of (?:insurance|cover)"
        r"|policy period;"
        r"premium;co-? ?pay;room.{0,25}(?:limit|per day|%);nominee|proposer|policy ?holder;"
        r"waiting period|pre-?existing;irda|\buin\b;sub-? ?limit|deductible|cumulative bonus",
    ),
    Kind.INSURER_LETTER: Marks(
        r"(?:authori[sz]ation|approval|denial|rejection|repudiation|query|deficiency|settlement)"
        r" (?:letter|advice|voucher|note)|cashless (?:authori|approv|denial)"
        r"|claim (?:settlement|query)",
        r"claim ?(?:no|number|id|ref)|\bccn\b|\bal no;dear |yours (?:faith|sincer|truly);"
        r"pre-? ?auth|cashless;(?:your|the|this) (?:claim|request);\btpa\b|claims (?:team|depart);"
        r"(?:approved|authori[sz]ed|sanctioned|settled|claimed) amount|amount (?:approved|claimed"
        r"|settled);"
        r"we (?:regret|have (?:approved|settled)|are (?:pleased|unable)|need|require)|hereby;"
        r"repudiat|rejected|denied|not admissible|(?:submit|furnish|provide) the following",
    ),
    Kind.REFERRAL: Marks(
        r"referral(?! (?:doctor|by))|reference letter",
        r"dear (?:dr|doctor|colleague);\breferring\b(?! (?:doc|phys))|\breferred (?:to|for)"
        r"|\brefer ;"
        r"kindly (?:see|evaluate|assess|review|do the needful)|please (?:see|evaluate|assess);"
        r"(?:your|expert) opinion|further (?:management|evaluation);yours (?:faith|sincer|truly)"
        r"|regards",
    ),
    Kind.SCAN: Marks(
        r"^(?:12.lead |resting )?(?:ecg|ekg)(?: report)?$|electrocardiogra|echocardiogra\w+ report"
        r"|(?:x-?ray|radiology|ultrasound|usg|\bct|mri|echo|scan|imaging|doppler) report"
        r"|department of (?:radio|imaging)",
        r"\bav[rl]\b;\bavf\b;\bv[1-6]\b;mm ?/ ?(?:s|mv);\bqrs|\bqtc;sinus (?:rhythm|tachy|brady);"
        r"impression;findings;radiologist|sonologist|radiodiag;[ap]{2} view|axial|contrast|lvef;"
        r"x-?ray|\bmri\b|\bct\b|ultraso|\busg\b|echocardio;echotexture|opacit|effusion|lung fields",
    ),
}

_DEATH_TITLE = re.compile(
    r"death ?(?:summary|certificate|report|note|intimation)|(?:certificate of|cause of) death"
    r"|(?:expiry|mortality) (?:summary|report)"
)
_DIED = re.compile(
    r"(?:cause|time|date) of death *[:-]? *(?! |n/?a\b|not app|nil\b|-)\w"
    r"|declared (?:clinically )?dead"
    r"|pronounced dead|brought dead|could not be (?:revived|resuscitated)"
    r"|(?:patient|she|he) (?:expired|died|passed away|succumbed)"
    r"|(?:discharge(?: type| status)?|outcome|status) *[:-]? *(?:expired|dead|died|deceased"
    r"|death)\b(?! ?/)"
)
_GREETING = re.compile(
    r"good ?(?:morning|night|evening|afternoon|day)|happy ?\w|get well|bless|wish(?:es|ing)"
    r"|have a \w+ day"
    r"|vanakkam|namaste|suprabhat|shubh|congratulations|merry|mubarak|thank you|\bom\b|\bjai\b"
)
_GREETING_WORDS = 45


def scores(rows: Sequence[Row]) -> dict[Kind, int]:
    text = "\n".join(row.text for row in rows[:400]).lower()
    return {
        kind: TITLE_WEIGHT * titled(rows, kind)
        + sum(bool(re.search(sign, text)) for sign in marks.signs.split(";"))
        for kind, marks in _MARKS.items()
    }


def titled(rows: Sequence[Row], kind: Kind) -> bool:
    pattern = _MARKS[kind].title if kind in _MARKS else _DEATH_TITLE.pattern
    return any(re.search(pattern, title) for title in _titles(rows))


def _titles(rows: Sequence[Row]) -> list[str]:
    cells = (cell.text.lower() for row in rows[:14] for cell in row.cells)
    # A title may be spaced out, letter by letter.
    cells = (re.sub(r"(?<=\b\w) (?=\w\b)", "", text) for text in cells)
    return [text for text in cells if len(text.split()) <= 8 and not text.endswith(".")]


def kind_of(rows: Sequence[Row], sums_up: bool) -> Kind:
    """`sums_up` says that it has charges and their total, which is most of being a bill."""
    text = "\n".join(row.text for row in rows).lower()
    points = scores(rows)
    points[Kind.BILL] += ENOUGH * sums_up
    kind = max(points, key=lambda kind: points[kind])
    money = kind in (Kind.BILL, Kind.POLICY_SCHEDULE, Kind.INSURER_LETTER)
    if not (money and points[kind] > ENOUGH) and (
        titled(rows, Kind.DEATH_SUMMARY) or _DIED.search(text)
    ):
        return Kind.DEATH_SUMMARY
    if points[kind] >= ENOUGH:
        return kind
    short = len(text.split()) <= _GREETING_WORDS
    return Kind.GREETING if short and _GREETING.search(" ".join(text.split())) else Kind.OTHER
