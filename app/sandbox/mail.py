"""A stand-in for a mail server, speaking SMTP on loopback."""

import asyncio
import email
import email.policy
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.message import EmailMessage

from aiosmtpd.smtp import SMTP, Envelope, Session


@dataclass
class Mailbox:
    heard: Callable[[str, EmailMessage], None]
    """Called with each recipient and letter that it takes."""
    fault: str | None = None
    """`busy`, `rejects`, or `unknown`: it takes the mail, and hangs up without saying so."""
    letters: list[EmailMessage] = field(default_factory=list)

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:  # noqa: N802
        if self.fault in ("busy", "rejects"):
            return "451 Try later" if self.fault == "busy" else "550 No"
        letter = email.message_from_bytes(
            envelope.original_content or b"", policy=email.policy.default
        )
        self.letters.append(letter)
        for recipient in envelope.rcpt_tos:
            self.heard(recipient, letter)
        if self.fault == "unknown" and server.transport:
            server.transport.close()
        return "250 OK"


@contextmanager
def serving(mailbox: Mailbox) -> Iterator[str]:
    """Yields its URL."""
    loop = asyncio.new_event_loop()
    listen = loop.create_server(
        lambda: SMTP(mailbox, hostname="stand-in", loop=loop), "127.0.0.1", 0
    )
    server = loop.run_until_complete(listen)
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield f"smtp://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        server.close()
        loop.close()
