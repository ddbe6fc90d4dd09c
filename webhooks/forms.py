"""Reads Twilio's forms. Fields that we do not know are ignored, and none is required in vain."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from care.engine.events import Media, MessageReceived
from policy import phrases
from policy.grants import code_in
from policy.handsets import Channel, Sender
from policy.limits import MESSAGE_MEDIA
from policy.places import Point
from policy.redflags import Context, screen

Form = Mapping[str, str]


_SID = re.compile(r"[A-Z]{2}[0-9A-Za-z]{1,62}")
# A number, a WhatsApp user id, or the name that an SMS can come from.
_ADDRESS = re.compile(r"\+?[0-9A-Za-z][0-9A-Za-z .-]{0,139}")
_BUTTON = re.compile(r"[0-9A-Z]{16}:\w{1,64}")


class Malformed(ValueError):
    """Not something that Twilio would send."""


class Arrival(NamedTuple):
    message: MessageReceived
    keyword: phrases.Keyword | None
    whatsapp_id: str | None


def field(form: Form, name: str, shape: re.Pattern[str] = _SID) -> str:
    value = form.get(name, "")
    if not shape.fullmatch(value):
        raise Malformed(f"{name} is missing or malformed.")
    return value


def arrival(form: Form, at: datetime) -> Arrival:
    """A message, screened."""
    origin = form.get("From", "")
    channel = Channel.WHATSAPP if origin.startswith("whatsapp:") else Channel.SMS
    address = field({"From": origin.removeprefix("whatsapp:")}, "From", _ADDRESS)
    text = form.get("Body") or form.get("ButtonText", "")
    forwarded = "true" in (form.get("Forwarded"), form.get("FrequentlyForwarded"))
    # A code's random letters and digits can look like a dangerous reading.
    words = text.replace(code, "") if (code := code_in(text)) else text
    button = form.get("ButtonPayload", "")
    message = MessageReceived(
        id=field(form, "MessageSid"),
        sender=Sender(address=address, channel=channel, at=at),
        text=text,
        media=_media(form),
        pin=_pin(form),
        button=button if _BUTTON.fullmatch(button) else None,
        forwarded=forwarded,
        verdict=screen(words, Context(forwarded=forwarded)),
    )
    whatsapp_id = form.get("ExternalUserId", "").removeprefix("whatsapp:")
    keyword = "stop" if form.get("OptOutType") == "STOP" else phrases.keyword(text, channel)
    return Arrival(
        message,
        None if forwarded else keyword,
        whatsapp_id if _ADDRESS.fullmatch(whatsapp_id) else None,
    )


def caller(form: Form, at: datetime) -> Sender:
    """The person on a call, whichever of us rang."""
    field(form, "CallSid")
    theirs = "To" if form.get("Direction", "").startswith("outbound") else "From"
    number = form.get(theirs, "")
    address = number if _ADDRESS.fullmatch(number) else "anonymous"
    return Sender(address=address, channel=Channel.LINE, at=at)


def _media(form: Form) -> tuple[Media, ...]:
    if not re.fullmatch(r"[0-9]{0,3}", form.get("NumMedia", "")):
        raise Malformed("NumMedia is not a number.")
    return tuple(
        Media(url=form[f"MediaUrl{n}"], type=form.get(f"MediaContentType{n}", "").lower())
        for n in range(MESSAGE_MEDIA)
        if form.get(f"MediaUrl{n}")
    )


def _pin(form: Form) -> Point | None:
    with suppress(KeyError, ValueError):
        return Point(latitude=float(form["Latitude"]), longitude=float(form["Longitude"]))
    return None
