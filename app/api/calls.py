"""One call: what its token can reach, and its act, done once for each idempotency key."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from app.api.errors import ApiError
from app.api.shapes import ID_CHARACTERS, Shown
from app.wiring import Kinward
from care.engine.events import Event
from care.engine.state import State
from care.engine.tokens import Token
from care.engine.turn import Turn
from ledger.records import Record

R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Shown)


class Answer(Record):
    """Written in the commit of the act that it answers. Its id stands for a token and a key."""

    kind = "api_answer"

    asked: str
    """A hash of the request."""
    body: str

    @property
    def live(self) -> bool:
        return False

    def keys(self) -> tuple[str, ...]:
        return (self.id,)  # so that two chains cannot both take one key


class Answered(Exception):
    """Another request with this key got there first."""


@dataclass(frozen=True)
class Call:
    kinward: Kinward
    token: Token
    key: str | None = None
    asked: str = ""

    @property
    def session(self) -> str:
        """Who acted, as a receipt names them."""
        return f"token {self.token.id}"

    def get(self, type: type[R], id: str) -> R:
        """Another household's record is no different from one that does not exist."""
        record = self.kinward.ledger.get(type, id) if len(id) <= ID_CHARACTERS else None
        if record is None or not self.token.reaches(record.chain):
            raise ApiError(404, f"There is no such {type.kind}.")
        return record

    def state(self, chain: str) -> State:
        return State.of(self.kinward.ledger.store, chain)

    def earlier(self) -> Answer | None:
        answer = self.kinward.ledger.get(Answer, self.key) if self.key else None
        if answer and answer.asked != self.asked:
            words = "That Idempotency-Key was used for another request."
            raise ApiError(409, words, "idempotency_key_reused")
        return answer

    def act(self, chain: str, event: Event, show: Callable[[Turn], S]) -> S:
        """Commit an event, a receipt that names the token, and the answer that `show` gives."""
        shown: list[S] = []

        def finish(turn: Turn) -> None:
            if self.earlier():
                raise Answered
            shown.append(show(turn))
            turn.note("api_called", token=self.token.id, name=self.token.name)
            if self.key:
                body = shown[-1].model_dump_json()
                turn.save(Answer(id=self.key, chain=chain, asked=self.asked, body=body))

        self.kinward.engine.submit(chain, event, finish)
        return shown[-1]
