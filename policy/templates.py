"""WhatsApp templates: derived from the catalogue, checked against Meta's rules."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ledger.receipts import canonical, sha256
from ledger.records import Record
from policy.catalogue import SLOT, catalogue
from policy.limits import TEMPLATE_CHARACTERS
from policy.people import Language
from policy.slots import slot_type

BUTTONS = 3
BUTTON_CHARACTERS = 20

_VARIABLE = r"\{\{\d+\}\}"


class Template(Record):
    """A draft that Twilio holds. Its id is the draft's name, so changed wording finds none."""

    kind = "template"

    sid: str
    status: str
    rejection: str | None = None


class Draft(NamedTuple):
    name: str
    language: Language
    body: str
    slots: tuple[str, ...]
    """The slot behind each variable, from {{1}}. Each button's id is a variable after them."""
    buttons: tuple[str, ...]
    samples: tuple[str, ...]

    def faults(self) -> list[str]:
        """Why Meta would refuse it."""
        fixed_words = len(re.sub(_VARIABLE, " ", self.body).split())
        checks = {
            "starts with a variable": re.match(rf"\W*?{_VARIABLE}", self.body),
            "ends with a variable": re.search(rf"{_VARIABLE}[\s.:,!?।)\"]*$", self.body),
            "has two variables side by side": re.search(rf"{_VARIABLE}\s*{_VARIABLE}", self.body),
            "has too few words for its variables": fixed_words < 2 * len(self.slots) + 1,
            "is too long": len(self.body) > TEMPLATE_CHARACTERS,
            "has too many buttons": len(self.buttons) > BUTTONS,
            "has a long button": any(len(label) > BUTTON_CHARACTERS for label in self.buttons),
        }
        return [fault for fault, found in checks.items() if found]


@cache
def draft(entry_name: str, language: Language) -> Draft:
    entry, slots = catalogue().entries[entry_name], []

    def variable(slot: re.Match[str]) -> str:
        slots.append(slot[1])
        return f"{{{{{len(slots)}}}}}"

    body = SLOT.sub(variable, re.sub(r"(?m)^> ", "", entry[language]))
    buttons = tuple(catalogue().options[option][language] for option in entry.options)
    samples = (*(slot_type(entry.slots[slot]).sample for slot in slots), *entry.options)
    digest = sha256(canonical([body, slots, buttons]))[:8]
    name = f"kinward_{entry_name}_{language}_{digest}"
    return Draft(name, language, body, tuple(slots), buttons, samples)


def drafts() -> Iterator[Draft]:
    return (draft(name, language) for name in catalogue().entries for language in Language)
