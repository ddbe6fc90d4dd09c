"""Reads how the account's senders are set up."""

from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from channels.twilio.account import Account, wire_address
from policy.handsets import Channel


class Hook(NamedTuple):
    url: str
    method: str


class Senders:
    """Every method raises the SDK's `TROUBLE`."""

    def __init__(self, account: Account) -> None:
        self._account = account
        self._client = account.client()

    def time(self) -> datetime:
        """Twilio's own, from an answer that also proves our credentials."""
        path = f"https://api.twilio.com/2010-04-01/Accounts/{self._account.sid}/Messages.json"
        answer = self._client.request("GET", path, params={"PageSize": 1})
        if not answer.ok:
            raise ValueError(f"Twilio answered {answer.status_code}")
        return parsedate_to_datetime(answer.headers["Date"])

    def phone(self) -> tuple[Hook, Hook] | None:
        """For SMS, and for calls. None if the account does not own the number."""
        owned = self._client.incoming_phone_numbers.list(phone_number=self._account.phone_from)
        for it in owned:
            if it.phone_number == self._account.phone_from:  # the filter also matches a part
                sms = Hook(it.sms_url or "", it.sms_method)
                return sms, Hook(it.voice_url or "", it.voice_method)
        return None

    def whatsapp(self) -> tuple[str, Hook] | None:
        """Its status and its webhook. None if it is not among the account's senders."""
        own = wire_address(self._account.whatsapp_from or "", Channel.WHATSAPP)
        for it in self._client.messaging.v2.channels_senders.stream(channel="whatsapp"):
            if it.sender_id == own:
                hook = it.webhook or {}
                method = hook.get("callback_method") or "POST"
                return it.status, Hook(hook.get("callback_url") or "", method)
        return None
