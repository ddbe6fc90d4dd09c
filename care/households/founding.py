"""A new household, and the one-time code with which its first relative joins."""

from datetime import timedelta

from care.engine import grants
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.turn import Refused, Turn
from care.households import contacts
from policy.limits import NAME_CHARACTERS
from policy.people import Household

JOIN = "join"
"""The scope of a grant to join a household as family."""
JOIN_LASTS = timedelta(days=7)


class HouseholdFounded(Event):
    """On a new chain. Its result is the join grant. A taken name must be ruled out beforehand."""

    kind = "household_founded"

    name: str


class JoinLinkRequested(Event):
    """Its result is a new join grant. The one before stops working."""

    kind = "join_link_requested"


def _issue(turn: Turn, household: Household) -> None:
    turn.result = grant = grants.issue(turn, JOIN, JOIN_LASTS)
    turn.save(household.but(join_grant=grant.id))


def _found(turn: Turn, event: HouseholdFounded) -> None:
    name = contacts.name_in(event.name)
    if name is None:
        raise Refused(f"Give the household a name, of at most {NAME_CHARACTERS} characters.")
    if turn.get(Household, turn.chain):
        raise Refused("This household already exists.")
    _issue(turn, Household(id=turn.chain, chain=turn.chain, name=name))


def _renew(turn: Turn, event: JoinLinkRequested) -> None:
    household = turn.get(Household, turn.chain)
    if household is None:
        raise Refused("There is no such household.")
    _issue(turn, household)


LANE = Lane(_found, _renew)
