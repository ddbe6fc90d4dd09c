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
from policy.clinical import is_clinical
from policy.effects import Access, Email, Message, NewDestination, Standing, Upload, parse_effect
from policy.grants import Grant
from policy.hospitals import Hospital
from policy.limits import SLOT_CHARACTERS
from policy.papers import Destination, Document, Party, well_formed
from policy.people import Household, Language, Person, Role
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


def _former(id: str, reader: Reader) -> Person | None:
    for household in reader.situation.household.all(Household):
        if name := household.former.get(id):
            return Person(id=id, chain=household.chain, name=name, role=Role.RESPONDER)
    return None


def _people(ids: str, reader: Reader) -> list[Person]:
    people = [reader.situation.person(id) or _former(id, reader) for id in ids.split(",") if id]
    if None in people:
        raise LookupError("not a person of this household or of the staff")
    return [person for person in people if person]


def _names(ids: str, reader: Reader) -> str:
    return " / ".join(person.name for person in _people(ids, reader)) or reader.word("someone")


def _contacts(ids: str, reader: Reader) -> str:
    listed = [f"{person.name} {person.phone}" for person in _people(ids, reader) if person.phone]
    return ", ".join(listed) or reader.word("not_on_record")


def _adder(id: str, reader: Reader) -> str:
    return _names(id, reader) if id else reader.word("the_family")


def _roll(ids: str, reader: Reader) -> str:
    return ", ".join(person.name for person in _people(ids, reader)) or reader.word("nobody")


def _missing(labels: str, reader: Reader) -> str:
    gaps = (catalogue().label("missing", gap, reader.language) for gap in labels.split(",") if gap)
    return "; ".join(gaps) or reader.word("nothing")


def _commands(names: str, reader: Reader) -> str:
    lines = (catalogue().label("command", name, reader.language) for name in names.split(","))
    return "\n".join(lines)


def _consents(stated: str, reader: Reader) -> str:
    """Each is `purpose:on` or `purpose:off`. Leaving comes last."""
    pairs = (each.split(":") for each in stated.split(","))
    lines = [
        f"{catalogue().label('purpose', purpose, reader.language)}: {reader.word(state)}"
        for purpose, state in pairs
    ]
    return "\n".join(f"{n}. {line}" for n, line in enumerate([*lines, reader.word("leave")], 1))


def _home(id: str, reader: Reader) -> str:
    household = reader.situation.household.get(Household, id)
    return (household and household.address) or reader.word("not_on_record")


def _zone(reader: Reader) -> ZoneInfo:
    recipient = reader.situation.recipient
    return recipient.zone if recipient else ZoneInfo("Asia/Kolkata")


def _clock(moment: datetime, reader: Reader) -> str:
    return moment.astimezone(_zone(reader)).strftime("%I:%M %p").lstrip("0").lower()


def _time(moment: str, reader: Reader) -> str:
    return _clock(datetime.fromisoformat(moment), reader)


def _day(moment: str, reader: Reader) -> str:
    """In the zone that it was written in, since a day is the same for everyone who reads it."""
    day = datetime.fromisoformat(moment)
    return f"{catalogue().label('weekday', str(day.weekday()), reader.language)} {day:%d/%m}"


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


def _paper(id: str, reader: Reader) -> str:
    document = reader.situation.household.get(Document, id)
    if document is None:
        raise LookupError("not a document of this household")
    what = catalogue().label("paper", document.paper or "unknown", reader.language)
    sender, day = reader.situation.person(document.by), document.at.astimezone(_zone(reader))
    origin = (
        sender.name if sender else catalogue().label("way_in", document.source, reader.language)
    )
    return f"{what} (#{document.number}, {origin}, {day:%d/%m}, {_clock(document.at, reader)})"


def _asker(who: str, reader: Reader) -> str:
    """A person, or the address that an email says that it is from."""
    return who if well_formed(Party.INSURER, who) else _names(who, reader)


def _destination(id: str, reader: Reader) -> str:
    place = reader.situation.household.get(Destination, id)
    if place is None:
        raise LookupError("not a destination of this household")
    return f"{place.address.text} ({catalogue().label('party', place.party, reader.language)})"


def _numbered(fill: Callable[[str, Reader], str]) -> Callable[[str, Reader], str]:
    return lambda ids, reader: "; ".join(
        f"{number}. {fill(id, reader)}" for number, id in enumerate(ids.split(","), start=1)
    )


def _act(stated: str, reader: Reader) -> str:
    """An effect in full, as an approver must see it."""
    match effect := parse_effect(stated):
        case Email():
            name, paper = "email", _paper(effect.document, reader)
            parts = {"paper": paper, "place": _destination(effect.destination, reader)}
        case Upload():
            name, parts = "upload", {"paper": _paper(effect.document, reader)}
        case Access():
            name = "open_record" if effect.opens else "close_record"
            parts = {"who": _names(effect.person, reader)}
        case Standing():
            name = "suspend" if effect.suspended else "reinstate"
            parts = {"who": _names(effect.person, reader)}
        case NewDestination():
            name, party = "destination", catalogue().label("party", effect.party, reader.language)
            page = reader.word("page").format(page=effect.page) if effect.page else ""
            parts = {"place": f"{effect.address} ({party}{page})"}
        case Message(to=str(to), slots={"words": words}) if not is_clinical(words):
            name, parts = "message", {"who": _names(to, reader), "words": words}
        case _:
            raise ValueError("not something that a person asks for")
    return catalogue().label("act", name, reader.language).format(**parts)


def _text(text: str, reader: Reader) -> str:
    if not text.strip() or len(text) > SLOT_CHARACTERS:
        raise ValueError("empty or too long")
    return text


TYPES: dict[str, SlotType] = {
    "names": SlotType(_names, "(name)"),
    "contacts": SlotType(_contacts, "(name and number)"),
    "adder": SlotType(_adder, "(name)"),
    "roll": SlotType(_roll, "(names)"),
    "missing_list": SlotType(_missing, "(what is still to be set up)"),
    "command_list": SlotType(_commands, "(a list of words to send)"),
    "consent_list": SlotType(_consents, "(a numbered list)"),
    "day": SlotType(_day, "(a day)"),
    "number": SlotType(_number, "(phone number)"),
    "home": SlotType(_home, "(home address)"),
    "time": SlotType(_time, "(time)"),
    "link": SlotType(_link, "https://example.org/s/CODE", spoken=False),
    "pin": SlotType(_pin, map_link("0,0"), spoken=False),
    "hospital": SlotType(_hospital, "(a hospital, its number and its distance)"),
    "hospital_map": SlotType(_hospital_map, map_link("0,0"), spoken=False),
    "hospital_search": SlotType(_hospital_search, map_link("hospitals"), spoken=False),
    "act": SlotType(_act, "(what is asked for)"),
    "asker": SlotType(_asker, "(name)"),
    "paper": SlotType(_paper, "(a paper and its date)"),
    "paper_list": SlotType(_numbered(_paper), "(a numbered list)"),
    "destination_list": SlotType(_numbered(_destination), "(a numbered list)"),
    "name_list": SlotType(_numbered(_names), "(a numbered list)"),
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
    types, values = reader.situation.entry.slots, reader.situation.message.slots
    if types.keys() != values.keys():
        raise ValueError("the slots are not the entry's")
    return {name: slot_type(type).fill(values[name], reader) for name, type in types.items()}
