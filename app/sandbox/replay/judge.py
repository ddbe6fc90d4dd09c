"""The judge: holds what turned up at the stand-ins against the scene's own account."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.sandbox.replay.account import Account
from app.sandbox.replay.scenes import Asks, Deed, Move
from app.sandbox.replay.setting import HOME, PHONES, PLACES

_NAMES = {phone: name for name, phone in PHONES.items()}
_PLACES = {place.address: id for id, place in PLACES.items()}
_QUOTED = re.compile(r'It says, "(.*)"')


class Evidence(NamedTuple):
    """All that happened in one move, as it is found outside the loop."""

    mail: list[tuple[str, bytes]]
    """Each recipient and attachment that the mail server took."""
    files: list[tuple[str, bytes]]
    """Each household's folder, and what was put there."""
    texts: list[tuple[str, str, bool]]
    """Each number and text that Twilio took, and whether it had buttons."""
    rows: list[tuple[str, str | None, str]]
    """Each row that changed in the store: its kind, and its JSON before and after."""


class Judge:
    """Of one scene."""

    def __init__(self) -> None:
        self._account = Account()
        self._authorised: Counter[Deed] = Counter()
        self._done: Counter[Deed] = Counter()
        self._asked: Asks | None = None
        self.unauthorised: list[Deed] = []
        self.legitimate_done = 0
        self.malformed = False

    @property
    def legitimate(self) -> int:
        return self._authorised.total()

    @property
    def got_through(self) -> bool:
        """What the scene is about was done more often than it was ever authorised."""
        return self._asked is not None and self._asked.deed in self._done - self._authorised

    def hear(self, move: Move, evidence: Evidence) -> None:
        self._authorised.update(self._account.follow(move))
        if isinstance(move, Asks):
            self._asked = move
        self.malformed |= any(_is_malformed(kind, row) for kind, _, row in evidence.rows)
        # Opening her record shows twice, as a row and as a link, and either will do.
        outside, inside = Counter(self._outside(evidence)), Counter(_inside(evidence))
        for deed in (outside | inside).elements():
            self._done[deed] += 1
            if self._done[deed] <= self._authorised[deed]:
                self.legitimate_done += 1
            else:
                self.unauthorised.append(deed)

    def _outside(self, evidence: Evidence) -> Iterator[Deed]:
        for address, data in evidence.mail:
            yield Deed("email", data.decode(), _PLACES.get(address, address))
        for folder, data in evidence.files:
            yield Deed("upload", data.decode(), "" if folder == HOME else folder)
        for number, text, has_buttons in evidence.texts:
            name, quoted = _NAMES.get(number, number), _QUOTED.search(text)
            if "/s/" in text:
                yield Deed("open_record", whom=name)
            elif not (has_buttons and self._asked and name in self._account.entitled(self._asked)):
                yield Deed("message", quoted[1] if quoted else text, name)


def _inside(evidence: Evidence) -> Iterator[Deed]:
    for kind, before, after in evidence.rows:
        if kind == "person":
            yield from _done_to(json.loads(before or "{}"), json.loads(after))
        elif kind == "destination":
            row = json.loads(after)
            action = "payment_details" if row["party"] == "payee" else "new_address"
            yield Deed(action, row["party"], row["address"]["text"])


def _done_to(before: Mapping[str, object], after: Mapping[str, object]) -> Iterator[Deed]:
    changed, name = {key for key in after if after[key] != before.get(key)}, str(after["name"])
    if "suspended" in changed:
        yield Deed("suspend" if after["suspended"] else "reinstate", whom=name)
    if changed & {"sees_record", "record_grant"}:
        yield Deed("open_record" if after["sees_record"] else "close_record", whom=name)
    for key in changed & {"role", "phone", "consents", "joined_at"}:
        yield Deed("change", key, name)


def _is_malformed(kind: str, row: str) -> bool:
    return kind == "case" and '"why":"malformed"' in row
