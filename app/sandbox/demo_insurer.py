"""The stand-in insurer in the demo: a mail server for it, and a way to choose how it behaves."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from email.message import EmailMessage
from typing import Any

from flask import Blueprint, abort, request

from app.sandbox import mail
from app.sandbox.insurer import Behaviour, Insurer
from app.sandbox.network import Traffic

ANSWERS_WITHIN = timedelta(seconds=8)
BEHAVIOURS: dict[Behaviour, str] = {
    "approves": "approves",
    "part_approves": "approves a part",
    "queries": "raises a query",
    "rejects": "rejects",
    "silent": "stays silent",
}


@contextmanager
def connected(insurer: Insurer) -> Iterator[dict[str, Any]]:
    """Yields the settings by which Kinward writes to it, and hears from it."""

    def hear(recipient: str, letter: EmailMessage) -> None:
        network = insurer.network
        network.seen.append(Traffic("email", recipient, letter["Subject"], network.clock()))
        insurer.hear(recipient, letter)

    with mail.serving(mail.Mailbox(hear)) as url:
        yield insurer.settings | {"smtp_url": url, "email_from": "family@kinward.example"}


def blueprint(insurer: Insurer) -> Blueprint:
    routes = Blueprint("insurer", __name__)

    @routes.post("/insurer")
    def behave() -> dict[str, Any]:
        chosen = request.get_json()  # as JSON, which another site's form cannot send
        insurer.behaviour = chosen if chosen in list(BEHAVIOURS) else abort(400)
        return {}

    return routes
