"""Lists the messages that Twilio received for us, each in the shape of its webhook."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from channels.twilio.account import Account
from policy.handsets import Channel


class Listed(NamedTuple):
    sid: str
    at: datetime
    form: dict[str, str]
    """Without buttons, pins and media, which the list leaves out."""


class TwilioInbox:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._messages = account.client().messages

    def since(self, moment: datetime) -> Iterator[Listed]:
        for channel in (Channel.WHATSAPP, Channel.SMS):
            if own := self._account.own_address(channel):
                for found in self._messages.stream(to=own, date_sent_after=moment, page_size=1000):
                    if found.direction == "inbound":
                        form = {
                            "MessageSid": found.sid,
                            "From": found.from_,
                            "Body": found.body or "",
                        }
                        at = found.date_sent or found.date_created
                        yield Listed(found.sid, at, form | {"NumMedia": found.num_media or "0"})

    def media(self, listed: Listed) -> dict[str, str]:
        """The form's fields for the message's media."""
        if listed.form["NumMedia"] == "0":
            return {}
        origin, fields = self._account.api_url or "https://api.twilio.com", {}
        for number, media in enumerate(self._messages(listed.sid).media.list()):
            fields[f"MediaUrl{number}"] = origin + media.uri.removesuffix(".json")
            fields[f"MediaContentType{number}"] = media.content_type
        return fields
