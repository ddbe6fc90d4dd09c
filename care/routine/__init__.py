"""The ordinary days: messages that hold no danger."""

from care.engine import tasks
from care.engine.events import MessageReceived
from care.engine.lane import Lane
from care.engine.turn import Turn
from policy.people import Role


def _hear(turn: Turn, event: MessageReceived) -> None:
    speaker = turn.speakers(event.sender)[0]
    if event.late:
        return
    if speaker.role is Role.ELDER and "?" not in event.text:
        turn.note("checked_in", elder=speaker.id)
        turn.send(event.sender, "check_in_noted")
    else:
        tasks.open_task(turn, "question", speaker.id, note=event.text)
        turn.send(event.sender, "passed_on")


LANE = Lane(_hear)
