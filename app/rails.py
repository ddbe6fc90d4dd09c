"""Settings and wiring for the rails that money moves on."""

from datetime import datetime, timedelta
from typing import Self

from pydantic import Field, SecretStr, model_validator

from care.engine.dispatch import Performer
from care.engine.engine import Engine
from care.records.payment import PayoutFound, RailNudged
from channels.razorpay import API_URL, Keys, Rails, Razorpay
from ledger.records import Value
from policy import funds, payments
from policy.people import Household

CLOCKS_DIFFER = timedelta(hours=1)


class RazorpaySettings(Value, coerce_numbers_to_str=True):
    """With none of these, a relative pays by UPI."""

    key_id: str | None = None
    key_secret: SecretStr | None = None
    account: str | None = None
    webhook_secret: SecretStr | None = None
    old_webhook_secret: SecretStr | None = None
    api_url: str = Field(API_URL, pattern=r"^https?://[^\s?#/]+$")

    @model_validator(mode="after")
    def _all_or_none(self) -> Self:
        needed = (self.key_id, self.key_secret, self.account, self.webhook_secret)
        if any(needed) and not all(needed):
            raise ValueError("set all of KEY_ID, KEY_SECRET, ACCOUNT and WEBHOOK_SECRET, or none")
        return self

    @property
    def webhook_secrets(self) -> list[str]:
        both = (self.webhook_secret, self.old_webhook_secret)
        return [secret.get_secret_value() for secret in both if secret]

    def connect(self) -> Razorpay | None:
        if not (self.key_id and self.key_secret and self.account):
            return None
        secret = self.key_secret.get_secret_value()
        return Razorpay(Keys(self.key_id, secret, self.account, self.api_url))


def performers(settings: RazorpaySettings) -> dict[str, Performer]:
    razorpay = settings.connect()
    others = dict.fromkeys(("collection", "refund", "enquiry"), razorpay) if razorpay else {}
    return {"payment": Rails(razorpay), **others}


def reconcile(engine: Engine, settings: RazorpaySettings, since: datetime) -> int:
    """Leaves word of each payout made since a backup, and of all that was unsettled in it.

    Returns how many payouts there were. Raises `OSError` if Razorpay does not answer.
    """
    razorpay, ledger, found = settings.connect(), engine.ledger, 0
    if razorpay is None:
        return 0

    def leave(chain: str, event: PayoutFound | RailNudged) -> None:
        id = f"{event.kind}-{event.reference}-{since.timestamp():.0f}"
        engine.intake.leave(id, chain, event, origin="razorpay")

    for payout in razorpay.sent_since(since - CLOCKS_DIFFER):
        notes = payout.notes if isinstance(payout.notes, dict) else {}
        chain, debt = (str(notes.get(name, "")) for name in ("household", "debt"))
        if payout.reference_id and chain and debt and ledger.get(Household, chain):
            paid = {"debt": debt, "paise": payout.amount, "number": payout.narration or ""}
            leave(chain, PayoutFound.model_validate({"reference": payout.reference_id} | paid))
            found += 1
    for name in (payments.UNSETTLED, funds.UNSETTLED):
        for row in ledger.store.scan(name, limit=max(ledger.store.count(name), 1)):
            leave(row.chain, RailNudged(reference=row.ref.id))
    return found
