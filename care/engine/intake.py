"""The webhook's own write: sets the handset's facts, chooses a chain, and stores the event."""

from contextlib import suppress
from datetime import timedelta
from typing import Literal

from care.engine import questions, sealing
from care.engine.agenda import Pending, pressing
from care.engine.answering import could_answer
from care.engine.bedside_events import BindingStopped, WroteUnbound
from care.engine.bound import BOUND_AT_MOST, Bindings, Placed
from care.engine.effects import EffectReported, Outgoing
from care.engine.events import (
    CodePresented,
    Event,
    MessageReceived,
    MessageUnplaced,
    Opted,
    StrangerWrote,
)
from care.engine.floods import Allowances, Flooded, Flooding
from care.engine.questions import Question
from care.engine.readings import Readings, wakes_for
from care.engine.service import Clock, desk_chain
from care.engine.usage import Meter
from care.engine.wakes import Waker
from ledger.chain import Ledger, attempts
from ledger.changes import Changes
from ledger.errors import Conflict
from ledger.store import Stored
from policy.bedside import BIND
from policy.effects import Outcome, Progress
from policy.grants import Codes, Grant, code_in
from policy.handsets import GRAIN, WRONG_CODES, Channel, Handset, Sender, has_number
from policy.people import NEW_NUMBER, Household, Person, Role, at_address
from policy.phrases import Keyword
from policy.redflags import Level, Verdict

MOST_PEOPLE = 50
"""Memberships of one handset, and its open questions, that routing looks at."""

_WANTS: dict[Keyword, Literal["everything", "emergencies", "nothing"]] = {
    "start": "everything",
    "emergencies_only": "emergencies",
    "stop": "nothing",
}


