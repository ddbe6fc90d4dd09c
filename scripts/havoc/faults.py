"""Each fault is a context: it holds while the story goes on, and is mended on the way out."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial

import psutil
from redis import Redis

from scripts.havoc.site import Site, Stack
from scripts.havoc.switches import STEPS

Fault = Callable[[Site], AbstractContextManager[None]]

BLACKOUT = "kill -9 of every process, with alerts in hand"
STALL_SECONDS = 6
"""Longer than either store is waited for."""
TRAP_SECONDS = 45


class NotSprung(Exception):
    """No process came to the step, so there was no fault."""


@contextmanager
def _killed_before(step: str, site: Site) -> Iterator[None]:
    site.switches.fatal = step
    yield
    deadline = time.monotonic() + TRAP_SECONDS
    while site.switches.fatal and time.monotonic() < deadline:
        time.sleep(0.05)
    missed, site.switches.fatal = site.switches.fatal, None
    if missed:
        raise NotSprung(step)


@contextmanager
def _blackout(site: Site) -> Iterator[None]:
    site.deaf.set()
    yield
    time.sleep(1)
    site.kill_all()
    site.deaf.clear()
    site.supervise()


@contextmanager
def _redis_flushed(site: Site) -> Iterator[None]:
    yield
    with Redis.from_url(site.env["REDIS_URL"]) as redis:
        redis.flushall()


@contextmanager
def _redis_stopped(site: Site) -> Iterator[None]:
    site.stop_redis()
    yield
    time.sleep(2)
    site.start_redis()


@contextmanager
def _sqlite_stalled(site: Site) -> Iterator[None]:
    with closing(sqlite3.connect(site.folder / "home" / "kinward.db", timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        until = time.monotonic() + STALL_SECONDS
        yield
        time.sleep(max(0, until - time.monotonic()))


@contextmanager
def _emulator_stalled(site: Site) -> Iterator[None]:
    port = site.env["FIRESTORE_EMULATOR_HOST"].partition(":")[2]
    [emulator] = (p for p in psutil.Process().children() if f"--port={port}" in p.cmdline())
    emulator.suspend()
    until = time.monotonic() + STALL_SECONDS
    try:
        yield
        time.sleep(max(0, until - time.monotonic()))
    finally:
        emulator.resume()


@contextmanager
def _disk_full(site: Site) -> Iterator[None]:
    """The kernel refuses every write to a file: the store's, a blob's and the log's."""

    def limit(size: int) -> None:
        for each in site.processes():
            with suppress(psutil.NoSuchProcess):
                each.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    limit(0)
    yield
    time.sleep(2)
    limit(psutil.RLIM_INFINITY)


@contextmanager
def _clock_jumped(seconds: int, site: Site) -> Iterator[None]:
    site.switches.skew = seconds
    yield
    time.sleep(2)
    site.switches.skew = 0


@contextmanager
def _providers_mute(site: Site) -> Iterator[None]:
    site.mute.set()
    yield
    time.sleep(3)
    site.mute.clear()


def faults_of(stack: Stack) -> dict[str, Fault]:
    faults: dict[str, Fault] = {f"kill -9 before {s}": partial(_killed_before, s) for s in STEPS}
    faults |= {
        BLACKOUT: _blackout,
        "the store stalled": _emulator_stalled if stack.firestore else _sqlite_stalled,
        "a full disk": _disk_full,
        "the clock put forward": partial(_clock_jumped, 90),
        "the clock put back": partial(_clock_jumped, -90),
        "providers time out after acting": _providers_mute,
    }
    if stack.redis:
        faults |= {"Redis flushed": _redis_flushed, "Redis stopped": _redis_stopped}
    return faults
