"""The bedside's pages: the family's QR and card, and the treating team's summary and notes."""

from collections.abc import Callable

from flask import Blueprint

from app.pages.bedside import handing, reading, writing
from app.pages.session import Sessions
from app.wiring import Kinward
from policy.bedside import CARD, CARD_TO_PRINT, CLINICIAN_PAGE, HANDOFF, NOTES, SUMMARY
from policy.grants import Grant

BY_LINK: dict[str, Callable[[Kinward, Grant], str]] = {
    HANDOFF: handing.qr_page,
    CARD_TO_PRINT: handing.card_page,
    NOTES: handing.notes_page,
    SUMMARY: reading.summary_page,
    CARD: reading.summary_page,
    CLINICIAN_PAGE: writing.notes_page,
}
"""What `/s/<code>` opens for each scope. Each raises `Refused` if the link has ended."""


def blueprint(kinward: Kinward, sessions: Sessions) -> Blueprint:
    routes = Blueprint("bedside", __name__)
    for part in (handing, reading, writing):
        routes.register_blueprint(part.blueprint(kinward, sessions))
    return routes
