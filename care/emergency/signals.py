"""Words or readings about an elder, from a device or a partner, heard as a message is."""

from typing import Annotated

from pydantic import Field

from care.emergency.record import Alarm, Worry
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Refused, Turn
from care.records.case import CaseRequested
from care.records.medical import MedicalRecord, for_screening
from ledger.records import Value
from policy.handsets import Channel, Sender
from policy.people import Person, Role
from policy.redflags import Level, Verdict, screen

SCREENED = "signal_screened"
MG_DL_PER_MMOL_L = 18


class Vitals(Value):
    """Readings. Each name gives its unit, so that none has to be guessed."""

    sugar_mg_dl: Annotated[float, Field(ge=10, le=3000)] | None = None
    sugar_mmol_l: Annotated[float, Field(ge=0, le=50)] | None = None
    oxygen_percent: Annotated[float, Field(ge=0, le=100)] | None = None
    pulse_bpm: Annotated[float, Field(ge=0, le=400)] | None = None
    systolic_mmhg: Annotated[float, Field(ge=0, le=400)] | None = None
    diastolic_mmhg: Annotated[float, Field(ge=0, le=300)] | None = None
    temperature_c: Annotated[float, Field(ge=20, le=50)] | None = None
    temperature_f: Annotated[float, Field(ge=68, le=122)] | None = None
    breaths_per_minute: Annotated[float, Field(ge=0, le=150)] | None = None


# How the table reads each, and the ends of its bands. It takes a typed number beyond them for
# something else, such as a date. A device's is a reading, so it is judged at the nearer end.
_AS_TYPED = {
    "sugar_mg_dl": ("sugar {}", 15, 1499),
    "oxygen_percent": ("oxygen {}", 40, 100),
    "pulse_bpm": ("pulse {}", 15, 299),
    "systolic_mmhg": ("bp {}/60", 40, 319),
    "diastolic_mmhg": ("bp 170/{}", 60, 160),
    "temperature_c": ("temperature {}", 20, 43.9),
    "temperature_f": ("temperature {}", 68, 110.9),
    "breaths_per_minute": ("breathing rate {}", 3, 79),
}


class SignalReceived(Event):
    """Its `SCREENED` receipt holds the verdict."""

    kind = "signal_received"

    token: str
    origin: str
    elder: str | None = None
    text: str = ""
    vitals: Vitals = Vitals()
    request: bool = False
    """It also asks for something, and opens a case."""


def _phrases(vitals: Vitals) -> list[str]:
    given = [*vitals.model_dump(exclude_none=True, exclude={"sugar_mmol_l"}).items()]
    if vitals.sugar_mmol_l is not None:
        given.append(("sugar_mg_dl", vitals.sugar_mmol_l * MG_DL_PER_MMOL_L))
    phrases = []
    for name, value in given:
        words, least, most = _AS_TYPED[name]
        phrases.append(words.format(f"{round(min(max(value, least), most), 1):g}"))
    return phrases


def _verdict(turn: Turn, event: SignalReceived, elders: list[Person]) -> Verdict:
    records = [record for elder in elders if (record := turn.get(MedicalRecord, elder.id))]
    context = for_screening(records)
    # Together, since signs add up. Then apart, so that no words can explain a reading away.
    parts = [event.text, *_phrases(event.vitals)]
    verdict = screen(". ".join(filter(None, parts)), context)
    for part in parts if len(parts) > 1 else ():
        verdict = verdict.raised_by(screen(part, context))
    return verdict


def _in_words(event: SignalReceived, elders: list[Person]) -> str:
    given = event.vitals.model_dump(exclude_none=True)
    readings = [f"{name.replace('_', ' ')}: {value:g}" for name, value in given.items()]
    about = f"{event.origin}, about {' / '.join(elder.name for elder in elders)}"
    return ". ".join(filter(None, (about, *readings, event.text)))


def _hear(turn: Turn, event: SignalReceived) -> None:
    if not (everyone := turn.people(Role.ELDER)):
        raise Refused("This household has no elder yet. In an emergency in India, call 108.")
    # An id that is out of date must not silence an alarm.
    elders = [elder for elder in everyone if elder.id == event.elder] or everyone
    verdict, words = _verdict(turn, event, elders), _in_words(event, elders)
    turn.note(SCREENED, level=verdict.level.value, reasons=list(verdict.reasons))
    if verdict.level is not Level.ROUTINE:
        concern = Alarm if verdict.level is Level.EMERGENCY else Worry
        # No person has this address, and nothing is sent to it.
        sender = Sender(address=f"token {event.token}", channel=Channel.SMS, at=turn.now)
        turn.tell(concern(sender=sender, reasons=verdict.reasons, source="device", text=words))
    if event.request:
        turn.tell(CaseRequested(source="api", origin=event.origin, text=event.text or words))


LANE = Lane(_hear)
