"""Issuing and using grants."""

from datetime import timedelta

from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Refused, Turn
from ledger.store import Ref
from policy.grants import ID_LENGTH, Grant
from policy.people import Person


class GrantRequested(Event):
    """From the command line, whose user holds the keys anyway."""

    kind = "grant_requested"

    scope: str
    lasts: timedelta


class GrantUsed(Event):
    """Someone followed a link. The result is the grant that they now hold."""

    kind = "grant_used"

    grant: str
    trade_for: str | None = None
    """Use it up, in return for a grant of this scope."""
    lasts: timedelta = timedelta()

    def needs(self) -> tuple[Ref, ...]:
        return (Grant.named(self.grant),)


def issue(
    turn: Turn,
    scope: str,
    lasts: timedelta,
    subject: str | None = None,
    holder: Person | None = None,
) -> Grant:
    grant = Grant(
        id=turn.new_id(ID_LENGTH),
        chain=turn.chain,
        scope=scope,
        subject=subject,
        holder=holder and holder.id,
        address=holder and holder.phone,
        expires=turn.now + lasts,
    )
    turn.note("grant_issued", grant=grant.id, scope=scope, holder=grant.holder)
    return turn.save(grant)


def _request(turn: Turn, event: GrantRequested) -> None:
    turn.result = issue(turn, event.scope, event.lasts)


def _use(turn: Turn, event: GrantUsed) -> None:
    grant = turn.get(Grant, event.grant)
    if grant is None or not grant.good(turn.now):
        raise Refused("This link has expired, or has already been used.")
    if event.trade_for:
        turn.save(grant.but(revoked=True))
        grant = issue(turn, event.trade_for, event.lasts, grant.subject, turn.person(grant.holder))
    turn.result = grant


LANE = Lane(_request, _use)
