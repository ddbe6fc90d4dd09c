"""The types of slot in a catalogue text, and how each is filled.

All but `text` hold a reference or a closed value, so the words come from a record or the
catalogue and never from the caller. Filling raises if a value is not of its type.
"""

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from policy.catalogue import catalogue
from policy.grants import Grant
from policy.hospitals import Hospital
from policy.limits import SLOT_CHARACTERS
from policy.people import Household, Language, Person
from policy.places import Point, map_link
from policy.situation import Situation


class Reader(NamedTuple):
    """Whom a slot is being filled for."""

    situation: Situation
    language: Language
    link: Callable[[str], str]

    def word(self, name: str) -> str:
        return catalogue().label("word", name, self.language)


class SlotType(NamedTuple):
    fill: Callable[[str, Reader], str]
    sample: str
    """Shown to Meta's reviewers. It names no real person or place, in case it is ever sent."""
    spoken: bool = True


def _people(ids: str, reader: Reader) -> list[Person]:
    people = [reader.situation.person(id) for id in ids.split(",") if id]
    if None in people:
        raise LookupError("not a person of this household or of the staff")
    return [person for person in people if person]


def _names(ids: str, reader: Reader) -> str:
    return " / ".join(person.name for person in _people(ids, reader)) or reader.word("someone")


def _contacts(ids: str, reader: Reader) -> str:
    listed = [f"{person.name} {person.phone}" for person in _people(ids, reader) if person.phone]
    return ", ".join(listed) or reader.word("not_on_record")


def _home(id: str, reader: Reader) -> str:
    household = reader.situation.household.get(Household, id)
    return (household and household.address) or reader.word("not_on_record")


def _time(moment: str, reader: Reader) -> str:
    recipient = reader.situation.recipient
    zone = recipient.zone if recipient else ZoneInfo("Asia/Kolkata")
    return datetime.fromisoformat(moment).astimezone(zone).strftime("%I:%M %p").lstrip("0").lower()


def _link(id: str, reader: Reader) -> str:
    if reader.situation.household.get(Grant, id) is None:
        raise LookupError("not a grant of this household")
    return reader.link(id)


def _pin(place: str, reader: Reader) -> str:
    return map_link(Point.parse(place))


def _listed(id: str, reader: Reader) -> Hospital:
    hospital = reader.situation.service.get(Hospital, id)
    if hospital is None:
        raise LookupError("not in the directory")
    return hospital


def _hospital(choice: str, reader: Reader) -> str:
    id, km, suits, in_network = choice.split(",")
    hospital = _listed(id, reader)

    def as_of(word: str, checked: date | None) -> str:
        return reader.word(word).format(date=f"{checked:%d/%m/%Y}")

    facts = [
        reader.word("km").format(km=float(km)) if km else reader.word("same_pin_code"),
        as_of("suits", hospital.capabilities_checked) if int(suits) else reader.word("not_suited"),
        as_of("in_network", hospital.networks_checked)
        if int(in_network)
        else reader.word("no_network"),
    ]
    return f"{', '.join(filter(None, (hospital.name, hospital.phone)))} ({'; '.join(facts)})"


def _hospital_map(id: str, reader: Reader) -> str:
    hospital = _listed(id, reader)
    return map_link(hospital.location, hospital.place_id)


def _hospital_search(near: str, reader: Reader) -> str:
    homes = (household.address for household in reader.situation.household.all(Household))
    return map_link(f"hospitals near {next(homes) if near == 'home' else Point.parse(near)}")


def _number(address: str, reader: Reader) -> str:
    return address if re.fullmatch(r"\+\d{6,15}", address) else reader.word("not_on_record")


def _text(text: str, reader: Reader) -> str:
    if not text.strip() or len(text) > SLOT_CHARACTERS:
        raise ValueError("empty or too long")
    return text


TYPES: dict[str, SlotType] = {
    "names": SlotType(_names, "(name)"),
    "contacts": SlotType(_contacts, "(name and number)"),
    "number": SlotType(_number, "(phone number)"),
    "home": SlotType(_home, "(home address)"),
    "time": SlotType(_time, "(time)"),
    "link": SlotType(_link, "https://example.org/s/CODE", spoken=False),
    "pin": SlotType(_pin, map_link("0,0"), spoken=False),
    "hospital": SlotType(_hospital, "(a hospital, its number and its distance)"),
    "hospital_map": SlotType(_hospital_map, map_link("0,0"), spoken=False),
    "hospital_search": SlotType(_hospital_search, map_link("hospitals"), spoken=False),
    "text": SlotType(_text, "(a few words)"),
}


def slot_type(name: str) -> SlotType:
    """Any name that is not in `TYPES` is a closed list of labels in the catalogue."""
    if name in TYPES:
        return TYPES[name]
    return SlotType(
        lambda label, reader: catalogue().label(name, label, reader.language), f"({name})"
    )


def fill(reader: Reader) -> dict[str, str]:
    types, values = reader.situation.entry.slots, reader.situation.effect.slots
    if types.keys() != values.keys():
        raise ValueError("the slots are not the entry's")
    return {name: slot_type(type).fill(values[name], reader) for name, type in types.items()}
