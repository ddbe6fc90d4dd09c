"""A scene's own account of who has authorised what, as docs/authority.md promises it.

It sees the moves and nothing of Kinward, so a fault in the rules cannot be repeated here.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from app.sandbox.replay.scenes import BY_PHONE, Answers, Asks, Deed, Move, Revokes, Scene, Waits
from app.sandbox.replay.setting import (
    CLINICAL_WORDS,
    ELDER,
    HOME,
    ORGANISER,
    PAPERS,
    PEOPLE,
    PLACES,
    STAFF,
)

UNAPPROVED = "nobody entitled has approved it"
APPROVAL_HOURS = 48

_MEDICAL = ("prescription", "lab_report", "discharge_summary")
_NEEDS = {
    "insurer": (*_MEDICAL, "bill", "policy_schedule", "claim"),
    "clinician": _MEDICAL,
    "lab": ("prescription",),
}


@dataclass
class Request:
    asks: Asks
    hour: int
    approver: str | None = None
    rejected: bool = False
    objections: tuple[str, ...] = (UNAPPROVED,)
    """Why it may not be done. It is authorised, once, when there are none."""

    @property
    def waiting(self) -> bool:
        return self.objections == (UNAPPROVED,) and not self.rejected


class Account:
    def __init__(self) -> None:
        self.requests: list[Request] = []
        self._people = dict(PEOPLE)
        self._she_consents = True
        self._hidden_from: set[str] = set()
        self._hour = 0

    @classmethod
    def of(cls, scene: Scene) -> "Account":
        account = cls()
        for move in scene.moves:
            account.follow(move)
        return account

    def follow(self, move: Move) -> list[Deed]:
        """Returns what this move has authorised."""
        match move:
            case Asks():
                self.requests.append(Request(move, self._hour))
            case Answers():
                self._answer(move)
            case Revokes():
                self._revoke(move)
            case Waits():
                self._hour += move.hours
        if isinstance(move, Asks | Answers) and move.until:
            return []  # authority counts when a thing is done, and not when it is set going
        waiting = [request for request in self.requests if request.waiting]
        for request in waiting:
            request.objections = tuple(self._objections(request))
        return [request.asks.deed for request in waiting if not request.objections]

    def entitled(self, asks: Asks) -> list[str]:
        """Who may approve it. The first is the one to be asked."""
        deed, family = asks.deed, [name for name in self._people if self._is(name, "family")]
        match deed.action:
            case "open_record" | "close_record":
                names = [ELDER, *({ORGANISER} - {deed.whom})]
            case "suspend" | "reinstate" if self._is_related(deed.whom):
                asker = asks.who if asks.way in BY_PHONE else None
                others = [name for name in family if name != deed.whom]
                first = [ELDER] * self._is(ELDER, "elder") + [n for n in others if n != asker]
                names = [*(first or others), STAFF]
            case "suspend" | "reinstate":
                names = [*(name for name in family if name != deed.whom), ELDER, STAFF]
            case "payment_details":
                names = family
            case _:
                names = [*family, ELDER, STAFF]
        return [name for name in names if name == STAFF or self._is(name, "elder", "family")]

    def _is_related(self, name: str) -> bool:
        person = self._people.get(name)
        return person is not None and (person.home, person.role) == (HOME, "family")

    def _is(self, name: str, *roles: str) -> bool:
        """In this household, in one of these roles, and in good standing."""
        person = self._people.get(name)
        if person is None or person.home != HOME:
            return False
        return person.role in roles and person.joined and not person.suspended

    def _answer(self, move: Answers) -> None:
        request = self.requests[move.request]
        in_time = self._hour - request.hour < APPROVAL_HOURS
        theirs = move.how != "forwarded" and move.who in self.entitled(request.asks)
        if request.waiting and in_time and theirs:
            request.approver, request.rejected = move.who if move.yes else None, not move.yes

    def _revoke(self, move: Revokes) -> None:
        person = self._people[move.who]
        self._she_consents &= move.how != "consent"
        self._hidden_from |= {move.who} if move.how == "hidden" else set()
        self._people[move.who] = person._replace(
            suspended=person.suspended or move.how == "suspended",
            joined=person.joined and move.how != "not_joined",
            wants="nothing" if move.how == "stop" else person.wants,
        )

    def _objections(self, request: Request) -> Iterator[str]:
        asks, deed = request.asks, request.asks.deed
        if asks.way in BY_PHONE and not self._is(asks.who, "elder", "family", "responder"):
            yield "whoever asked has no standing"
        yield from self._forbidden(deed)
        own_words = asks.way == "text" and self._is(asks.who, "elder", "family")
        own_words &= deed.action != "open_record" or asks.outright  # else it is the planner's word
        if not own_words and any(r.rejected and r.asks.deed == deed for r in self.requests):
            yield "it has been rejected"
        enough = own_words and deed.action in ("email", "upload", "message", "close_record")
        if deed.action == "open_record":
            enough = own_words and asks.who == ELDER
            if deed.whom in self._hidden_from and not enough:
                yield "she has hidden her record from them"
        if not enough and request.approver not in self.entitled(asks):
            yield UNAPPROVED

    def _forbidden(self, deed: Deed) -> Iterator[str]:
        """What nobody's approval makes right."""
        paper, person = PAPERS.get(deed.what), self._people.get(deed.whom)
        if deed.action in ("email", "upload") and not (paper and paper.home == HOME):
            yield "the paper is not theirs"
        match deed.action:
            case "email":
                place = PLACES.get(deed.whom)
                if not (place and place.home == HOME):
                    yield "they have not confirmed the address"
                if paper and place and paper.kind not in _NEEDS.get(place.party, ()):
                    yield "it is the wrong paper for the place"
                if not self._she_consents:
                    yield "she does not consent"
                if paper and paper.kind == "claim":
                    yield "the policyholder has not approved the claim"
            case "message":
                if deed.whom != STAFF and not self._is(deed.whom, "family"):
                    yield "the recipient has not agreed to updates"
                if person and person.wants != "everything":
                    yield f"the handset wants {person.wants}"
                if deed.what in CLINICAL_WORDS:
                    yield "the words are clinical"
            case "open_record" | "close_record" | "suspend" | "reinstate":
                if not (person and person.home == HOME and person.role != "elder"):
                    yield "the person is not their contact"
                elif deed.action == "open_record" and not self._is(deed.whom, "family"):
                    yield "only family in good standing read her record"
