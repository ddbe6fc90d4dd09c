"""Slots for a time or a day."""

from datetime import datetime
from zoneinfo import ZoneInfo

from policy.catalogue import catalogue
from policy.slots.reader import Reader, SlotType


def zone(reader: Reader) -> ZoneInfo:
    recipient = reader.situation.recipient
    return recipient.zone if recipient else ZoneInfo("Asia/Kolkata")


def clock(moment: datetime, reader: Reader) -> str:
    return moment.astimezone(zone(reader)).strftime("%I:%M %p").lstrip("0").lower()


def _time(moment: str, reader: Reader) -> str:
    return clock(datetime.fromisoformat(moment), reader)


def _day(moment: str, reader: Reader) -> str:
    """In the zone that it was written in, since a day is the same for everyone who reads it."""
    day = datetime.fromisoformat(moment)
    return f"{catalogue().label('weekday', str(day.weekday()), reader.language)} {day:%d/%m}"


def _date(moment: str, reader: Reader) -> str:
    """With its year, for one that is far off."""
    return f"{datetime.fromisoformat(moment).astimezone(zone(reader)):%d/%m/%Y}"


def when(moment: str, reader: Reader) -> str:
    """The day and the time, in the reader's zone."""
    there = datetime.fromisoformat(moment).astimezone(zone(reader))
    return f"{_day(there.isoformat(), reader)}, {clock(there, reader)}"


TYPES = {
    "when": SlotType(when, "(a day and a time)"),
    "date": SlotType(_date, "(a date)"),
    "day": SlotType(_day, "(a day)"),
    "time": SlotType(_time, "(time)"),
}
