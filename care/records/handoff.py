"""The receipt of each opening of her summary, which other lanes hear."""

from typing import Literal

from care.engine.events import Event
from policy.bedside import Basis

Part = Literal["summary", "download", "scan", "notes"]


class LinkHolderLooked(Event):
    """Whoever held the link. It is never a named doctor."""

    kind = "link_holder_looked"

    elder: str
    part: Part
    via: Literal["qr", "card", "phone"]
    shown_by: str | None = None
    """The member whose QR it was."""
    basis: Basis
    released_by: str | None = None
    emergency: str | None = None
