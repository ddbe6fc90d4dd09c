"""Finds the question that a button, a key, a number or words answer, and ends it."""

from datetime import datetime, timedelta

from care.engine.effects import Undelivered
from care.engine.events import KeyPressed, MessageReceived
from care.engine.lane import Lane
from care.engine.questions import (
    ACCOUNT,
    BY_VOICE,
    FREE_TEXT,
    QUESTIONS_TOO,
    Answered,
    AnsweredLate,
    Question,
    QuestionDue,
    QuestionExpired,
    close,
    open_for,
)
from care.engine.turn import Turn
from policy import phrases
from policy.handsets import Sender
from policy.redflags import Level, screen

FOCUS = timedelta(minutes=10)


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


def _answer(turn: Turn, question: Question, sender: Sender, *options: str, text: str = "") -> None:
    if not question.live:
        turn.tell(AnsweredLate(question=question, sender=sender, option=options[0]))
        return
    close(turn, question)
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
    asked = [each for each in open_for(turn, event.sender.address) if not each.unsent]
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
        close(turn, question)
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
        close(turn, question)
        turn.tell(QuestionExpired(question=question))


LANE = Lane(_hear_button, _hear_text, _hear_key, _hear_refusal, _expire)
