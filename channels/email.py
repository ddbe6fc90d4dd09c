"""Emails a document over SMTP. Nothing can be read back, so delivery is never established."""

import hmac
import mimetypes
import smtplib
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import format_datetime
from urllib.parse import unquote, urlsplit

from ledger.blobs import Blobs
from policy.catalogue import catalogue
from policy.effects import Email, Outcome, Progress, Remedy
from policy.gate import Permit
from policy.papers import Destination, Document
from policy.people import Language, Person, Role
from policy.situation import Situation

TIMEOUT_SECONDS = 20
_LOOPBACK = ("127.0.0.1", "::1", "localhost")


@dataclass(frozen=True)
class Inboxes:
    """Each household's own address. Its chain's id is public, so a keyed hash follows it."""

    domain: str
    mac: Callable[[str], bytes]

    def address(self, chain: str) -> str:
        return f"{chain}.{self.mac(f'inbox {chain}')[:12].hex()}@{self.domain}"

    def chain(self, address: str) -> str | None:
        address = address.lower()
        chain = address.partition(".")[0]
        genuine = hmac.compare_digest(address.encode(), self.address(chain).encode())
        return chain if genuine else None


@dataclass(frozen=True)
class Mailer:
    url: str = field(repr=False)
    """smtp://user:password@host:port, which needs STARTTLS unless on loopback, or smtps://."""
    sender: str
    blobs: Blobs
    inboxes: Inboxes | None = None

    def perform(self, permit: Permit) -> Outcome:
        letter = self._letter(permit)
        if letter is None:
            return Outcome(progress=Progress.FAILED, code="document_missing")
        try:
            server = self._connect()
        except smtplib.SMTPAuthenticationError as error:
            return _refused(error.smtp_code)
        except OSError as error:
            return _not_sent(type(error).__name__)
        with closing(server):
            try:
                server.send_message(letter)
            except smtplib.SMTPRecipientsRefused as error:
                return _refused(next(iter(error.recipients.values()))[0])
            except smtplib.SMTPResponseException as error:
                return _refused(error.smtp_code)
            except OSError as error:  # it may have gone, and must not go twice
                return Outcome(progress=Progress.UNKNOWN, code=type(error).__name__)
            with suppress(OSError):
                server.quit()
        return Outcome(progress=Progress.ACCEPTED)

    def read_back(self, situation: Situation) -> Outcome:
        return Outcome(progress=Progress.UNKNOWN)

    def _connect(self) -> smtplib.SMTP:
        url, tls = urlsplit(self.url), ssl.create_default_context
        host, name = url.hostname or "", self.sender.partition("@")[2]
        server: smtplib.SMTP
        if url.scheme == "smtps":
            server = smtplib.SMTP_SSL(
                host, url.port or 465, name, timeout=TIMEOUT_SECONDS, context=tls()
            )
        else:
            server = smtplib.SMTP(host, url.port or 587, name, TIMEOUT_SECONDS)
        try:
            if url.scheme == "smtp" and host not in _LOOPBACK:
                server.starttls(context=tls())
            if url.username:
                server.login(unquote(url.username), unquote(url.password or ""))
        except OSError:
            server.close()
            raise
        return server

    def _letter(self, permit: Permit) -> EmailMessage | None:
        """Its words are fixed, so that nothing that a model or a stranger wrote travels in it."""
        situation = permit.situation
        email = situation.effect_of(Email)
        document = situation.named(Document, email.document)
        if (data := self.blobs.get(document.chain, document.sha256)) is None:
            return None
        elders = (p.name for p in situation.household.all(Person) if p.role is Role.ELDER)
        name, paper = (
            " / ".join(elders),
            catalogue().label("paper", document.paper or "unknown", Language.EN),
        )
        letter = EmailMessage()
        letter["From"] = self.sender
        letter["To"] = situation.named(Destination, email.destination).address.text
        if self.inboxes:
            letter["Reply-To"] = self.inboxes.address(situation.chain)
        letter["Subject"] = " ".join(f"A document for {name}".split())
        letter["Date"] = format_datetime(situation.now)
        letter["Message-ID"] = f"<{permit.effect_id}@{self.sender.partition('@')[2]}>"
        letter.set_content(f"Please find {paper} attached. It is sent for {name}, by Kinward.")
        extension = mimetypes.guess_extension(document.type)
        kind, _, subtype = (document.type if extension else "application/octet-stream").partition(
            "/"
        )
        letter.add_attachment(
            data, kind, subtype, filename=f"{document.paper or 'paper'}{extension or ''}"
        )
        return letter


def _not_sent(code: str) -> Outcome:
    return Outcome(progress=Progress.UNKNOWN, code=code, remedy=Remedy.BACK_OFF)


def _refused(code: int) -> Outcome:
    """A 4xx means "not now", and the server has kept nothing."""
    if 400 <= code < 500:
        return _not_sent(str(code))
    # Any other answer that is not a 5xx is garbled, and the mail may have gone.
    return Outcome(progress=Progress.FAILED if code >= 500 else Progress.UNKNOWN, code=str(code))
