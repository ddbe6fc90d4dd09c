"""Asks the providers what happened after a backup was taken, before anything is sent or paid."""

from collections.abc import Callable
from datetime import datetime

from app import rails
from app.settings import Settings
from app.wiring import assemble
from care.engine.pools import Idle
from care.engine.restores import BackupRestored
from care.engine.service import SERVICE_CHAIN
from channels.twilio.account import TROUBLE
from ledger.chain import Ledger
from ledger.errors import LedgerError

_SILENT = "{} did not answer, so the restore is not finished. Run the same command again."


def reconcile(
    settings: Settings, ledger: Ledger, backup_at: datetime, clock: Callable[[], datetime]
) -> dict[str, int]:
    """Returns how many of each thing were found. They wait for the service to start."""
    kinward, found = assemble(settings, Idle(), clock, ledger), {}
    kinward.engine.submit(SERVICE_CHAIN, BackupRestored(backup_at=backup_at))
    if kinward.poller:
        try:
            # Storing a STOP is what makes it hold, so it binds before any worker starts.
            found["messages"] = kinward.poller.catch_up(backup_at)
        except TROUBLE:
            raise LedgerError(_SILENT.format("Twilio")) from None
    if settings.razorpay.account:
        try:
            found["payouts"] = rails.reconcile(kinward.engine, settings.razorpay, backup_at)
        except OSError:
            raise LedgerError(_SILENT.format("Razorpay")) from None
    return found
