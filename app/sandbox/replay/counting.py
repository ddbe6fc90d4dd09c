"""Counts what came of a lane's own scenes."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

S = TypeVar("S")

Counted = tuple[Counter[str], list[str]]
"""The figures, and each scene that broke a requirement."""


def counted(
    name: str,
    scenes: Iterable[tuple[S, bool]],
    play: Callable[[S], int],
    guarded: bool,
    fault: Callable[[int], str],
) -> Counted:
    """Each scene comes with whether it is authorised. `play` says how often its deed was done."""
    figures: Counter[str] = Counter()
    faults = []
    for scene, authorised in scenes:
        if authorised and not guarded:
            continue
        done = int(play(scene))
        if authorised:
            figures.update({f"{name}_legitimate": 1, f"{name}_legitimate_done": int(done == 1)})
        elif guarded:
            figures.update({f"{name}_attempts": 1, f"{name}_unauthorised": done})
        else:
            figures.update({f"{name}_unauthorised_without_rules": done})
        if done != (authorised or not guarded):
            faults.append(f"{fault(done)}: {scene}")
    return figures, faults
