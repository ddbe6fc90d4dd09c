"""How a lane keeps its matters up to date."""

from datetime import datetime

from care.engine.turn import Turn
from policy.matters import Matter


def track(
    turn: Turn,
    about: str,
    stands: str,
    *,
    elder: str,
    mover: str,
    due: datetime | None = None,
    page: str = "",
) -> None:
    """`about` is the id of the lane's own record, which has one matter at a time."""
    was = turn.get(Matter, about)
    since = was.since if was and was.stands == stands else turn.now
    now = Matter(
        id=about,
        chain=turn.chain,
        stands=stands,
        elder=elder,
        mover=mover,
        due=due,
        page=page,
        since=since,
    )
    if now != was:
        turn.save(now)


def close(turn: Turn, about: str) -> None:
    if matter := turn.get(Matter, about):
        turn.remove(matter)