class Intake:
    def __init__(
        self, ledger: Ledger, readings: Readings, wake: Waker, meter: Meter, clock: Clock
    ) -> None:
        self._meter = meter
        self._ledger = ledger
        self._readings = readings
        self._wake = wake
        self._clock = clock
        self._codes = Codes(ledger.signer.mac, "")
        self.allowances = Allowances()
        self._floods: dict[str, str] = {}
        """The handsets that someone has been told of, this hour."""
        self._bindings = Bindings(ledger, clock)

    def receive(
        self,
        message: MessageReceived,
        keyword: Keyword | None = None,
        whatsapp_id: str | None = None,
        confirm: bool = True,
    ) -> None:
        """Store a message, once however many copies race. It is durable when this returns.

        Raises `Flooding` if its sender is over the limit.
        """
        sender = self._by_number(message.sender)
        self._ration(message, sender, keyword)
        code = code_in(message.text)
        if code and message.verdict.level is not Level.ROUTINE:
            # Danger comes first, except in the words with which a clinician sends their code.
            binds = self._bindings.opens_one(self._codes.grant(code))
            if not binds or self.people_at(sender.address):
                message, code = message.but(text=message.text.replace(code, "")), None
        message, own = message.but(sender=sender), Pending.named(message.id)
        message, sealed = sealing.intercept(self._ledger.store, message, self._clock())
        for _ in attempts():
            rows = {
                row.ref: row for row in self._ledger.store.get([own, Handset.named(sender.address)])
            }
            if own in rows:
                return
            row = rows.get(Handset.named(sender.address))
            before = Handset.parse(row) if row else Handset(id=sender.address)
            bound = self._bindings.of(before)
            unbinds = bool(bound) and keyword == "stop" and confirm
            heard = _heard(before, sender, None if unbinds else keyword)
            after = self._with_alias(heard, whatsapp_id)
            listed = self._listed_at(sender.address)
            people = [person for person in listed if person.phone == sender.address]
            if unbinds:
                chains = dict.fromkeys(clinician.chain for clinician in bound)
                placed: list[Placed] = [(c, BindingStopped(sender=sender), True) for c in chains]
            elif keyword:
                placed = _opted(sender, keyword, before, after, people, confirm)
            elif sealed:
                placed = [(*sealed, False)]
            elif code:
                after, placed = self._present(code, sender, after)
            elif bound:
                placed = [self._bindings.place(message, bound, people)]
            elif not listed and self._bindings.lapsed(before):
                placed = [(desk_chain(sender.address), WroteUnbound(sender=sender), False)]
            elif listed != people and (chain := self._asking_new_number(message)):
                placed = [(chain, message, False)]
            else:
                explain = _owes_explanation(after, people, sender)
                after = after.but(explained_at=sender.at) if explain else after
                placed = self._place(message.but(first_today=explain), people)
            waiting = [
                self._readings.pending(f"{own.id}-{n}" if n else own.id, chain, event, urgent)
                for n, (chain, event, urgent) in enumerate(placed)
            ]
            if self._store(waiting, before, after, row):
                self._meter.add({"messages_received": 1})
                return

    def hear_call(self, sender: Sender) -> None:
        """A caller may be answered, as a writer may."""
        for _ in attempts():
            row = self._ledger.row(Handset.named(sender.address))
            before = Handset.parse(row) if row else Handset(id=sender.address)
            if self._store([], before, _heard(before, sender, None), row):
                return

    def leave(self, id: str, chain: str, event: Event, origin: str) -> None:
        """Store an event that came by no handset, once for each id. Each origin keeps its order."""
        self._store([self._readings.pending(id, chain, event, urgent=False).but(sender=origin)])

    def opt_out(self, address: str, cause: str) -> None:
        """The provider says that this handset has opted out, which we must have missed."""
        known = self._ledger.get(Handset, address)
        if known and known.wants_since:
            return  # we did not miss it, and they may have come back on WhatsApp since
        sender = Sender(address=address, channel=Channel.SMS, at=self._clock())
        self.receive(MessageReceived(id=f"opt-out-{cause}", sender=sender), "stop", confirm=False)

    def report(self, effect: str, outcome: Outcome) -> None:
        """Store a delivery status, unless it would change nothing."""
        outgoing = self._ledger.get(Outgoing, effect)
        if outgoing is None or not outcome.progress.follows(outgoing.progress):
            return
        if outcome.progress is Progress.ACCEPTED and outgoing.progress is Progress.DISPATCHED:
            return  # the dispatcher is about to say the same
        event, id = EffectReported(effect=effect, outcome=outcome), f"{effect}-{outcome.progress}"
        self._store([self._readings.pending(id, outgoing.chain, event, outgoing.urgent)])

    def people_at(self, address: str) -> list[Person]:
        return [person for person in self._listed_at(address) if person.phone == address]

    def _ration(self, message: MessageReceived, sender: Sender, keyword: Keyword | None) -> None:
        address, now = sender.address, self._clock()
        allowance = keyword or message.verdict.level
        # By the time that it was sent, so that catching up after an outage is no flood.
        if self.allowances.spend(f"{address} {allowance}", sender.at):
            return
        if self._floods.get(address) != (hour := f"{now:%j%H}"):
            self._floods = {address: hour} | {a: h for a, h in self._floods.items() if h == hour}
            for person in self.people_at(address)[:1]:
                flooded = Flooded(person=person.id)
                self.leave(f"flood-{person.id}-{now:%Y}{hour}", person.chain, flooded, "flood")
        raise Flooding

    def _listed_at(self, address: str) -> list[Person]:
        return self._ledger.listed(Person, at_address(address), limit=MOST_PEOPLE)

    def _store(
        self,
        waiting: list[Pending],
        before: Handset | None = None,
        after: Handset | None = None,
        row: Stored | None = None,
    ) -> bool:
        changes = Changes()
        for pending in waiting:
            changes.create(pending)
        if after and after != before:
            changes.put(after, before)
            changes.expect(after.ref, row)
        with suppress(Conflict):
            if changes.rows:
                self._ledger.store.commit(changes)
            for pending in waiting:
                for wake in wakes_for(pending, self._clock()):
                    self._wake(wake)
            return True
        return False

    def _by_number(self, sender: Sender) -> Sender:
        """A WhatsApp user id that we have seen beside a number stands for that number."""
        known = None if has_number(sender.address) else self._ledger.find(Handset, sender.address)
        return sender.but(address=known.id) if known else sender

    def _with_alias(self, handset: Handset, whatsapp_id: str | None) -> Handset:
        if whatsapp_id in (None, handset.whatsapp_id, handset.id):
            return handset
        taken = self._ledger.find(Handset, whatsapp_id or "")
        return handset if taken else handset.but(whatsapp_id=whatsapp_id)

    def _present(self, code: str, sender: Sender, handset: Handset) -> tuple[Handset, list[Placed]]:
        """Whether a code has been used is for its own chain to say, under that chain's lock."""
        wrong = handset.recent_wrong_codes(sender.at)
        if len(wrong) >= WRONG_CODES:
            return handset, []
        event, id = CodePresented(sender=sender), self._codes.grant(code)
        grant = self._ledger.get(Grant, id) if id else None
        if grant and grant.good(sender.at):
            event = event.but(grant=grant.id, stopped=handset.wants == "nothing")
            if binds := grant.scope == BIND:
                handset = handset.but(bound_until=sender.at + BOUND_AT_MOST)
            return handset, [(grant.chain, event, binds)]
        handset = handset.but(wrong_codes=(*wrong, sender.at))
        return handset, [(desk_chain(sender.address), event, False)]

    def _place(self, message: MessageReceived, people: list[Person]) -> list[Placed]:
        sender, flagged = message.sender, message.verdict.level is not Level.ROUTINE
        if not people:
            level = Verdict(level=message.verdict.level)
            wrote = StrangerWrote(sender=sender, verdict=level, first_today=message.first_today)
            return [(desk_chain(sender.address), wrote, flagged)]
        homes = list(dict.fromkeys(p.chain for p in people if p.role is not Role.STAFF))
        if len(homes) != 1 or any(person.role is Role.STAFF for person in people):
            if answer := self._by_question(message, homes):
                return [answer]
        if len(homes) > 1:
            return self._in_doubt(message, people, homes)
        chain = homes[0] if homes else people[0].chain
        return [(chain, message, flagged or bool(self._ledger.store.count(pressing(chain))))]

    def _asking_new_number(self, message: MessageReceived) -> str | None:
        """A number that is not yet a member's can answer its invitation, and nothing else."""
        name = questions.asked_of(message.sender.address)
        asked = self._ledger.listed(Question, name, limit=MOST_PEOPLE)
        if message.button:
            found = [q for q in asked if q.id == message.button.partition(":")[0]]
        else:
            found = could_answer(message, asked, self._clock())
        calm = message.verdict.level is Level.ROUTINE
        return found[0].chain if calm and found and found[0].message.entry == NEW_NUMBER else None

    def _by_question(self, message: MessageReceived, homes: list[str]) -> Placed | None:
        """The household whose question it answers or, failing that, whose emergency it is in."""
        address, flagged = message.sender.address, message.verdict.level is not Level.ROUTINE
        if message.button:
            tapped = self._ledger.get(Question, message.button.partition(":")[0])
            theirs = tapped and tapped.address == address
            return (tapped.chain, message, flagged or tapped.urgent) if tapped and theirs else None
        asked = self._ledger.listed(Question, questions.asked_of(address), limit=MOST_PEOPLE)
        if flagged:
            # It may be about a parent in another of their households.
            asked = [question for question in asked if questions.ACCOUNT not in question.also]
        if found := could_answer(message, asked, self._clock()):
            in_doubt = len({question.chain for question in found}) > 1
            return found[0].chain, message.but(in_doubt=in_doubt), flagged or found[0].urgent
        busy = {q.chain for q in asked if q.urgent and q.chain != desk_chain(address)}
        busy = {chain for chain in busy if self._ledger.row(Household.named(chain))}
        # A red flag may be about another of their own households, so that is still asked.
        if len(busy) == 1 and not (homes and (flagged or message.spoken)):
            return busy.pop(), message, True
        return None

    def _in_doubt(
        self, message: MessageReceived, people: list[Person], homes: list[str]
    ) -> list[Placed]:
        """An elder's own household is alerted first, and she is asked afterwards."""
        rows = self._ledger.store.get([Household.named(chain) for chain in homes])
        names = {row.chain: Household.parse(row).name for row in sorted(rows)}
        danger = message.verdict.level is not Level.ROUTINE or message.spoken
        own = next((p.chain for p in people if p.role is Role.ELDER and danger), None)
        unplaced = MessageUnplaced(
            sender=message.sender, message=message, households=names, heard_by=own
        )
        asking: Placed = (desk_chain(message.sender.address), unplaced, danger)
        return [(own, message, True), asking] if own else [asking]


