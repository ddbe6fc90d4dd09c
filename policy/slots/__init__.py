"""The types of slot in a catalogue text, and how each is filled.

All but `text` hold a reference or a closed value, so the words come from a record or the
catalogue and never from the caller. Filling raises if a value is not of its type.
"""

from policy.catalogue import catalogue
from policy.grants import Grant
from policy.limits import SLOT_CHARACTERS
from policy.slots import amounts, matters, papers, people, places, times
from policy.slots.reader import Reader, SlotType

__all__ = ["TYPES", "Reader", "fill", "slot_type"]


def _link(id: str, reader: Reader) -> str:
    if reader.situation.household.get(Grant, id) is None:
        raise LookupError("not a grant of this household")
    return reader.link(id)


def _text(text: str, reader: Reader) -> str:
    if not text.strip() or len(text) > SLOT_CHARACTERS:
        raise ValueError("empty or too long")
    return text


TYPES: dict[str, SlotType] = {
    **people.TYPES,
    **times.TYPES,
    **places.TYPES,
    **papers.TYPES,
    **matters.TYPES,
    **amounts.TYPES,
    "link": SlotType(_link, "https://example.org/s/CODE", spoken=False),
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
