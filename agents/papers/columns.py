"""Finds a table's headings, and which of them a cell stands under."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from agents.papers.layout import Cell, Row


class Column(NamedTuple):
    name: str
    heading: Cell


class Headings:
    """The words that head the columns of one kind of table. Earlier names are tried first."""

    def __init__(self, names: Mapping[str, str]) -> None:
        named = "|".join(f"(?P<{name}>{words})" for name, words in names.items())
        self._pattern = re.compile(rf"(?<![a-z])(?:{named})(?![a-z])", re.IGNORECASE)

    def of(self, row: Row) -> list[Column]:
        """Nothing, unless most of the row is made of headings. Close ones can share a cell."""
        columns, known = [], 0
        for cell in row.cells:
            found = list(self._pattern.finditer(cell.text))
            names = {each.lastgroup or "" for each in found}
            known += sum(sum(map(str.isalpha, each[0])) for each in found)
            if len(names) > 1:
                columns += [Column(each.lastgroup or "", cell.part(*each.span())) for each in found]
            else:
                columns.append(Column(names.pop() if names else "unknown", cell))
        letters = sum(map(str.isalpha, row.text))
        figures = re.search(r"\d(?![\d.]* ?%)", row.text)
        return columns if len(columns) > 1 and known > letters / 2 and not figures else []


def under(cell: Cell, columns: Sequence[Column]) -> Column:
    return max(columns, key=lambda column: cell.overlap(column.heading))
