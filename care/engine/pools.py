"""Threads, in separate pools so that nothing urgent ever waits for one."""

import threading
from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Protocol

import structlog

from care.engine.agenda import Queue

log = structlog.get_logger()

SENDING = {Queue.URGENT: "send-urgent", Queue.NORMAL: "send-normal"}


class Pools(Protocol):
    def run(self, pool: str, job: Callable[[], None]) -> None: ...

    def wait_for_room(self, pool: str) -> None:
        """Wait until the pool has a thread that is free."""


class Threads:
    """A thread starts only when there is work for it."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self._sizes = sizes
        self._pools = {name: ThreadPoolExecutor(size, name) for name, size in sizes.items()}
        self._jobs: Counter[str] = Counter()
        self._room = threading.Condition()

    def run(self, pool: str, job: Callable[[], None]) -> None:
        with self._room:
            self._jobs[pool] += 1
        # Once we are closing, the job is left to another process's sweeper, or the next start's.
        with suppress(RuntimeError):
            self._pools[pool].submit(self._run, pool, job)

    def wait_for_room(self, pool: str) -> None:
        with self._room:
            self._room.wait_for(lambda: self._jobs[pool] < self._sizes[pool])

    def close(self) -> None:
        """Drop the wake-ups that have not begun, and finish what holds a lease."""
        for name, pool in self._pools.items():
            pool.shutdown(cancel_futures=name not in SENDING.values())

    def _run(self, pool: str, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception:
            log.exception("job_failed", pool=pool)
        finally:
            with self._room:
                self._jobs[pool] -= 1
                if pool == SENDING[Queue.NORMAL]:
                    self._room.notify()
