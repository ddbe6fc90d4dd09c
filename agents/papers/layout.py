"""A page as rows of cells, whether its words came from a PDF or from a picture."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean


@dataclass(frozen=True)
class Cell:
    """Words that are printed together. In a row, lengths are shares of the text's width."""

    text: str
    left: float
    right: float
    y: float
    height: float
    confidence: float = 1.0
    rival: float = 0.0
    """The chance of the likeliest letter, digit or point that was passed over in reading it."""

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def overlap(self, other: "Cell") -> float:
        """Below zero, it is the gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def part(self, start: int, end: int) -> "Cell":
        """Some of its letters, placed as if all were equally wide."""
        step = (self.right - self.left) / len(self.text)
        left, right = self.left + start * step, self.left + end * step
        return replace(self, text=self.text[start:end].strip(), left=left, right=right)

    def words(self) -> list["Cell"]:
        return [self.part(*word.span()) for word in re.finditer(r"\S+", self.text)]


@dataclass(frozen=True)
class Row:
    cells: tuple[Cell, ...]
    page: int

    @cached_property
    def text(self) -> str:
        """Two spaces part its cells."""
        return "  ".join(cell.text for cell in self.cells)

    @cached_property
    def y(self) -> float:
        return fmean(cell.y for cell in self.cells)


@dataclass(frozen=True)
class Page:
    cells: tuple[Cell, ...] = ()
    photographed: bool = False
    soft: bool = False
    """It looks like paper, and nothing on it is in focus."""
    film: bool = False
    """It is dark and grey, as an X-ray is."""
    cut_at_side: bool = False
    cut_at_top: bool = False
    cut_at_foot: bool = False
    open_ended: bool = False
    """Its last words are so near the foot of the picture that more may follow."""

    @property
    def confidence(self) -> float:
        weights = [len(cell.text) for cell in self.cells]
        return fmean([cell.confidence for cell in self.cells], weights) if weights else 0.0


def rows_of(pages: Sequence[Page]) -> list[Row]:
    rows: list[Row] = []
    for number, page in enumerate(pages, start=1):
        fresh = [Row(cells, number) for cells in _lined_up(page.cells)]
        rows += fresh[_repeated(rows, fresh) if page.photographed else 0 :]
    return rows


def joined(cells: Iterable[Cell]) -> str:
    return " ".join(cell.text for cell in cells)


def _lined_up(cells: Sequence[Cell]) -> list[tuple[Cell, ...]]:
    if not cells:
        return []
    left = min(cell.left for cell in cells)
    width = max(cell.right for cell in cells) - left or 1.0
    lines: list[list[Cell]] = []
    for c in sorted(cells, key=lambda cell: cell.y):
        across = (c.left - left) / width, (c.right - left) / width
        cell = Cell(c.text, *across, c.y / width, c.height / width, c.confidence, c.rival)
        if lines and _belongs(cell, lines[-1]):
            lines[-1].append(cell)
        else:
            lines.append([cell])
    return [tuple(sorted(line, key=lambda cell: cell.left)) for line in lines]


def _belongs(cell: Cell, line: Sequence[Cell]) -> bool:
    height = min(cell.height, max(other.height for other in line))
    level = cell.y - fmean(other.y for other in line) < height / 2
    return level and all(cell.overlap(other) < height for other in line)


def _repeated(before: Sequence[Row], fresh: Sequence[Row]) -> int:
    """How many rows the last photograph of a long paper showed already. The row at either
    edge may be sliced, and one row alone may truly be printed twice."""
    ends, starts = ([re.sub(r"\W", "", row.text) for row in rows] for rows in (before, fresh))
    for count in range(min(len(ends), len(starts)), 1, -1):
        for sliced in (0, 1):
            if starts[sliced : sliced + count] == ends[-count:]:
                return sliced + count
    return 0
