"""Quiet hours, the daily cap and merging. Every message passes through here on its way out.

These never wait, and are not counted: an emergency's, a reply, anything to someone who has just
written, and an entry marked `at_once` or `scheduled`. Nor does a message wait past its `deadline`.
"""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from care.engine import questions
from care.engine.effects import Outgoing
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.questions import Question
from care.engine.turn import WRITTEN, Turn
from ledger.records import Record
from policy import merged, slots
from policy.grants import Grant
from policy.handsets import Channel
from policy.limits import MERGED_CHARACTERS
from policy.merged import MERGED, Piece
from policy.people import Person, Purpose, Role
from policy.situation import Situation

MOST_NEWS = 6
"""After this many in a day, news is gathered for one message in the evening."""
MOST_IN_ALL = 12
"""After this many, questions wait for tomorrow too."""
EVENING = time(20)
STILL_UP = timedelta(minutes=30)
TIME_TO_ACT = timedelta(hours=1)
"""What a person must be left before a deadline."""
SAME_SENDING = timedelta(hours=1)
"""A retry or a fallback this soon is the message that was already let through."""


class Outbox(Record):
    """What waits for one person, and how many messages they have had unprompted today."""

    kind = "outbox"

    person: str
    day: date
    sent: int = 0
    waiting: tuple[Outgoing, ...] = ()
    opens: datetime | None = None


class OutboxOpened(Event):
    kind = "outbox_opened"

    person: str


def let_through(turn: Turn, outgoing: Outgoing, situation: Situation) -> Outgoing | None:
    """The message as it may go now, or None if it has been put by."""
    person = situation.recipient
    if person is None or _never_waits(turn, outgoing, situation):
        return outgoing
    box = _box(turn, person)
    until = person.up_at(turn.now) if outgoing.waited else _earliest(turn, box, person, outgoing)
    if until > turn.now and not _would_be_late(turn, outgoing, situation, until):
        _put_by(turn, box, outgoing, until)
        return None
    if outgoing.waited:
        questions.put(turn, outgoing.message.question)
    return _counted(turn, outgoing)


def withdraw(turn: Turn, about: str) -> set[str]:
    """Drop what is waiting to be said about something that is no longer so. Returns to whom."""
    spared = set()
    for box in turn.all(Outbox):
        if (kept := tuple(each for each in box.waiting if each.about != about)) != box.waiting:
            spared.add(turn.save(box.but(waiting=kept)).person)
    return spared


def empty(turn: Turn, person: Person) -> None:
    if box := turn.get(Outbox, f"{turn.chain}:{person.id}"):
        turn.remove(box)


def can_merge(outgoing: Outgoing, situation: Situation) -> bool:
    """News that has waited. Whatever is answered, awaited or named in a receipt goes alone."""
    if not outgoing.waited:
        return False
    message, entry, person = outgoing.message, situation.entry, situation.recipient
    alone = message.question or message.asked or entry.exception or "\n> " in entry.en
    return (
        not alone
        and message.channel is Channel.WHATSAPP
        and message.entry != MERGED
        and person is not None
        and person.up_at(situation.now) == situation.now
        and (person.allows(Purpose.REPLIES) or person.role is Role.STAFF)
    )


def merge(
    turn: Turn, news: list[tuple[Outgoing, Situation]], link: Callable[[str], str]
) -> list[Outgoing]:
    """As few messages as a template has room for, oldest first."""
    bundles: dict[str | None, list[list[Outgoing]]] = {}
    room: dict[str | None, int] = {}
    for outgoing, situation in news:
        to, readers = outgoing.message.to, situation.languages
        size = max(len(slots.dated(slots.Reader(situation, r, link), turn.now)) for r in readers)
        if size > room.get(to, 0):
            bundles.setdefault(to, []).append([])
            room[to] = MERGED_CHARACTERS
        bundles[to][-1].append(outgoing)
        room[to] -= size
    return [_counted(turn, _as_one(turn, bundle)) for each in bundles.values() for bundle in each]


