"""API tokens: grants that a program holds, each with its scopes and perhaps one household."""

from datetime import datetime, timedelta

from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.service import staff_chain
from care.engine.turn import Refused, Turn
from ledger.records import stamp
from ledger.store import Ref
from policy.grants import ID_LENGTH, Grant

TOKENS = "tokens"
CHAIN = staff_chain(TOKENS)


class Token(Grant):
    """Of its own kind, so that no link can pass for one. Its `subject` is its one household."""

    kind = "token"

    name: str
    scopes: tuple[str, ...]
    issued_at: datetime

    def lists(self) -> dict[str, str]:
        return {TOKENS: stamp(self.issued_at)}

    def reaches(self, chain: str) -> bool:
        return self.subject in (None, chain)


class TokenIssued(Event):
    """From the command line. No token can make another."""

    kind = "token_issued"

    name: str
    scopes: tuple[str, ...]
    household: str | None = None
    lasts: timedelta


class TokenRevoked(Event):
    kind = "token_revoked"

    token: str

    def needs(self) -> tuple[Ref, ...]:
        return (Token.named(self.token),)


def _issue(turn: Turn, event: TokenIssued) -> None:
    token = Token(
        id=turn.new_id(ID_LENGTH),
        chain=turn.chain,
        scope="api",
        subject=event.household,
        name=event.name,
        scopes=event.scopes,
        issued_at=turn.now,
        expires=turn.now + event.lasts,
    )
    turn.result = turn.save(token)


def _revoke(turn: Turn, event: TokenRevoked) -> None:
    if (token := turn.get(Token, event.token)) is None:
        raise Refused("There is no token with that id. `kinward token list` shows them.")
    turn.result = turn.save(token.but(revoked=True))


LANE = Lane(_issue, _revoke)
