"""What is wrong with a file, and where."""

from collections.abc import Iterable
from typing import NamedTuple

import click

SHOWN_CHARACTERS = 60


class Place(NamedTuple):
    """A row, numbered as a spreadsheet shows it. With no row, the whole file or sheet."""

    row: int | None = None
    sheet: str | None = None
    """Only in a workbook that has several."""

    def __str__(self) -> str:
        parts = (self.sheet and f"sheet {quoted(self.sheet)}", self.row and f"row {self.row}")
        return ", ".join(part for part in parts if part)

    def json(self) -> dict[str, object]:
        return {"row": self.row} | ({"sheet": self.sheet} if self.sheet else {})


class Fault(NamedTuple):
    cause: str
    place: Place = Place()

    def __str__(self) -> str:
        where = str(self.place)
        return f"{where[0].upper()}{where[1:]}: {self.cause}" if where else self.cause


class BadFile(click.ClickException):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(["Nothing was imported.", *map(str, self.faults)]))


def refusal(cause: str, row: int | None = None, sheet: str | None = None) -> BadFile:
    return BadFile([Fault(cause, Place(row, sheet))])


def quoted(value: str) -> str:
    """A value from the file, short and safe to print on a terminal."""
    shown = "".join(c if c.isprintable() else " " for c in value[:SHOWN_CHARACTERS])
    return f'"{shown}{"…" * (len(value) > SHOWN_CHARACTERS)}"'
