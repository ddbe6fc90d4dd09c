"""Slots for check-ins, reminders and the digest."""

from datetime import date, time

from policy.catalogue import catalogue
from policy.limits import LONGEST_QUOTE
from policy.matters import Matter
from policy.people import Person, Role
from policy.slots.matters import matter_list
from policy.slots.people import names
from policy.slots.reader import Reader, SlotType, numbered


def _label(group: str, name: str, reader: Reader) -> str:
    return catalogue().label(group, name, reader.language)


def _bullets(lines: list[str], reader: Reader) -> str:
    return "\n".join(f"• {line}" for line in lines) or reader.word("nothing")


def _you(group: str) -> SlotType:
    """A word for her that is "you" on her own phone. Tamil and Hindi inflect it by its use."""

    def word(id: str, reader: Reader) -> str:
        name, her = names(id, reader), reader.situation.recipient
        on_phone = [
            p for p in reader.situation.household.all(Person) if her and p.phone == her.phone
        ]
        form = "you" if [person.id for person in on_phone] == [id] else "named"
        return _label(group, form, reader).format(name=name)

    return SlotType(word, "(you, or her name)")


def _waiting(stated: str, reader: Reader) -> str:
    """`chain:count`, of the tasks that other people have."""
    chain, _, others = stated.partition(":")
    matters = reader.situation.household.all(Matter)
    lines = [matter_list(chain, reader)] if matters or not int(others) else []
    if int(others):
        lines.append("• " + _label("need", "with_others", reader).format(count=int(others)))
    return "\n".join(lines)


def _hour(clock: str, reader: Reader) -> str:
    return time.fromisoformat(clock).strftime("%I:%M %p").lstrip("0").lower()


def _how_many(count: str, reader: Reader) -> str:
    return str(int(count))


def _tally(stated: str, reader: Reader) -> str:
    """Each is `label:elder:count`."""
    elders = sum(person.role is Role.ELDER for person in reader.situation.household.all(Person))
    lines = []
    for what, elder, count in (each.split(":") for each in stated.split(",") if each):
        whose = f"{names(elder, reader)}: " if elder and elders > 1 else ""
        lines.append(whose + _label("happened", what, reader).format(count=int(count)))
    return _bullets(lines, reader)


def _topic(topic: str, reader: Reader) -> str:
    return _label("topic", topic, reader)


def _needs(stated: str, reader: Reader) -> str:
    return _bullets([_need(each, reader) for each in stated.split(",") if each], reader)


def _need(stated: str, reader: Reader) -> str:
    """A task, as `topic@subject`, or else `label:count`."""
    topic, is_task, subject = stated.partition("@")
    if is_task:
        person = reader.situation.person(subject)
        return (f"{person.name}: " if person else "") + _topic(topic, reader)
    label, count = stated.split(":")
    return _label("need", label, reader).format(count=int(count))


def _errands(stated: str, reader: Reader) -> str:
    """Each is `label:day`."""
    lines = []
    for what, _, on in (each.partition(":") for each in stated.split(",")):
        day = date.fromisoformat(on)
        words = f"{_label('weekday', str(day.weekday()), reader)} {day:%d/%m}"
        lines.append(_label("errand", what, reader).format(day=words))
    return _bullets(lines, reader)


def _medicine_names(text: str, reader: Reader) -> str:
    if not text.strip() or len(text) > LONGEST_QUOTE:
        raise ValueError("empty or too long")
    return text


TYPES = {
    "asked_of": _you("asking"),
    "said_to": _you("telling"),
    "waiting_list": SlotType(_waiting, "(what is waiting)"),
    "hour": SlotType(_hour, "(time)"),
    "how_many": SlotType(_how_many, "(a number)"),
    "tally_list": SlotType(_tally, "(what has happened)"),
    "need_list": SlotType(_needs, "(what needs you)"),
    "topic_list": SlotType(numbered(_topic), "(a numbered list)"),
    "errand_list": SlotType(_errands, "(what is coming up)"),
    "medicine_names": SlotType(_medicine_names, "(spoken on a call only)"),
}
