"""Finds a table's headings, and which of them a cell stands under."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from agents.papers.layout import Cell, Row

_UNIT = re.compile(r"(?<=[a-z.]) ?(?:\([^)]*\)?|\b(?:in )?(?:rs\b\.?|inr\b)|₹)", re.IGNORECASE)
"""It only qualifies a heading: "Rate (Rs.)"."""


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
        columns = []
        for cell in row.cells if self._known(row) else ():
            bare = _UNIT.sub(lambda unit: " " * len(unit[0]), cell.text)
            found = list(self._pattern.finditer(bare))
            names = {each.lastgroup or "" for each in found}
            if len(names) > 1:
                columns += [Column(each.lastgroup or "", cell.part(*each.span())) for each in found]
            else:
                columns.append(Column(names.pop() if names else "unknown", cell))
        # "Service charges" alone is a section's heading, not two columns'.
        titled = len(row.cells) == 1 and len(columns) < 4 and row.cells[0].right < 0.85
        return columns if len(columns) > 1 and not titled else []

    def unwrapped(self, rows: Sequence[Row]) -> list[Row]:
        """With headings that take two or three lines made into one row."""
        merged: list[Row] = []
        for row in rows:
            last = merged[-1] if merged else None
            if last and self._wraps(last, row) and self.of(both := _stacked(last, row)):
                merged[-1] = both
            else:
                merged.append(row)
        return merged

    def _wraps(self, upper: Row, lower: Row) -> bool:
        """A lone word in the left half is a title or a section's heading."""
        near = lower.y - max(cell.y for cell in upper.cells) < 1.5 * lower.cells[0].height
        lone = any(len(row.cells) == 1 and row.cells[0].left < 0.5 for row in (upper, lower))
        known = all(self._known(row) and ":" not in row.text for row in (upper, lower))
        return near and known and not lone

    def _known(self, row: Row) -> bool:
        rest = self._pattern.sub("", row.text)
        mostly = 2 * sum(map(str.isalpha, rest)) < max(1, sum(map(str.isalpha, row.text)))
        return mostly and not re.search(r"\d(?![\d.]* ?%)", row.text)


def _stacked(upper: Row, lower: Row) -> Row:
    cells = list(upper.cells)
    for cell in lower.cells:
        index = max(range(len(cells)), key=lambda index: cell.overlap(cells[index]))
        if cell.overlap(over := cells[index]) > 0:
            left, right = min(cell.left, over.left), max(cell.right, over.right)
            cells[index] = replace(cell, text=f"{over.text} {cell.text}", left=left, right=right)
        else:
            cells.append(cell)
    return Row(tuple(sorted(cells, key=lambda cell: cell.left)), upper.page)


def under(cell: Cell, columns: Sequence[Column]) -> Column:
    return max(columns, key=lambda column: cell.overlap(column.heading))
