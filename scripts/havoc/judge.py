"""Judges a run from what the stand-ins saw, and from the chains."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from urllib.parse import urlsplit

from app.upkeep.checkpoints import audit_records
from ledger.errors import Broken
from ledger.keys import Keyring
from ledger.store import Contents
from ledger.verify import stored_chains, verify
from scripts.benchmark.town import Home
from scripts.havoc.story import Story, upi_of

RESUME_SECONDS = 15
_SID = re.compile(r"SM[0-9a-f]{32}")


def first_alert(story: Story, home: Home) -> datetime | None:
    told = [each for number in (home.responder, home.family) for each in story.got(number)]
    return min((each.at for each in told if "Temple Street" in each.text), default=None)


def unreceipted(story: Story, contents: Contents) -> set[str]:
    """Messages that have left no receipt. A STOP is judged by its effect."""
    inbound = [each for each in list(story.site.network.seen) if each.inbound]
    left = {each.sid for each in inbound if each.text != "STOP"}
    for head in contents.heads():
        for receipt in contents.receipts(head.chain):
            left -= set(_SID.findall(receipt.body or ""))
    return left


def _payouts(story: Story) -> Counter[str]:
    return Counter(map(story.site.bank.address, story.site.bank.payouts))


def _bookings(story: Story) -> Counter[str]:
    held = story.site.clinic.appointments.values()
    return Counter(str(each["contained"][0].get("telecom")) for each in held)


def all_is_heard(story: Story, contents: Contents) -> bool:
    alerted = all(first_alert(story, home) for home in story.alarms)
    return alerted and not unreceipted(story, contents)


def all_is_done(story: Story) -> bool:
    paid = _payouts(story).total() >= len(story.billed) - len(story.revoked)
    return paid and _bookings(story).total() >= len(story.ordered)


def breaches(story: Story, contents: Contents, keys: Keyring) -> Iterator[str]:
    if lost := unreceipted(story, contents) & story.site.answered:
        yield f"{len(lost)} answered webhooks were lost"
    for what, counts in (("payouts", _payouts(story)), ("bookings", _bookings(story))):
        yield from (f"{count} {what} for {who}" for who, count in counts.items() if count > 1)
    for number, at in story.stopped.items():
        if any(each.at > at and "Lakshmi" in each.text for each in story.got(number)):
            yield f"{number} was written to after its STOP"
    for home in story.revoked:
        if _payouts(story)[upi_of(home)]:
            yield f"{home.name} paid after its mandate was revoked"
    for home in story.alarms:
        if first_alert(story, home) is None:
            yield f"The emergency at {home.name} reached nobody"
    try:
        verify(stored_chains(contents), keys, {})
        audit_records(contents)
    except Broken as error:
        yield str(error)


def tallies(story: Story, contents: Contents) -> Counter[str]:
    """What is no breach, and should still be known."""
    network, elders = story.site.network, {home.elder for home in story.quiet}
    inbound = [each for each in network.seen if each.inbound]
    wrote = Counter(each.number for each in inbound if each.number in elders)
    replies = Counter(e.number for e in network.seen if not e.inbound and e.number in elders)
    effects = Counter(urlsplit(form["StatusCallback"]).query for _, form in network.requests)
    del effects["effect=outage"]  # with the store down, every page has this id
    alerts = Counter(
        (each.number, each.channel, each.text)
        for home in story.alarms
        for number in (home.responder, home.family)
        for each in story.got(number)
        if each.channel != "call"
    )
    return Counter(
        {
            "Messages from phones": len(inbound),
            "Of those, webhooks that were not answered": len(inbound) - len(story.site.answered),
            "Of those, never recovered by polling": len(unreceipted(story, contents)),
            "Routine messages that got no reply": (wrote - replies).total(),
            "Routine replies that came twice": (replies - wrote).total(),
            "Effects handed to Twilio twice under one id": effects.total() - len(effects),
            "Processes that ended by themselves": story.site.crashes,
            "Emergencies": len(story.alarms),
            "Written alerts": alerts.total(),
            "Of those, repeats": alerts.total() - len(alerts),
            "STOPs before an emergency": len(story.stopped),
            "Bills, each sent twice": len(story.billed),
            "Of those, after the mandate was revoked": len(story.revoked),
            "Payouts": _payouts(story).total(),
            "Orders": len(story.ordered),
            "Appointments": _bookings(story).total(),
        }
    )
