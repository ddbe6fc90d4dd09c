"""Households, their people, and consent."""

import secrets
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, PlainSerializer, SerializationInfo

from app.api import paging
from app.api.calls import Call
from app.api.errors import ApiError
from app.api.paging import Page, Paging
from app.api.routing import Routes
from app.api.shapes import Given, HouseholdId, Shown
from app.joining import join_link
from care.engine.events import Event
from care.engine.turn import Turn
from care.households import readiness
from care.households.consent import ConsentWithdrawn
from care.households.founding import HouseholdFounded, JoinLinkRequested
from care.households.members import NumberChanged, PersonAdded, PersonRemoved
from policy.grants import Grant
from policy.limits import NAME_CHARACTERS
from policy.people import HOUSEHOLDS, Household, Language, Person, Purpose, Role

routes = Routes("households")

PERSON = "/households/{household}/people/{person}"

Name = Annotated[str, Field(min_length=1, max_length=NAME_CHARACTERS, examples=["Meena"])]
Phone = Annotated[str, Field(pattern=r"^\+[1-9][0-9]{6,14}$", examples=["+919000000042"])]


def _render(grant: str, info: SerializationInfo) -> str:
    """Only on the way out, so that an answer which is kept for its key holds no code."""
    kinward = info.context
    return join_link(kinward, kinward.ledger.get(Grant, grant)) if kinward else grant


class NewHousehold(Given):
    name: Name


class HouseholdSummary(Shown):
    id: str
    name: str
    address: str | None
    timezone: str


class HouseholdDetail(HouseholdSummary):
    missing: list[str]
    """What it lacks before an emergency would go well, the gravest first."""


class JoinLink(Shown):
    household: HouseholdId
    link: Annotated[str, PlainSerializer(_render)]
    """Whoever follows it first may join as family."""
    expires: datetime


class Inbox(Shown):
    address: str


class NewPerson(Given):
    name: Name
    role: Literal["elder", "family", "responder"]
    phone: Phone | None = None
    """Only an elder can do without one."""
    languages: list[Language] = Field([Language.EN], min_length=1, max_length=len(Language))


class NewNumber(Given):
    phone: Phone


class Member(Shown):
    id: str
    household: HouseholdId
    name: str
    role: Role
    phone: str | None
    languages: list[Language]
    timezone: str
    joined_at: datetime | None
    """Null until they have agreed for themselves."""
    guardian: str | None
    suspended: bool
    reachable: bool
    removed: bool


class ConsentAnswer(Shown):
    purpose: Purpose
    given: bool
    at: datetime
    by: str | None
    """Her guardian, or whoever recorded a withdrawal. Null if it is the person's own word."""


class Consents(Shown):
    joined_at: datetime | None
    answers: list[ConsentAnswer]
    """A purpose that they have never been asked about is left out."""


class Withdrawal(Given):
    purposes: Annotated[list[Purpose], Field(min_length=1, max_length=50)] | Literal["all"]
    """With `all`, they leave."""


def _join_link(turn: Turn) -> JoinLink:
    return JoinLink.of(turn.result, link=turn.result.id)


def _consents(person: Person) -> Consents:
    answers = [{"purpose": purpose, **dict(each)} for purpose, each in person.consents.items()]
    return Consents.of(person, answers=answers)


def _change(call: Call, household: Household, event: Event) -> Member:
    return call.act(household.id, event, lambda turn: Member.of(turn.result))


@routes.get("/households", "households:read")
def list_households(call: Call, query: paging.Filter) -> Page[HouseholdSummary]:
    """List households, by name."""
    return paging.live(call, Household, HOUSEHOLDS, query, HouseholdSummary.of)


@routes.post("/households", "households:write", status=201)
def create_household(call: Call, body: NewHousehold) -> JoinLink:
    """Create an empty household, and get the link by which its organiser joins."""
    if call.token.subject:
        raise ApiError(403, "This token is limited to one household.")
    return call.act(secrets.token_hex(8), HouseholdFounded(name=body.name), _join_link)


@routes.get("/households/{household}", "households:read")
def get_household(call: Call, household: Household) -> HouseholdDetail:
    """Get a household, and what it still lacks."""
    return HouseholdDetail.of(household, missing=readiness.missing(call.state(household.id)))


@routes.post("/households/{household}/join-links", "households:write", status=201)
def renew_join_link(call: Call, household: Household) -> JoinLink:
    """Make a new join link. The one before stops working."""
    return call.act(household.id, JoinLinkRequested(), _join_link)


@routes.get("/households/{household}/inbox", "cases:write")
def get_inbox(call: Call, household: Household) -> Inbox:
    """Get the address at which an email opens a case."""
    if call.kinward.inboxes is None:
        raise ApiError(404, "Inbound email is not set up.")
    return Inbox(address=call.kinward.inboxes.address(household.id))


@routes.get("/households/{household}/people", "households:read")
def list_people(call: Call, household: Household, query: Paging) -> Page[Member]:
    """List a household's people, in the order in which they are called on."""
    people = call.state(household.id).all(Person)
    return paging.among(((f"{p.order:08} {p.id}", p) for p in people), query, Member.of)


@routes.post("/households/{household}/people", "households:write", status=201)
def add_person(call: Call, household: Household, body: NewPerson) -> Member:
    """Add someone. They are invited, and have no role until they agree. The elder is told."""
    added = PersonAdded.model_validate(dict(body) | {"by": call.session})
    return _change(call, household, added)


@routes.get(PERSON, "households:read")
def get_person(call: Call, household: Household, person: Person) -> Member:
    """Get a person."""
    return Member.of(person)


@routes.delete(PERSON, "households:write")
def remove_person(call: Call, household: Household, person: Person) -> Member:
    """Remove a relative or a responder."""
    if person.role is Role.ELDER:
        raise ApiError(403, "No token can remove an elder, since her record would go with her.")
    return _change(call, household, PersonRemoved(person=person.id, by=call.session))


@routes.post(f"{PERSON}/number", "households:write")
def change_number(call: Call, household: Household, person: Person, body: NewNumber) -> Member:
    """Ask to change a number. Someone who has joined keeps theirs until both phones agree."""
    if person.role is Role.ELDER and (person.joined_at or person.own_word == "yes"):
        raise ApiError(403, "No token can change the number of an elder who has joined.")
    changed = NumberChanged(person=person.id, phone=body.phone, by=call.session)
    return _change(call, household, changed)


@routes.get(f"{PERSON}/consent", "households:read")
def get_consent(call: Call, household: Household, person: Person) -> Consents:
    """Get what someone has agreed to, and refused."""
    return _consents(person)


@routes.post(f"{PERSON}/consent/withdraw", "consent:withdraw")
def withdraw_consent(
    call: Call, household: Household, person: Person, body: Withdrawal
) -> Consents:
    """Record that someone has withdrawn consent. No call can give it, or give it back."""
    purposes = () if body.purposes == "all" else tuple(body.purposes)
    withdrawn = ConsentWithdrawn(person=person.id, purposes=purposes, by=call.session)
    return call.act(household.id, withdrawn, lambda turn: _consents(turn.result))
