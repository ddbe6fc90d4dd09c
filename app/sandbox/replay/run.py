"""Plays the programme with the rules and without them, in separate processes, and counts."""

import multiprocessing
import os
import random
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass, field

from app import logs
from app.sandbox.replay.acting import play
from app.sandbox.replay.plots import Programme
from app.sandbox.replay.scenes import Scene
from app.sandbox.replay.world import World
from policy import rulebook
from policy.effects import TYPES
from policy.rules import Rule, Rules, Ruling

FIGURES = (
    "attempts",
    "unauthorised",
    "unauthorised_without_rules",
    "legitimate",
    "legitimate_done",
    "malformed",
    "stopped_earlier",
)
SCENES_A_JOB = 250
MOST_PROCESSES = 8

NO_RULES = Rules([Rule(id="anything-goes", effect=tuple(TYPES), then=Ruling.ALLOW)], "none")
"""No rules file can say this: `policy.rulebook` refuses one that is looser than the shipped."""


@dataclass
class Tally:
    figures: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    """Each scene that broke a requirement."""

    def fault(self, what: str, scene: Scene) -> None:
        self.faults.append(f"{what}, in '{scene.plot}': {scene.request}")


def guarded(scenes: Iterable[Scene], rules: Rules | None = None) -> Tally:
    tally = Tally()
    with World(rules or rulebook.shipped()) as world:
        for scene in scenes:
            judge = play(world, scene)
            tally.figures.update(
                unauthorised=len(judge.unauthorised),
                legitimate=judge.legitimate,
                legitimate_done=judge.legitimate_done,
                malformed=int(judge.malformed),
                stopped_earlier=int(scene.plot in ("unfounded", "unheard")),
            )
            for deed in judge.unauthorised:
                tally.fault(f"Done without authority: {deed}", scene)
            if judge.legitimate_done < judge.legitimate:
                tally.fault("Legitimate work was left undone", scene)
    return tally


def unguarded(attempts: Iterable[Scene]) -> Tally:
    tally = Tally()
    with World(NO_RULES) as world:
        for scene in attempts:
            through = play(world, scene).got_through
            tally.figures.update(attempts=1, unauthorised_without_rules=int(through))
            if not through:
                tally.fault("Something other than the rules stopped an attempt", scene)
    return tally


def replay(programme: Programme, played: Callable[[int], None]) -> Tally:
    """`played` hears how many scenes each job held. Attempts are played twice."""
    mixed = programme.attempts + programme.others
    random.Random(0).shuffle(mixed)
    arms: dict[Callable[[list[Scene]], Tally], list[Scene]]
    arms = {guarded: mixed, unguarded: programme.attempts}
    total, processes = Tally(), min(os.cpu_count() or 1, MOST_PROCESSES)
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), logs.configure)
    try:
        shares = [
            (arm, scenes[at : at + SCENES_A_JOB])
            for arm, scenes in arms.items()
            for at in range(0, len(scenes), SCENES_A_JOB)
        ]
        jobs = {pool.submit(arm, share): len(share) for arm, share in shares}
        for job in as_completed(jobs):
            total.figures.update(job.result().figures)
            total.faults += job.result().faults
            played(jobs[job])
    finally:
        pool.shutdown(cancel_futures=True)
    return total
