"""Questions: options put to one person, answered once, by a button, a key, a number or words."""

from datetime import datetime, timedelta
from typing import Any

from care.engine.agenda import Due, pressing
from care.engine.effects import Undelivered
from care.engine.events import Event, Inbound, KeyPressed, MessageReceived
from care.engine.lane import Lane
from care.engine.turn import WRITTEN, Slots, Turn
from ledger.records import stamp
from policy import phrases
from policy.catalogue import catalogue
from policy.effects import Message
from policy.handsets import Channel, Sender
from policy.people import Person
from policy.redflags import Level, screen

FOCUS = timedelta(minutes=10)
SETTLING = timedelta(seconds=45)
FREE_TEXT = "free_text"
"""As an accepted option, it takes whatever the person writes."""
QUESTIONS_TOO = "questions_too"
"""With `FREE_TEXT`, it takes words that end in a question mark as well."""
ACCOUNT = "account"
"""It takes a whole message: a long one, a pin, a contact card, or one that sounds like danger.

The lane that asks must hand a red flag on.
"""
BY_VOICE = "by_voice"
"""A clear voice note can answer it."""


def asked_of(address: str) -> str:
    """The list of a handset's open questions, in any household."""
    return f"asked:{address}"


class Question(Due):
    """Open while it has a `due`, which is when it expires."""

    kind = "question"

    topic: str
    about: str
    address: str
    message: Message
    """Exactly what was asked. Other content is another question."""
    options: tuple[str, ...]
    """On offer, in order from 1."""
    also: tuple[str, ...] = ()
    """Not shown, but understood in words."""
    names: dict[str, str] = {}  # noqa: RUF012
    """What to call options that are not the catalogue's, such as people. Blank if it is."""
    held: dict[str, Any] | None = None
    """Whatever waits for the answer."""
    asked_at: datetime
    focus_until: datetime | None = None
    """It was just asked again by itself, so a bare answer is its own."""
    displaced: tuple[str, ...] = ()
    """What the numbers meant a moment before it was asked. They may still be reading that."""
    overtaken: bool = False
    """The conversation has moved on since it was asked."""
    aside: bool = False
    """It needs no answer, so it makes way for any later or urgent question."""

    @property
    def live(self) -> bool:
        return self.due is not None

    def lists(self) -> dict[str, str]:
        names = [asked_of(self.address), *([pressing(self.chain)] if self.urgent else [])]
        return super().lists() | dict.fromkeys(names if self.live else (), stamp(self.asked_at))

    def event(self) -> Event:
        return QuestionDue(question=self.id)

    def stated(self, text: str) -> list[str]:
        """The options that the text names in words."""
        ways = {
            option: frozenset({phrases.gist(self.names[option])})
            if self.names.get(option)
            else phrases.ways_to_say(option)
            for option in (*self.options, *self.also)
            if option not in (FREE_TEXT, QUESTIONS_TOO, ACCOUNT, BY_VOICE)
        }
        named = phrases.named(text, ways)
        if ACCOUNT not in self.also and not self.weighty:
            return named
        # "None, except penicillin" is not "none", and "Approve, once I check" is no approval.
        parts = phrases.clauses(text)
        whole = all(
            phrases.bare(p) or phrases.is_filler(p) or phrases.named(p, ways) for p in parts
        )
        return named if whole and len(named) == 1 else []

    def picked(self, bare: str) -> str | None:
        """The option that a number, or a plain yes or no, stands for."""
        if bare.isdigit():
            return self.options[int(bare) - 1] if 0 < int(bare) <= len(self.options) else None
        if bare == "yes" and (named := catalogue().entries[self.message.entry].yes_is):
            return named
        known = catalogue().options
        meant = [name for name in self.options if name in known and known[name].means == bare]
        return meant[0] if len(meant) == 1 else None

    @property
    def weighty(self) -> bool:
        return catalogue().entries[self.message.entry].weighty

    def in_doubt(self, bare: str, now: datetime) -> bool:
        """Whether a bare answer may be meant for something else."""
        if self.weighty and self.overtaken:
            return True
        was = self.displaced[int(bare) - 1 : int(bare)] if bare.isdigit() else ()
        return was not in ((), (self.picked(bare),)) and now - self.asked_at < SETTLING


class QuestionDue(Event):
    kind = "question_due"

    question: str


