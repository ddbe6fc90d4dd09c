"""Wake-ups through RQ, so that any worker on any machine can take them."""

import threading
import time
from collections.abc import Mapping
from typing import Any

import rq
import structlog
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import BaseDeathPenalty

from care.engine.agenda import Queue, Wake
from care.engine.wakes import Waker

log = structlog.get_logger()

ENQUEUE_SECONDS = 0.25
REST_SECONDS = 5.0
"""How long Redis is left alone after it fails, so that each webhook does not wait on it."""
WORKER_TTL = 30


def _connect(url: str, timeout: float) -> Redis:
    return Redis.from_url(
        url,
        socket_timeout=timeout,
        socket_connect_timeout=ENQUEUE_SECONDS,
        retry=Retry(NoBackoff(), 0),
    )


def _queue(name: Queue, redis: Redis) -> rq.Queue:
    return rq.Queue(name.value, connection=redis, serializer=JSONSerializer)


class RedisWakes:
    def __init__(self, url: str, fallback: Waker) -> None:
        redis = _connect(url, ENQUEUE_SECONDS)
        self._queues = {name: _queue(name, redis) for name in Queue}
        self._fallback = fallback
        self._resting_until = 0.0

    @property
    def up(self) -> bool:
        return time.monotonic() >= self._resting_until

    def __call__(self, wake: Wake) -> None:
        if self.up:
            try:
                self._queues[wake.queue].enqueue_call(
                    "kinward.wake", args=wake, result_ttl=0, failure_ttl=600, ttl=3600
                )
            except RedisError:
                log.warning("redis_down")
                self._resting_until = time.monotonic() + REST_SECONDS
            else:
                return
        self._fallback(wake)


class _NoDeathPenalty(BaseDeathPenalty):
    """Every call that a job makes has its own timeout, and RQ's would cost a thread a job."""

    def setup_death_penalty(self) -> None:
        pass

    def cancel_death_penalty(self) -> None:
        pass


class _ThreadWorker(rq.SimpleWorker):
    death_penalty_class = _NoDeathPenalty
    max_connection_wait_time = 2.0

    def _install_signal_handlers(self) -> None:
        """Signals are the main thread's."""

    def subscribe(self) -> None:
        """Nothing sends these workers commands, and listening would cost a thread each."""


class RedisWorkers:
    """RQ workers on daemon threads, each on one queue."""

    def __init__(self, url: str, work: Waker, counts: Mapping[Queue, int]) -> None:
        self._url = url
        self._stopping = threading.Event()
        stopping = self._stopping

        class WakeJob(Job):
            def _execute(self) -> Any:
                # Whatever function a job names, this is the only one that runs.
                queue, chain, read = self.args
                if not stopping.is_set():
                    work(Wake(Queue(queue), chain, read))

        self._job_class = WakeJob
        for name, count in counts.items():
            for _ in range(count):
                threading.Thread(target=self._serve, args=(name,), daemon=True).start()

    def close(self) -> None:
        self._stopping.set()

    def _serve(self, name: Queue) -> None:
        while not self._stopping.is_set():
            try:
                with _connect(self._url, WORKER_TTL) as redis:
                    _ThreadWorker(
                        [_queue(name, redis)],
                        connection=redis,
                        serializer=JSONSerializer,
                        job_class=self._job_class,
                        worker_ttl=WORKER_TTL,
                        maintenance_interval=60,
                        log_job_description=False,
                    ).work(logging_level="CRITICAL")
            except RedisError:
                log.warning("redis_down", queue=name.value)
            self._stopping.wait(1)
