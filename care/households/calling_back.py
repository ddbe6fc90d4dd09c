"""An elder with no WhatsApp asks staff for a copy or erasure. A key on our call confirms it."""

from datetime import timedelta

from care.engine import questions, tasks
from care.engine.effects import Undelivered
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.questions import Answered, QuestionExpired
from care.engine.turn import Turn
from care.households import circle, leaving
from care.households.circle import NotAllowed
from care.households.leaving import Wish
from policy.handsets import Channel
from policy.people import Person, Role

WAITS = timedelta(days=1)

_TOPIC = "leaving_by_phone"


class LeavingRequested(Event):
    """Staff have heard it from her. It does nothing but ring her."""

    kind = "leaving_requested"

    wish: Wish
    elder: str
    by: str


def _ring(turn: Turn, event: LeavingRequested) -> None:
    elder = circle.member(turn, event.elder)
    what = leaving.scope_of(turn.all(Person), elder, event.wish)
    if not (circle.is_staff(turn, event.by) and elder.role is Role.ELDER and what):
        raise NotAllowed("her_choice", "Only an elder who has joined can be rung to confirm this.")
    questions.ask(
        turn,
        elder,
        f"call_back_{what}",
        {"elder": elder.id},
        topic=_TOPIC,
        about=f"{_TOPIC}:{elder.id}",
        lasts=WAITS,
        by=(Channel.CALL,),
        held={"wish": event.wish, "what": what},
    )


def _hear_key(turn: Turn, event: Answered) -> None:
    if event.question.topic == _TOPIC:
        leaving.act_on(turn, event, turn.get(Person, event.question.message.to), by_hand=True)


def _hear_nothing(turn: Turn, event: Undelivered | QuestionExpired) -> bool:
    about = event.about if isinstance(event, Undelivered) else event.question.about
    topic, _, elder = (about or "").partition(":")
    if topic == _TOPIC:
        questions.withdraw(turn, about or "")
        note = "The call to confirm it got no answer, so nothing has been done."
        tasks.open_task(turn, "asks_about_data", elder, note=note)
    return topic == _TOPIC


LANE = Lane(_ring, _hear_key, _hear_nothing)
