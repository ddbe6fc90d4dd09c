"""What brings a family in: a new household, its join link and QR, and our contact card."""

import secrets
from urllib.parse import quote

import segno
import vobject

from app.settings import Settings
from app.wiring import Kinward
from care.engine.turn import Refused
from care.households.founding import HouseholdFounded
from ledger.errors import Taken
from policy.grants import Grant
from policy.people import Household


def found_household(kinward: Kinward, name: str) -> tuple[str, Grant]:
    """The new household's chain, and its join grant. Raises `Refused`."""
    taken = Refused(f"There is already a household called {name.strip()}.")
    if kinward.ledger.find(Household, Household.key(name)):
        raise taken
    chain = secrets.token_hex(8)
    try:
        return chain, kinward.engine.submit(chain, HouseholdFounded(name=name)).result
    except Taken:  # someone took the name in between
        raise taken from None


def join_link(kinward: Kinward, grant: Grant) -> str:
    """Opens WhatsApp with the code typed in. With no sender set, it asks whom to send it to."""
    number = (kinward.settings.whatsapp_from or "").removeprefix("+")
    return f"https://wa.me/{number}?text={quote(f'JOIN {kinward.codes.code(grant.id)}')}"


def join_qr(link: str) -> str:
    """An SVG that can stand in a page or in a file."""
    code = segno.make(link, error="m", micro=False)
    svg = code.svg_inline(scale=5, light="white", title="Join on WhatsApp")
    return svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)


def contact_card(settings: Settings) -> bytes:
    """A vCard with the numbers that messages and calls come from."""
    card = vobject.vCard()
    card.add("fn").value = "Kinward"
    card.add("n").value = vobject.vcard.Name(given="Kinward")
    for number in dict.fromkeys(filter(None, (settings.whatsapp_from, settings.phone_from))):
        line = card.add("tel")
        line.value, line.type_param = number, "CELL"
    return str(card.serialize()).encode()
