"""Puts the parts together."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from agents import gemini, whisper
from app.home import open_ledger
from app.settings import Settings
from care import emergency, households, routine
from care.emergency import hearing
from care.emergency.record import Alarm
from care.engine.agenda import Queue
from care.engine.clearance import Clearance
from care.engine.dispatch import Courier
from care.engine.engine import Engine
from care.engine.events import MessageReceived
from care.engine.listening import Listener
from care.engine.outage import Outage
from care.engine.pacing import Pacer
from care.engine.pools import SENDING, Pools, Threads
from care.engine.service import Clock
from care.engine.state import State
from care.engine.sweeper import Sweeper
from care.engine.turn import Turn
from channels.twilio.courier import NoCourier, TwilioCourier
from channels.twilio.inbox import TwilioInbox
from channels.twilio.media import TwilioMedia
from ledger.blobs import Blobs
from ledger.chain import Ledger
from ledger.errors import LedgerError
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


def model(settings: Settings) -> gemini.Gemini | None:
    if not (settings.model and settings.google_cloud_project):
        return None
    if not gemini.installed():
        raise LedgerError("A model needs Kinward's `gemini` extra to be installed.")
    models = tuple(filter(None, (settings.model, settings.fallback_model)))
    return gemini.Gemini(
        settings.google_cloud_project, settings.vertex_location, models, settings.vertex_api_url
    )


def transcriber(settings: Settings) -> whisper.Whisper | None:
    if not whisper.installed():
        return None
    return whisper.Whisper(settings.speech_model, settings.speech_download)


def _sounds_alarm(turn: Turn, message: MessageReceived) -> bool:
    """Lanes are pure, so one can be asked what it would do."""
    hearing.LANE.decide(turn, message)
    return any(isinstance(event, Alarm) for event in turn.told)


def assemble(
    settings: Settings,
    pools: Pools,
    clock: Clock = wall_clock,
    ledger: Ledger | None = None,
    sleep: Callable[[float], None] = time.sleep,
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

    def glance(chain: str) -> Turn:
        return Turn(chain, State(ledger.store.live(chain)), engine.service.current(), clock(), "")

    listener = Listener(
        ledger=ledger,
        blobs=Blobs(settings.blobs),
        media=TwilioMedia(account, sleep) if account else None,
        gemini=model(settings),
        whisper=transcriber(settings),
        glance=glance,
        sounds_alarm=_sounds_alarm,
    )
    engine = Engine(ledger, LANES, clearance, courier, listener, settings.timings, pools, clock)
    outage = Outage(rules, courier, pools, settings.oncall_phone)
    poller = Poller(engine, TwilioInbox(account)) if account else None
    return Kinward(settings, ledger, codes, engine, outage, Sweeper(engine), poller)
