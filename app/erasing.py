"""Gives the eraser every place that holds something about a household."""

from app.home import upload_shelf
from app.settings import Settings
from care.emergency.record import OPEN_EMERGENCIES
from care.engine.erasing import Eraser
from channels.twilio.copies import TwilioCopies
from ledger.blobs import Blobs
from ledger.chain import Ledger


def eraser(settings: Settings, ledger: Ledger, blobs: Blobs) -> Eraser:
    return Eraser(
        ledger,
        blobs,
        upload_shelf(settings),
        TwilioCopies(settings.twilio) if settings.twilio else None,
        emergency_open=lambda: ledger.store.count(OPEN_EMERGENCIES) > 0,
    )