def _heard(handset: Handset, sender: Sender, keyword: Keyword | None) -> Handset:
    changes: dict[str, object] = {}
    times = ("heard_at", "window_at") if sender.channel is Channel.WHATSAPP else ("heard_at",)
    for name in times:
        last = getattr(handset, name)
        if last is None or sender.at - last >= GRAIN:
            changes[name] = sender.at
    # A STOP that polling finds late must not undo the START that followed it.
    if keyword and sender.at >= (handset.wants_since or sender.at):
        changes |= {"wants": _WANTS[keyword], "wants_since": sender.at}
    return handset.but(**changes) if changes else handset


def _owes_explanation(handset: Handset, people: list[Person], sender: Sender) -> bool:
    """A stranger, or a member who has sent STOP, is told where they stand once a day."""
    if bool(people) != (handset.wants == "nothing"):
        return False
    return handset.explained_at is None or sender.at - handset.explained_at >= timedelta(days=1)


def _opted(
    sender: Sender,
    keyword: Keyword,
    before: Handset,
    after: Handset,
    people: list[Person],
    confirm: bool,
) -> list[Placed]:
    """One event for each chain that the handset belongs to."""
    stands = next(word for word, wants in _WANTS.items() if wants == after.wants)
    chains = dict.fromkeys(person.chain for person in people) or [desk_chain(sender.address)]
    event = Opted(sender=sender, keyword=stands, was_stopped=before.wants != "everything")
    return [
        (chain, event.but(confirm=confirm and stands == keyword and not n), False)
        for n, chain in enumerate(chains)
    ]
