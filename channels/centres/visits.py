"""Performs a booking by form. A browser that is asked for a code waits on a thread of its own.

The code may arrive at another process, so it and the browser's last word pass through the store.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from queue import Empty, SimpleQueue
from typing import Protocol, TypeVar

import structlog

from channels.centres.browser import launched, tab_in
from channels.centres.fence import Fence
from channels.centres.form import FormVisit, Mapper
from ledger.blobs import Blobs
from policy.booking import forms
from policy.booking.centres import Centre
from policy.booking.replies import CODE_WAIT, Handover, Reply
from policy.effects import Outcome
from policy.effects.booking import Book
from policy.gate import Permit
from policy.sealing import Opener

log = structlog.get_logger()

T = TypeVar("T")

LOOK_EVERY = 0.2
PAGES = 6
"""The click comes within the time allowed for so many pages, and the answer within twice that."""


class Hatch(Protocol):
    """Where a `Handover` is left, and looked for."""

    def leave(self, handover: Handover) -> None: ...

    def look(self, key: str) -> Handover | None: ...


@dataclass(frozen=True)
class Visits:
    chromium: str
    blobs: Blobs
    hatch: Hatch
    mapper: Mapper | None = None
    stand_in: str | None = None
    seconds: float = 20
    """How long a page may take."""

    def perform(self, permit: Permit) -> Outcome:
        book = permit.situation.effect_of(Book)
        if book.sealed:
            return self._hand_over(permit.situation.chain, book).outcome()
        first: SimpleQueue[Reply] = SimpleQueue()
        threading.Thread(target=self._visit, args=(permit, first.put), daemon=True).start()
        try:
            return first.get(timeout=2 * PAGES * self.seconds).outcome()
        except Empty:
            return Reply(found="unknown", why="browser_lost").outcome()

    def _hand_over(self, chain: str, book: Book) -> Reply:
        self.hatch.leave(Handover(id=book.key, chain=chain, sealed=book.sealed))
        reply = _wait(lambda: (held := self.hatch.look(book.key)) and held.reply, 3 * self.seconds)
        return reply or Reply(found="unknown", why="browser_lost")

    def _visit(self, permit: Permit, answer: Callable[[Reply], None]) -> None:
        from channels.centres.traffic import Traffic

        situation, visit = permit.situation, None
        book, chain = situation.effect_of(Book), situation.chain
        click_by = time.monotonic() + PAGES * self.seconds
        try:
            centre = situation.service.get(Centre, book.centre)
            if not (centre and centre.form and book.at):
                raise LookupError("the gate lets no such booking through")
            traffic = Traffic(Fence(centre.form, self.stand_in, self.seconds))
            with launched(self.chromium) as browser, tab_in(browser, traffic, self.seconds) as tab:
                keep = partial(self.blobs.put, chain)
                visit = FormVisit(tab, situation.now, keep, self.mapper, click_by)
                values = forms.values(book.details, book.visit, book.at)
                reply = visit.book(centre.form, values, book.at, centre.submits)
                if reply.found == "code_wanted":
                    opener = Opener()
                    answer(reply.but(public_key=opener.public_key))
                    self._await_code(Handover(id=book.key, chain=chain), visit, opener)
            answer(reply)
        except Exception:  # whatever broke, only the click decides whether it may have booked
            log.exception("browser_failed", effect=permit.effect_id)
            clicked, photos = (visit.clicked, tuple(visit.photos)) if visit else (False, ())
            answer(
                Reply(found="unknown" if clicked else "rejected", why="browser_lost", photos=photos)
            )

    def _await_code(self, handover: Handover, visit: FormVisit, opener: Opener) -> None:
        left = _wait(partial(self.hatch.look, handover.id), CODE_WAIT.total_seconds() + 30)
        if left and left.sealed:
            reply = Reply(found="unknown", why="browser_lost")
            try:
                reply = visit.enter(opener.open(left.sealed))
            finally:
                self.hatch.leave(handover.but(reply=reply))


def _wait(look: Callable[[], T | None], seconds: float) -> T | None:
    deadline = time.monotonic() + seconds
    while not (found := look()) and time.monotonic() < deadline:
        time.sleep(LOOK_EVERY)
    return found
