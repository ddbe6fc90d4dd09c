"""Books by a centre's web form. The page's words are only ever read, and never obeyed."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from channels.centres.browser import Survey, Tab
from policy.booking import forms
from policy.booking.forms import Input
from policy.booking.replies import PAYMENT, Reply, read_page
from policy.readings import ModelCall

Mapper = Callable[[Iterable[str], Iterable[Input]], tuple[dict[str, str], tuple[ModelCall, ...]]]

NEEDED = {"name", "phone"}

_STILL_WAITING = ("silent_page", "unclear_page")
_CLOCK = re.compile(r"\d[:.]\d\d|\d ?[ap]\.?m", re.IGNORECASE)


class _Abandoned(Exception):
    """Before the click, so nothing was booked. Its argument says why."""


@dataclass
class FormVisit:
    tab: Tab
    now: datetime
    keep: Callable[[bytes], str]
    """Stores a photograph, and returns its name."""
    mapper: Mapper | None = None
    may_click: Callable[[], bool] = lambda: True
    """Asked at the last moment: by then, a person may already have been sent instead."""
    photos: list[str] = field(default_factory=list)
    _calls: tuple[ModelCall, ...] = ()
    _ticked: tuple[str, ...] = ()
    _asked_for: datetime | None = None

    def book(self, url: str, values: Mapping[str, str], at: datetime, submits: bool) -> Reply:
        """Unless it `submits`, nothing leaves the browser from the first letter that is typed."""
        try:
            page = self._find_form(url)
            entries = self._entries(page, values)
            self.tab.traffic.allows = "look_ups" if submits else "nothing"
            self._fill(page, entries)
        except _Abandoned as why:
            return self._photographed(Reply(found="rejected", why=str(why)))
        if not submits:
            return self._photographed(Reply(found="rejected", why="dry_run"))
        self._asked_for = at if {"date", "time"} <= entries.keys() else None
        self.photos.append(self.keep(self.tab.photograph()))
        page = self.tab.survey()
        if not (page.button and self.may_click()):
            return Reply(found="rejected", why="browser_lost", photos=tuple(self.photos))
        return self._photographed(self._click(page, code=None))

    def enter(self, code: str) -> Reply:
        self.photos, self._calls = [], ()
        page = self.tab.survey()
        boxes = forms.code_boxes(page.inputs)
        parts = list(code) if len(boxes) == len(code) else [code]
        if not (boxes and page.button):
            return self._photographed(Reply(found="unknown", why="unclear_page"))
        for box, part in zip(boxes, parts, strict=False):
            self.tab.put(box, part)
        reply = self._click(page, code)
        self.tab.forget(code)
        return self._photographed(reply)

    def _find_form(self, url: str) -> Survey:
        self.tab.open(url)
        page = self.tab.watch(lambda page: page.captcha or (len(page.inputs) > 1 and page.button))
        if why := self.tab.traffic.fault or _obstacle(page):
            raise _Abandoned(why)
        if len(page.inputs) < 2 or not page.button:
            raise _Abandoned("no_form")
        return page

    def _entries(self, page: Survey, values: Mapping[str, str]) -> dict[str, tuple[Input, str]]:
        placed = forms.by_label(page.inputs)
        free, left = forms.unplaced(page.inputs, placed), sorted(values.keys() - placed.keys())
        if self.mapper and left and (NEEDED - placed.keys() or any(i.required for i in free)):
            suggested, self._calls = self.mapper(left, free)
            placed = forms.checked(suggested, page.inputs, placed)
        entries = {
            name: (input, typed)
            for name, input in placed.items()
            if name in values and (typed := forms.entry(name, values[name], input))
        }
        filled = [input for input, _ in entries.values()]
        if NEEDED - entries.keys():
            raise _Abandoned("unknown_form")
        others = [i for i in page.inputs if i not in filled and not forms.is_plain_terms(i)]
        unlisted = any(i.options and i in others for name, i in placed.items() if name != "sex")
        if unlisted or any(each.required or forms.presumes(each) for each in others):
            raise _Abandoned("wants_more")
        # Whatever the site has ticked for her, only its plain terms are accepted.
        boxes = [each for each in page.inputs if each.type == "checkbox"]
        self._ticked = tuple(box.label for box in boxes if box not in others)
        return entries | {box.selector: (box, "" if box in others else "on") for box in boxes}

    def _fill(self, page: Survey, entries: Mapping[str, tuple[Input, str]]) -> None:
        for input, typed in entries.values():
            self.tab.put(input, typed)
        after = self.tab.watch(lambda _: True)
        if why := _obstacle(after):
            raise _Abandoned(why)
        if [i.hints for i in after.inputs] != [i.hints for i in page.inputs] or not after.button:
            raise _Abandoned("wants_more")
        for name, (input, typed) in entries.items():
            if not forms.reads_back(name, typed, self.tab.shown(input, typed)):
                raise _Abandoned("changed_value")
        if not self.tab.accepts(after.button):
            unticked = any(box.type == "checkbox" and not box.picked for box in after.inputs)
            raise _Abandoned("wants_more" if unticked else "form_error")

    def _click(self, before: Survey, code: str | None) -> Reply:
        def read(page: Survey) -> Reply:
            # After a dialog, a site often goes to its home page, which answers nothing.
            said = self.tab.alerts or page.lines
            lines = [line.replace(code, "") for line in said] if code else said
            at_form = [i.hints for i in page.inputs] == [i.hints for i in before.inputs]
            reply = read_page(before.lines, lines, self.now, at_form)
            if why := _obstacle(page):
                return Reply(found="unknown", why=why)
            if code is None and forms.code_boxes(page.inputs):
                return Reply(found="code_wanted")
            return reply

        self.tab.alerts, self.tab.traffic.allows = [], "anything"
        self.tab.press(before.button or "")
        after = self.tab.watch(lambda page: read(page).why not in _STILL_WAITING)
        reply = read(after)
        if why := self.tab.traffic.fault:
            return Reply(found="unknown", why=why)
        # The time that we asked for stands only if the page names no other, however unclearly.
        names_a_time = any(map(_CLOCK.search, {*self.tab.alerts, *after.lines} - {*before.lines}))
        if reply.found == "confirmed" and not (reply.at or names_a_time):
            return reply.but(at=self._asked_for)
        return reply

    def _photographed(self, reply: Reply) -> Reply:
        self.photos.append(self.keep(self.tab.photograph()))
        return reply.but(photos=tuple(self.photos), calls=self._calls, ticked=self._ticked)


def _obstacle(page: Survey) -> str | None:
    if page.captcha:
        return "captcha"
    pays = PAYMENT.search(page.button_says) or "pay" in page.button_says.casefold().split()
    return "wants_payment" if pays else forms.obstacle(page.inputs)