def _counted(turn: Turn, outgoing: Outgoing) -> Outgoing:
    person = turn.person(outgoing.message.to)
    if person and person.role is not Role.STAFF:
        box = _box(turn, person)
        turn.save(box.but(sent=box.sent + 1))
    return outgoing.but(let_through=turn.now, waited=None)


def _as_one(turn: Turn, bundle: list[Outgoing]) -> Outgoing:
    first = bundle[0]
    if len(bundle) == 1:
        return first
    pieces = [
        Piece(entry=o.what, slots=o.message.slots, about=o.about, at=o.waited or turn.now)
        for o in bundle
    ]
    then = WRITTEN[1:] if any(each.message.then for each in bundle) else ()
    message = first.message.but(entry=MERGED, slots=merged.packed(pieces), then=then)
    return first.but(id=turn.new_id(), effect=message, about=None)


def _never_waits(turn: Turn, outgoing: Outgoing, situation: Situation) -> bool:
    entry = situation.entry
    if outgoing.urgent or outgoing.message.answers or entry.at_once or entry.scheduled:
        return True
    if outgoing.due and outgoing.due > turn.now:
        return True  # it comes back here when it is due
    if outgoing.let_through and turn.now - outgoing.let_through < SAME_SENDING:
        return True
    heard = situation.handset and situation.handset.heard_at
    return not outgoing.waited and bool(heard and turn.now - heard < STILL_UP)


def _box(turn: Turn, person: Person) -> Outbox:
    id, today = f"{turn.chain}:{person.id}", turn.now.astimezone(person.zone).date()
    box = turn.get(Outbox, id) or Outbox(id=id, chain=turn.chain, person=person.id, day=today)
    return box if box.day == today else box.but(day=today, sent=0)


def _earliest(turn: Turn, box: Outbox, person: Person, outgoing: Outgoing) -> datetime:
    asks = outgoing.message.question is not None
    if box.sent < (MOST_IN_ALL if asks else MOST_NEWS):
        return person.up_at(turn.now)
    evening = datetime.combine(box.day, EVENING, person.zone)
    tomorrow = datetime.combine(box.day + timedelta(days=1), person.quiet.until, person.zone)
    return person.up_at(evening if turn.now < evening and not asks else tomorrow)


def _would_be_late(turn: Turn, outgoing: Outgoing, situation: Situation, until: datetime) -> bool:
    links = (turn.get(Grant, id) for id in situation.values("link"))
    ends = [outgoing.deadline, *(link.expires for link in links if link)]
    return any(end < until + TIME_TO_ACT for end in ends if end)


def _put_by(turn: Turn, box: Outbox, outgoing: Outgoing, until: datetime) -> None:
    question = turn.get(Question, outgoing.message.question)
    if question and question.due and not (outgoing.let_through or question.repeated):
        # Its time runs from when it is put, and no stray "yes" answers it before then.
        lasts = question.due - (question.asked_at if question.unsent else turn.now)
        due = min(until + lasts, outgoing.deadline or until + lasts)
        turn.save(question.but(unsent=True, asked_at=until, due=due))
    others = [each for each in box.waiting if each.effect != outgoing.effect or each.effect.asked]
    waits = outgoing.but(due=until, paced=False, waited=outgoing.waited or turn.now)
    _keep(turn, box, [*others, waits])
    turn.note("message_waits", entry=outgoing.what, to=box.person, until=until.isoformat())


def _keep(turn: Turn, box: Outbox, waiting: list[Outgoing]) -> None:
    opens = min((each.due for each in waiting if each.due), default=None)
    turn.save(box.but(waiting=tuple(waiting), opens=opens))
    if opens and opens != box.opens:
        turn.schedule(f"outbox:{box.person}", opens, OutboxOpened(person=box.person))


def _open(turn: Turn, event: OutboxOpened) -> None:
    box, person = turn.get(Outbox, f"{turn.chain}:{event.person}"), turn.person(event.person)
    if box and not (person and person.live):
        turn.remove(box)
    elif box:
        ready = [each for each in box.waiting if each.due and each.due <= turn.now]
        _keep(turn, box.but(opens=None), [each for each in box.waiting if each not in ready])
        turn.proposed += [each.but(due=None, let_through=None) for each in ready]


LANE = Lane(_open)
