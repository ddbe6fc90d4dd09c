"""When a prescription's directions put a medicine, and when its supply may run low."""

import re
from datetime import date, timedelta
from typing import Literal

from care.records.medical import Course

Part = Literal["morning", "afternoon", "evening", "night"]
PARTS: tuple[Part, ...] = ("morning", "afternoon", "evening", "night")

SUPPLY = timedelta(days=30)
"""What is usually bought at a time of a medicine that has no end."""
NOTICE = timedelta(days=4)

_AMOUNT = r"(\d(?:\.\d|/\d)?|[½¼xo])"
_GRID = re.compile(
    rf"(?<![\w./-]){_AMOUNT} ?- ?{_AMOUNT} ?- ?{_AMOUNT}(?: ?- ?{_AMOUNT})?(?![\w/-])"
)
_NOT_DAILY = re.compile(
    r"\b(sos|prn|stat|if|when|as (needed|required)|weekly|monthly|fortnightly|alternate|every other"
    r"|(a|per|every) (week|month)|(mon|tues|wednes|thurs|fri|satur|sun)days?)\b"
)
_NAMED: dict[Part, str] = {
    "morning": r"mornings?|breakfast|mane|bbf|empty stomach",
    "afternoon": r"afternoon|noon|lunch",
    "evening": r"evenings?|[4-7] ?pm",
    "night": r"night|nightly|bedtime|bed time|dinner|nocte|hs|(8|9|10) ?pm",
}
_COUNTED: dict[str, tuple[Part, ...]] = {
    r"qid|qds|(four|4) times": PARTS,
    r"tds|tid|thrice|(three|3) times": ("morning", "afternoon", "night"),
    r"bd|bid|twice|(two|2) times": ("morning", "night"),
    r"od|once|daily": ("morning",),
}


def parts_of(directions: str | None) -> tuple[Part, ...]:
    """Nothing for a medicine that is not taken every day, or whose directions give no time."""
    text = (directions or "").casefold()
    if _NOT_DAILY.search(text):
        return ()
    if grid := _GRID.search(text):
        parts = PARTS if grid[4] else ("morning", "afternoon", "night")
        amounts = zip(parts, grid.groups(), strict=False)
        return tuple(part for part, amount in amounts if amount not in ("0", "x", "o"))
    text = text.replace(".", "")
    named = tuple(part for part, words in _NAMED.items() if re.search(rf"\b({words})\b", text))
    counted = next((p for words, p in _COUNTED.items() if re.search(rf"\b({words})\b", text)), ())
    return named if len(named) >= len(counted) else counted


def due_in(courses: list[Course], part: str) -> list[Course]:
    return [course for course in courses if part in parts_of(course.directions)]


def runs_low(course: Course, day: date) -> bool:
    """On one day in each month's supply. A short course is simply finished."""
    out = day + NOTICE
    if course.until and course.until < out:
        return False
    return out > course.prescribed and (out - course.prescribed).days % SUPPLY.days == 0
