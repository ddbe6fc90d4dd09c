"""A few shared bytes, through which the harness tells every victim what to suffer."""

import mmap
import struct
from pathlib import Path

STEPS = (
    "storing a message",
    "waking a worker",
    "reading",
    "deciding",
    "committing",
    "dispatching",
    "calling the provider",
    "reporting the outcome",
    "paying",
    "reporting a payout",
    "booking",
    "reporting a booking",
)
"""A victim is killed just before one of these."""

_LAYOUT = struct.Struct("ii")


class Switches:
    def __init__(self, path: Path) -> None:
        if not path.exists():
            path.write_bytes(_LAYOUT.pack(-1, 0))
        with path.open("r+b") as file:
            self._bytes = mmap.mmap(file.fileno(), 0)

    @property
    def fatal(self) -> str | None:
        step = _LAYOUT.unpack(self._bytes)[0]
        return STEPS[step] if step >= 0 else None

    @fatal.setter
    def fatal(self, step: str | None) -> None:
        struct.pack_into("i", self._bytes, 0, STEPS.index(step) if step else -1)

    @property
    def skew(self) -> int:
        """Seconds that the victims' wall clock is ahead."""
        return int(_LAYOUT.unpack(self._bytes)[1])

    @skew.setter
    def skew(self, seconds: int) -> None:
        struct.pack_into("i", self._bytes, 4, seconds)
