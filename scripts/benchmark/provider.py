"""A provider that accepts everything and notes when it came. It runs in a process of its own.

It is a bare protocol because a framework would cost as much as the stacks that it measures.
"""

import asyncio
import json
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import urllib3

from tests import servers

_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)
_TO = re.compile(rb"\bTo=(?:whatsapp%3A)?%2B(\d+)")

Arrival = tuple[float, str]
"""When, by the monotonic clock that all processes share, and for which number."""


@dataclass
class Provider:
    url: str
    pid: int

    def arrivals(self, after: int = 0) -> list[Arrival]:
        return [(at, to) for at, to in urllib3.request("GET", f"{self.url}/after/{after}").json()]

    @contextmanager
    def held(self) -> Iterator[None]:
        """Answers slowly, so that a backlog builds up."""
        urllib3.request("GET", f"{self.url}/hold")
        try:
            yield
        finally:
            urllib3.request("GET", f"{self.url}/release")


@contextmanager
def provider() -> Iterator[Provider]:
    port = servers.free_port()
    with servers.process([sys.executable, "-m", __name__, port], port) as child:
        yield Provider(f"http://127.0.0.1:{port}", child.pid)


HOLD_SECONDS = 3
"""Within every stack's timeout."""

_arrivals: list[Arrival] = []
_held: list["_Connection"] = []
_holding = asyncio.Event()


class _Connection(asyncio.Protocol):
    def connection_made(self, transport: Any) -> None:
        self._transport, self._buffer = transport, b""

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        head, whole, body = self._buffer.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if whole and len(body) >= (int(length[1]) if length else 0):
            self._buffer = b""
            if to := _TO.search(body):
                self._take(f"+{to[1].decode()}")
            else:
                self._answer(200, _read(head.split()[1].decode()))

    def accept(self) -> None:
        if self in _held:
            _held.remove(self)
            self._answer(201, {"sid": f"SM{len(_arrivals):032}", "status": "queued"})

    def _take(self, number: str) -> None:
        _arrivals.append((time.monotonic(), number))
        _held.append(self)
        if _holding.is_set():
            asyncio.get_running_loop().call_later(HOLD_SECONDS, self.accept)
        else:
            self.accept()

    def _answer(self, status: int, content: object) -> None:
        body = json.dumps(content).encode()
        head = b"HTTP/1.1 %d OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
        self._transport.write(head % (status, len(body)) + body)


def _read(path: str) -> object:
    match path.split("/"):
        case ["", "after", count]:
            return _arrivals[int(count) :]
        case ["", "hold"]:
            _holding.set()
        case ["", "release"]:
            _holding.clear()
            for connection in list(_held):
                connection.accept()
        case [*_, "Messages" | "Calls", sid]:
            return {"sid": sid.removesuffix(".json"), "status": "delivered"}
    return {"messages": [], "next_page_uri": None}


async def _serve(port: int) -> None:
    loop = asyncio.get_running_loop()
    await (await loop.create_server(_Connection, "127.0.0.1", port, backlog=1024)).serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve(int(sys.argv[1])))
