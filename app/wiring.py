"""Puts the parts together."""

from dataclasses import dataclass
from datetime import UTC, datetime

from app.home import open_ledger
from app.settings import Settings
from care import emergency, households, routine
from care.engine.agenda import Queue
from care.engine.clearance import Clearance
from care.engine.dispatch import Courier
from care.engine.engine import Engine
from care.engine.listening import Listener
from care.engine.outage import Outage
from care.engine.pacing import Pacer
from care.engine.pools import SENDING, Pools, Threads
from care.engine.service import Clock
from care.engine.sweeper import Sweeper
from channels.twilio.courier import NoCourier, TwilioCourier
from channels.twilio.inbox import TwilioInbox
from ledger.chain import Ledger
from policy.grants import Codes
from policy.rules import Rules
from webhooks.polling import Poller

LANES = (emergency.LANE, households.LANE, routine.LANE)
"""In the order in which they hear an event. Danger comes first."""


@dataclass(frozen=True)
class Kinward:
    settings: Settings
    ledger: Ledger
    codes: Codes
    engine: Engine
    outage: Outage
    sweeper: Sweeper
    poller: Poller | None


def wall_clock() -> datetime:
    return datetime.now(UTC)


def threads(settings: Settings) -> Threads:
    return Threads(
        {
            Queue.URGENT: 4,
            Queue.NORMAL: settings.threads,
            Queue.MEDIA: 2,
            SENDING[Queue.URGENT]: 64,
            SENDING[Queue.NORMAL]: 4 * settings.threads,
        }
    )


def assemble(
    settings: Settings, pools: Pools, clock: Clock = wall_clock, ledger: Ledger | None = None
) -> Kinward:
    """Nothing runs by itself yet: see `app.running`."""
    ledger = ledger or open_ledger(settings)
    account, rules = settings.twilio, Rules.shipped()
    codes = Codes(ledger.signer.mac, settings.public_url)
    courier: Courier = (
        TwilioCourier(account, settings.public_url, codes, settings.voices)
        if account
        else NoCourier()
    )
    clearance = Clearance(rules, Pacer(ledger, settings.rates), codes)
    engine = Engine(ledger, LANES, clearance, courier, Listener(), settings.timings, pools, clock)
    outage = Outage(rules, courier, pools, settings.oncall_phone)
    poller = Poller(engine, TwilioInbox(account)) if account else None
    return Kinward(settings, ledger, codes, engine, outage, Sweeper(engine), poller)
