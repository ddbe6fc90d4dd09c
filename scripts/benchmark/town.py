"""The households that every stack serves, and what their elders write."""

import csv
import itertools
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from policy.redflags import Level, screen

QUIET = 300
"""Households that send routine messages."""
TROUBLED = 200
"""Households that each send one red flag at most."""

ON_CALL = "+919000000009"

_OPENINGS = ("", "", "Good morning, ", "Vanakkam, ", "Namaste beta, ", "Hello kanna. ")
_NAMES = [
    "".join(parts).title()
    for parts in itertools.product(*[("su", "de", "pri", "ha", "lo", "jo", "vi", "ya")] * 3)
]
"""One ends each message, so that a text seldom comes twice and no cache can flatter the figures."""
_ROUTINE = {
    "en": (
        "I am fine today",
        "had my breakfast and took the tablets",
        "went to the temple with Kamala and came back by auto at {n}",
        "slept well, and walked {n} rounds in the park",
        "the maid came at {n} and has cooked lunch, nothing else is needed",
    ),
    "ta": ("நான் நல்லா இருக்கேன்", "saapten, maathirai pottachu", "{n} manikku kovil poitu vandhen"),
    "hi": ("मैं ठीक हूँ", "khana kha liya, dawai le li", "आज {n} बजे मंदिर गई थी, सब ठीक है"),
}
_RED_FLAGS = {"en": "I have chest pain", "ta": "nenju vali", "hi": "saans nahi aa rahi"}


class Home(NamedTuple):
    name: str
    language: str
    elder: str
    responder: str
    family: str

    @property
    def red_flag(self) -> str:
        return _RED_FLAGS[self.language]


HOMES = [
    Home(f"Home {n}", language, f"+9190001{n:05}", f"+9190002{n:05}", f"+9190003{n:05}")
    for n, language in zip(range(QUIET + TROUBLED), itertools.cycle(_ROUTINE))
]
ELDERS = frozenset(home.elder for home in HOMES[:QUIET])


def routine(homes: Sequence[Home] = HOMES[:QUIET]) -> Iterator[tuple[str, str]]:
    """Numbers and texts, without end. The elders take turns, and the order is always the same."""
    pick = random.Random(0)
    for home in itertools.cycle(homes):
        words = pick.choice(_ROUTINE[home.language]).format(n=pick.randint(5, 11))
        text = f"{pick.choice(_OPENINGS)}{words}, {pick.choice(_NAMES)}"
        if screen(text).level is Level.ROUTINE:  # a false alarm would jump the queue
            yield home.elder, text


def write_list(path: Path, homes: Sequence[Home] = HOMES) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["household", "name", "role", "phone", "language", "timezone", "address"])
        for n, (name, language, elder, responder, family) in enumerate(homes):
            zone, address = "Asia/Kolkata", f"{n + 1} Temple Street, Chennai"
            rows.writerow([name, "Lakshmi", "elder", elder, language, zone, address])
            rows.writerow([name, "Ravi", "responder", responder, language, zone, ""])
            rows.writerow([name, "Arun", "family", family, "en", zone, ""])
        rows.writerow(["", "Priya", "staff", ON_CALL, "en", "Asia/Kolkata", ""])
