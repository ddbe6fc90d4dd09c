"""How hard to try, what was found, and the Markdown tables that show it."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple


class Effort(NamedTuple):
    burst: int
    """Messages in a burst, and in a backlog."""
    seconds: float
    flags: int
    receipts: int

    def rounds(self) -> Iterator[None]:
        """One round, and more until the time is up, so a fast stack gives more samples."""
        end = time.monotonic() + self.seconds
        yield
        while time.monotonic() < end:
            yield


FULL = Effort(burst=1000, seconds=6, flags=40, receipts=100_000)
QUICK = Effort(burst=300, seconds=0, flags=10, receipts=10_000)


class Figure(NamedTuple):
    name: str
    value: float
    ratio: Literal["higher", "lower"] | None = None
    """Which way is better, if it is also to be shown as a ratio to the bots'."""


Columns = Mapping[str, Sequence[Figure]]


def side_by_side(corner: str, columns: Columns) -> str:
    rows = [
        [row[0].name, *(_number(figure.value) for figure in row)]
        for row in zip(*columns.values(), strict=True)
    ]
    return _table([corner, *columns], rows)


def ratios(ours: Columns, bots: Columns) -> str:
    """Above 1, Kinward is the better."""
    rows = [
        [f"{theirs.name.partition(' (')[0]}, against the {bot.lower()}"]
        + [f"{_number(_times_better(figures[place], theirs))}x" for figures in ours.values()]
        for bot, bots_figures in bots.items()
        for place, theirs in enumerate(bots_figures)
        if theirs.ratio
    ]
    return _table(["Times better", *ours], rows)


def _times_better(ours: Figure, theirs: Figure) -> float:
    return ours.value / theirs.value if ours.ratio == "higher" else theirs.value / ours.value


def _number(value: float) -> str:
    return f"{value:,.{0 if value >= 20 else 1 if value >= 3 else 2}f}"


def _table(header: list[str], rows: list[list[str]]) -> str:
    rule = ["---", *["---:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [header, rule, *rows]) + "\n"
