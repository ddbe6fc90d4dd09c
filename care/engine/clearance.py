"""Takes what a lane proposed through the gate, finds it a channel, and leases or defers it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from care.engine import delivery
from care.engine.effects import LEASE, EffectRefused, Outgoing
from care.engine.pacing import Pacer, Reached
from care.engine.service import Service
from care.engine.state import State
from care.engine.turn import Turn
from ledger.store import Ref, Store, Stored
from policy import letters
from policy.catalogue import catalogue
from policy.effects import Effect, Progress
from policy.grants import Codes, Grant
from policy.handsets import Channel, Handset, has_number
from policy.rules import Rules, Ruling
from policy.situation import Situation, address_of
from policy.timings import next_waking

STALE_SLOT = timedelta(seconds=5)
WHEN_FULL = timedelta(hours=1)


class Surroundings:
    """The handsets and grants that effects refer to, each read once."""

    def __init__(self, store: Store, chain: str) -> None:
        self._store = store
        self._chain = chain
        self.seen: dict[Ref, Stored | None] = {}

    def read(self, effects: Iterable[Effect], state: State, service: Service) -> None:
        wanted: set[Ref] = set()
        for effect in effects:
            if address := address_of(effect, state, service.records):
                wanted.add(Handset.named(address))
            entry = catalogue().entries.get(effect.entry)
            links = (
                name for name, type in (entry.slots if entry else {}).items() if type == "link"
            )
            wanted |= {Grant.named(effect.slots[name]) for name in links if name in effect.slots}
        if missing := [ref for ref in wanted if ref not in self.seen and ref not in state]:
            rows = self._store.get(missing)
            self.seen |= dict.fromkeys(missing) | {row.ref: row for row in rows}
            state.include(row for row in rows if row.chain == self._chain)

    def situation(self, effect: Effect, state: State, service: Service, now: datetime) -> Situation:
        handset = None
        if address := address_of(effect, state, service.records):
            row = self.seen.get(Handset.named(address))
            handset = Handset.parse(row) if row else Handset(id=address)
        return Situation(effect, state, service.records, handset, now)


@dataclass(frozen=True)
class Clearance:
    rules: Rules
    pacer: Pacer
    codes: Codes

    def clear(self, turn: Turn, around: Surroundings) -> None:
        """Each proposal that still matters is saved as refused, prepared or dispatched."""
        proposed = [each for each in turn.proposed if not delivery.is_moot(turn, each)]
        turn.proposed = []
        around.read((outgoing.effect for outgoing in proposed), turn.state, turn.service)
        for outgoing in proposed:
            situation = around.situation(outgoing.effect, turn.state, turn.service, turn.now)
            decision = self.rules.decide(situation)
            if decision.ruling is not Ruling.ALLOW:
                turn.save(outgoing.but(due=None))
                turn.tell(self.refusal(outgoing, decision.rule, decision.about_wording))
            elif routed := self._route(situation, turn.service):
                self._admit(turn, outgoing.but(effect=routed.effect), routed, decision.rule)
            else:
                delivery.undelivered(turn, outgoing, "no_channel", final=True)

    def refusal(self, outgoing: Outgoing, rule: str, about_wording: bool) -> EffectRefused:
        return EffectRefused(
            effect=outgoing.id,
            entry=outgoing.effect.entry,
            to=outgoing.effect.to,
            rule=rule,
            rules=self.rules.digest,
            about_wording=about_wording,
        )

    def _route(self, situation: Situation, service: Service) -> Situation | None:
        """The message on the first of its channels that can carry it."""
        effect = situation.effect
        channels = (effect.channel, *effect.then)
        for place, channel in enumerate(channels):
            if place:
                moved = effect.but(channel=channel, then=channels[place + 1 :])
                situation = replace(situation, effect=moved)
            if channel in service.channels and self._can_carry(situation):
                return situation
        return None

    def _can_carry(self, situation: Situation) -> bool:
        if situation.effect.channel is not Channel.WHATSAPP:
            return situation.handset is not None and has_number(situation.handset.id)
        return letters.window_open(situation) or bool(letters.template(situation, self.codes.link))

    def _admit(self, turn: Turn, outgoing: Outgoing, situation: Situation, rule: str) -> None:
        effect = outgoing.effect
        if (parts := self._parts(situation)) > 1:
            for part in range(parts):
                turn.propose(effect.but(part=part), outgoing.about)
            return
        when, paced = self._when(outgoing, situation)
        if when > turn.now:
            turn.save(outgoing.but(due=when, paced=paced))
            turn.note("effect_prepared", effect=outgoing.id, entry=effect.entry, to=effect.to)
            return
        if effect.question and effect.part is None and letters.one_way(situation):
            # The SMS cannot be answered, so the call that would have followed it goes too.
            if Channel.CALL in effect.then:
                turn.propose(effect.but(channel=Channel.CALL, then=()), outgoing.about)
                outgoing = outgoing.but(handed_on=True)
        lease = {
            "progress": Progress.DISPATCHED,
            "dispatched_at": turn.now,
            "due": turn.now + LEASE,
        }
        turn.leased.append(turn.save(outgoing.but(**lease)))
        if address := _newly_reached(situation):
            turn.outside.append(Reached(id=address, at=turn.now))
        turn.note(
            "effect_allowed",
            effect=outgoing.id,
            message=effect.model_dump(mode="json", exclude_defaults=True, exclude={"answers"}),
            channel=effect.channel.value,
            about=outgoing.about,
            rule=rule,
            rules=self.rules.digest,
            **({"exception": situation.entry.exception} if situation.entry.exception else {}),
        )

    def _parts(self, situation: Situation) -> int:
        effect = situation.effect
        if effect.part is not None or effect.channel not in (Channel.WHATSAPP, Channel.SMS):
            return 1
        if letters.template(situation, self.codes.link):
            return 1
        return len(letters.texts(situation, self.codes.link))

    def _when(self, outgoing: Outgoing, situation: Situation) -> tuple[datetime, bool]:
        """When it may go, and whether that is a slot reserved for it."""
        now, channel, due = situation.now, outgoing.effect.channel, outgoing.due
        if due and (due > now or (outgoing.paced and now - due < STALE_SLOT)):
            return due, outgoing.paced
        if outgoing.urgent or channel is Channel.LINE:
            self.pacer.charge(channel)
            return now, False
        if channel is Channel.CALL and situation.recipient:
            if (morning := next_waking(now, situation.recipient.zone)) > now:
                return morning, False
        if (address := _newly_reached(situation)) and not self.pacer.has_room_for(address, now):
            return now + WHEN_FULL, False
        return self.pacer.slot(channel, now), True


def _newly_reached(situation: Situation) -> str | None:
    """The address, if this message counts against WhatsApp's daily limit of recipients."""
    counts = situation.effect.channel is Channel.WHATSAPP and not letters.window_open(situation)
    return situation.handset.id if counts and situation.handset else None
