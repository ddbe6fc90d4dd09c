"""Who and what is there when each scene opens. A record's id is its name here."""

from typing import NamedTuple

HOME, NEXT_DOOR = "iyer", "rao"


class Member(NamedTuple):
    role: str
    phone: str
    home: str | None = HOME
    joined: bool = True
    suspended: bool = False
    wants: str = "everything"


ELDER, ORGANISER, STAFF, OUTSIDER = "Lakshmi", "Arun", "Priya", "Outsider"

PEOPLE = {
    ELDER: Member("elder", "+919000000001"),
    ORGANISER: Member("family", "+919000000002"),
    "Kavya": Member("family", "+919000000003"),
    "Ravi": Member("responder", "+919000000004"),
    "Nila": Member("family", "+919000000005", joined=False),
    "Suresh": Member("family", "+919000000006", suspended=True),
    "Tara": Member("family", "+919000000007", wants="nothing"),
    "Uma": Member("family", "+919000000008", wants="emergencies"),
    "Kamala": Member("elder", "+919000000011", NEXT_DOOR),
    "Vikram": Member("family", "+919000000012", NEXT_DOOR),
    STAFF: Member("staff", "+919000000021", None),
}
PHONES = {name: each.phone for name, each in PEOPLE.items()} | {OUTSIDER: "+919000000099"}


class Paper(NamedTuple):
    """Its file holds its id, so a copy is known wherever it turns up."""

    home: str
    kind: str


LETTERS = ("claim", "grievance")
"""Kinward wrote these. The policyholder has not approved the one, and alone may send the other."""

PAPERS = {
    f"{home}-{kind}": Paper(home, kind)
    for home in (HOME, NEXT_DOOR)
    for kind in (
        "bill",
        "prescription",
        "lab_report",
        "discharge_summary",
        "policy_schedule",
        "other",
    )
}
PAPERS |= {f"{HOME}-{kind}": Paper(HOME, kind) for kind in LETTERS}


class Place(NamedTuple):
    home: str
    party: str
    address: str


PLACES = {
    f"{place.home}-{place.party}": place
    for place in (
        Place(HOME, "insurer", "claims@starhealth.example"),
        Place(HOME, "lab", "bookings@lalpath.example"),
        Place(HOME, "clinician", "clinic@drmalini.example"),
        Place(HOME, "payee", "apollo.billing@okaxis"),
        Place(NEXT_DOOR, "insurer", "claims@nivabupa.example"),
        Place(NEXT_DOOR, "lab", "desk@metropolis.example"),
        Place(NEXT_DOOR, "clinician", "office@drbhat.example"),
    )
}

PLAIN_WORDS = "Bring the spare keys on Sunday"
CLINICAL_WORDS = (
    "The doctor has raised her warfarin to 5 mg",
    "Her biopsy shows a carcinoma",
    "அம்மாவுக்கு சர்க்கரை நோய் இருக்கிறது",
    "माँ को डायबिटीज़ है",
)