class _Ended(Event):
    question: Question

    def facts(self) -> dict[str, Any]:
        facts = self.model_dump(mode="json", exclude={"question", "message"}, exclude_defaults=True)
        asked = self.question
        return facts | {"question": asked.id, "topic": asked.topic, "person": asked.message.to}


class Answered(_Ended, Inbound):
    kind = "answered"

    option: str
    text: str = ""
    message: MessageReceived | None = None
    """If the question takes an account."""


class AnsweredLate(_Ended, Inbound):
    """An old button or key. It changes nothing unless a lane claims it."""

    kind = "answered_late"

    option: str


class QuestionExpired(_Ended):
    kind = "question_expired"


def ask(
    turn: Turn,
    to: Person | Sender,
    entry: str,
    slots: Slots | None = None,
    *,
    topic: str,
    about: str,
    lasts: timedelta,
    by: tuple[Channel, ...] | None = None,
    ring: bool = False,
    aside: bool = False,
    also: tuple[str, ...] = (),
    names: dict[str, str] | None = None,
    held: dict[str, Any] | None = None,
) -> None:
    """Ask, in place of whatever that handset was last asked about the same thing.

    With `ring`, it is written and asked on a call at the same time.
    """
    message = turn.message(to, entry, slots, WRITTEN if ring else by)
    known = catalogue().entries[entry]
    address = (to.phone if isinstance(to, Person) else to.address) or ""
    id, displaced = None, ("",) * len(known.options) if turn.line and to != turn.line else ()
    for earlier in open_for(turn, address):
        if earlier.about != about:
            turn.save(earlier.but(focus_until=None, overtaken=True))
        elif (earlier.message.entry, earlier.message.slots) == (entry, message.slots):
            id = earlier.id
        else:
            displaced = earlier.options
            _close(turn, earlier)
    message = message.but(question=id or turn.new_id())
    question = Question(
        id=message.question or "",
        chain=turn.chain,
        due=turn.now + lasts,
        urgent=known.urgent,
        topic=topic,
        about=about,
        address=address,
        message=message,
        options=tuple(names or known.options),
        also=also,
        names=names or {},
        held=held,
        asked_at=turn.now,
        displaced=displaced,
        aside=aside,
    )
    turn.save(question)
    turn.propose(message, about)
    if ring:
        turn.propose(message.but(channel=Channel.CALL, then=()), about)


def open_for(turn: Turn, address: str) -> list[Question]:
    return [question for question in turn.all(Question) if question.address == address]


def withdraw(turn: Turn, about: str, address: str | None = None) -> None:
    for question in turn.all(Question):
        if question.about == about and address in (None, question.address):
            _close(turn, question)


def could_answer(message: MessageReceived, asked: list[Question], now: datetime) -> list[Question]:
    """The questions that a message could be an answer to, the most pressing first."""
    text = _said(message)
    if text != message.text:
        asked = [q for q in asked if BY_VOICE in q.also and q.asked_at <= message.sender.at]
    if phrases.bare(text):
        found = [question for question in asked if question.options]
        rivals = found + [question for question in asked if question.urgent]
        found = [question for question in found if not _makes_way(question, rivals)]
    else:
        found = [question for question in asked if question.stated(text)]
        found = [question for question in found if not _makes_way(question, found)]
    if not found:
        found = _taking_account(message, asked)
    if not found and _is_statement(message):
        wanted = QUESTIONS_TOO if "?" in message.text else FREE_TEXT
        found = [question for question in asked if wanted in question.also]
    found.sort(key=lambda question: (question.urgent, question.asked_at), reverse=True)
    latest = max((question.asked_at for question in found), default=now)
    in_focus = [q for q in found if q.focus_until and q.focus_until > now and q.asked_at == latest]
    return in_focus[:1] or found


def _said(message: MessageReceived) -> str:
    """What was typed or, failing that, a clear voice note that no reader finds danger in."""
    calm = message.reading and message.reading.verdict.level is Level.ROUTINE
    return message.text or (message.own_words if calm else "")


def _makes_way(question: Question, others: list[Question]) -> bool:
    return question.aside and any(q.urgent or q.asked_at > question.asked_at for q in others)


def _taking_account(message: MessageReceived, asked: list[Question]) -> list[Question]:
    """The latest question that takes any words, if it takes a whole message and came first."""
    open_ended = [q for q in asked if ACCOUNT in q.also or FREE_TEXT in q.also]
    latest = max(open_ended, key=lambda question: question.asked_at, default=None)
    if latest is None or ACCOUNT not in latest.also or any(q.urgent for q in asked):
        return []
    text = message.own_words if not message.spoken else ""
    words = "?" not in text and not phrases.is_set_phrase(text)
    fits = message.has_card or message.pin or words
    return [latest] if fits and latest.asked_at <= message.sender.at else []


