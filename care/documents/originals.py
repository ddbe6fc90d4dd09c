"""An original opens only through a link that lasts a few minutes."""

from datetime import timedelta

from care.engine import grants
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Turn
from policy.grants import Grant
from policy.papers import Original

ORIGINALS = "originals"
"""The scope of a grant to some files. Its subject lists them."""
LASTS = timedelta(minutes=10)


class OriginalsRequested(Event):
    """The caller has checked `by`. Its result is the grant."""

    kind = "originals_requested"

    files: tuple[Original, ...]
    by: str | None = None


def files_of(grant: Grant) -> list[Original]:
    lines = (grant.subject or "").split("\n") if grant.scope == ORIGINALS else ()
    return [Original.model_validate_json(line) for line in lines]


def _issue(turn: Turn, event: OriginalsRequested) -> None:
    subject = "\n".join(file.model_dump_json() for file in event.files)
    turn.result = grants.issue(turn, ORIGINALS, LASTS, subject, turn.person(event.by))


LANE = Lane(_issue)
