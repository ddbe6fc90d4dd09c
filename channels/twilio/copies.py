"""Deletes Twilio's own copies of messages and calls. A message's media go with it."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any

from twilio.base.exceptions import TwilioRestException

from channels.twilio.account import TROUBLE, Account, wire_address
from policy.gate import Permit
from policy.handsets import Channel, has_number


class TwilioCopies:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._client = account.client()

    def delete(self, permit: Permit, sids: Collection[str], addresses: Collection[str]) -> bool:
        """These, and all between us and those addresses. True once a read finds none left."""
        with suppress(*TROUBLE):
            doomed = {*sids, *self._listed(addresses)}
            for sid in doomed:
                _there(self._resource(sid).delete)
            return not any(_there(self._resource(sid).fetch) for sid in doomed)
        return False

    def _listed(self, addresses: Collection[str]) -> Iterator[str]:
        """The account may serve others too, so each search names our own number as well."""
        lists = {
            Channel.WHATSAPP: self._client.messages,
            Channel.SMS: self._client.messages,
            Channel.CALL: self._client.calls,
        }
        for channel, listed in lists.items():
            ours = self._account.own_address(channel)
            for address in addresses if ours else ():
                if channel is Channel.WHATSAPP or has_number(address):
                    theirs = wire_address(address, channel)
                    for to, from_ in ((theirs, ours), (ours, theirs)):
                        found = listed.stream(to=to, from_=from_, page_size=1000)
                        yield from (each.sid for each in found)

    def _resource(self, sid: str) -> Any:
        return self._client.calls(sid) if sid.startswith("CA") else self._client.messages(sid)


def _there(call: Callable[[], object]) -> bool:
    try:
        call()
    except TwilioRestException as error:
        if error.status != 404:
            raise
        return False
    return True