def _is_statement(message: MessageReceived) -> bool:
    text = message.text
    plain = len(text) <= phrases.LONGEST and not phrases.bare(text)
    return plain and not phrases.is_filler(text) and message.verdict.level is Level.ROUTINE


def _close(turn: Turn, question: Question) -> None:
    turn.save(question.but(due=None, held=None))


def _answer(turn: Turn, question: Question, sender: Sender, *options: str, text: str = "") -> None:
    if not question.live:
        turn.tell(AnsweredLate(question=question, sender=sender, option=options[0]))
        return
    _close(turn, question)
    for option in options:
        turn.tell(Answered(question=question, sender=sender, option=option, text=text))


def _ask_again(turn: Turn, question: Question, sender: Sender) -> None:
    turn.save(
        question.but(displaced=(), overtaken=False, asked_at=turn.now, focus_until=turn.now + FOCUS)
    )
    again = turn.message(sender, question.message.entry, question.message.slots)
    turn.propose(again.but(to=question.message.to, question=question.id), question.about)


def _hear_button(turn: Turn, event: MessageReceived) -> bool:
    if not event.button:
        return False
    id, _, option = event.button.partition(":")
    question = turn.get(Question, id)
    if question and question.address == event.sender.address and option in question.options:
        _answer(turn, question, event.sender, option)
        return True
    if event.verdict.level is not Level.ROUTINE:
        return False
    turn.send(event.sender, "question_closed")
    return True


def _hear_text(turn: Turn, event: MessageReceived) -> bool:
    # A transcript is what we heard, which is too little unless the question says otherwise.
    text = _said(event)
    heard = text != event.text
    if (event.late and not heard) or event.button or event.forwarded or event.has_card:
        return False
    asked = open_for(turn, event.sender.address)
    found = could_answer(event, asked, turn.now)
    for other in (each for each in asked if each.weighty and each not in found[:1]):
        turn.save(other.but(overtaken=True))
    if not found:
        return False
    question, bare = found[0], phrases.bare(text)
    if bare and question.options:
        picked = None if question.in_doubt(bare, turn.now) else question.picked(bare)
        options = [picked] if picked else []
    elif not (options := question.stated(text)) and ACCOUNT in question.also:
        _close(turn, question)
        turn.tell(Answered(question=question, sender=event.sender, option=ACCOUNT, message=event))
        return True
    else:
        options = options or [FREE_TEXT]
    if (
        heard
        and len(options) < len(phrases.clauses(text))
        and screen(text).level is not Level.ROUTINE
    ):
        return False
    if heard:
        turn.note("answer_heard", question=question.id, message=event.id, transcript=text)
    if options and len(found) == 1 and not event.in_doubt:
        _answer(turn, question, event.sender, *options, text=event.text * (FREE_TEXT in options))
    else:
        turn.send(event.sender, "answer_unclear")
        _ask_again(turn, question, event.sender)
    if event.late:
        return False  # whoever was waiting for its reading must have it too
    # Whatever else the message says may be a red flag.
    return event.verdict.level is Level.ROUTINE or len(options) >= len(phrases.clauses(event.text))


def _hear_key(turn: Turn, event: KeyPressed) -> None:
    question = turn.get(Question, event.question)
    if question is None or question.address != event.sender.address:
        return
    if event.key.isdigit() and (option := question.picked(event.key)):
        _answer(turn, question, event.sender, option)
    elif question.live:
        _ask_again(turn, question, event.sender)


def _hear_refusal(turn: Turn, event: Undelivered) -> None:
    """A question that may not be put to someone is not theirs to answer."""
    for question in turn.all(Question) if event.cause == "refused" else ():
        if (question.about, question.message.to, question.message.entry) == (
            event.about,
            event.to,
            event.entry,
        ):
            # It expires at once, so that whoever was waiting for it hears.
            _expire(turn, QuestionDue(question=question.id))


def _expire(turn: Turn, event: QuestionDue) -> None:
    if question := turn.get(Question, event.question):
        _close(turn, question)
        turn.tell(QuestionExpired(question=question))


LANE = Lane(_hear_button, _hear_text, _hear_key, _hear_refusal, _expire)
