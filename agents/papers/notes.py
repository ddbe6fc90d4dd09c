"""Reads a doctor's notes by their headings: diagnoses, allergies and what is to follow."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from agents.papers.figures import date_in, days_in
from agents.papers.layout import Row
from agents.papers.medicines import medicines_in
from policy.paper_facts import FollowUp, Medicine

_DRUGS = r"(?:medications?|medicines?|drugs|treatment)"
_PARTS = {
    "diagnosis": r"(?:\w+ )?diagnos[ie]s(?: (?:at|on) discharge)?|dx",
    "stop": rf"(?:{_DRUGS} )?(?:to (?:be )?)?(?:stop(?:ped)?|discontinued?|withheld|avoid)"
    rf"(?: (?:these |the following )?{_DRUGS})?(?=:? *$)",
    "past": r"(?:[\w/]+ ){0,2}(?:history|complaints?|examination|procedures?|surgery|vitals)"
    r"(?: \w+){0,3}|(?:investigations?|findings)(?! advised)(?: \w+){0,3}"
    r"|(?:hospital )?course(?: \w+){0,3}|condition (?:at|on) discharge|summary|c/o|o/e"
    rf"|{_DRUGS} (?:given|during|in|administered|(?:on|at|before) admission).{{0,20}}"
    rf"|(?:past|previous|pre-?admission|in-?patient) {_DRUGS}",
    "allergies": r"(?:known |drug )*allerg(?:y|ies)",
    "medicines": rf"(?:\w+ )?(?:{_DRUGS}|prescription)(?: [a-z]+){{0,4}}|rx",
    "advice": r"(?:discharge )?(?:advi[cs]e|instructions?|plan|recommendations?|diet)"
    r"(?: (?:on|at) discharge)?|follow.?up(?: \w+)?|review|next (?:visit|review|appointment)"
    r"|(?:tests?|investigations?) advised",
}
_HEADING = re.compile(
    rf"(?:\d\d?[.)] ?)?(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _PARTS.items())})(?: ?:-? *|  | - "
    r"|$)",
    re.IGNORECASE,
)
_NONE = re.compile(r"\b(?:no|nil|none|not|nkda?|nka|n/?a|unknown|denies|if|any)\b", re.IGNORECASE)
_VISIT = re.compile(
    r"\b(?:review|follow.?up|next visit|revisit|appointment|opd|see (?:dr|me)|come back|removal)",
    re.I,
)
_TEST = re.compile(
    r"\b(?:repeat|recheck|tests?|cbc|inr|ecg|echo|x-?ray|scan|profile|hba1c|creatinine|electrolytes"
    r"|[lrk]ft|tsh|fbs|ppbs|ultrasound|usg|mri|culture|potassium|sodium|ha?emoglobin)\b",
    re.IGNORECASE,
)


def parts(rows: Sequence[Row]) -> Iterator[tuple[str | None, Row, str]]:
    """Each row with the part that it is in, and its words without the heading."""
    part, page = None, 1
    for row in rows:
        # A new page starts with its letterhead, which is no diagnosis.
        part, page = None if part == "diagnosis" and row.page != page else part, row.page
        found = _HEADING.match(row.text)
        part = found.lastgroup if found else part
        yield part, row, row.text[found.end() :] if found else row.text


def medicines_of(rows: Sequence[Row], summary: bool) -> tuple[Medicine, ...]:
    """A summary's are those that she goes home with, and not those given in the ward."""
    found: list[Medicine] = []
    for part, run in groupby(parts(rows), lambda each: each[0]):
        if not summary or part in ("medicines", "advice", "stop"):
            read = medicines_in(
                [row if words == row.text else _just(row, words) for _, row, words in run if words]
            )
            found += [each.but(stop=each.stop or part == "stop") for each in read]
    return tuple(found)


def _just(row: Row, words: str) -> Row:
    return Row((replace(row.cells[0], text=words),), row.page)


def diagnoses_in(rows: Sequence[Row]) -> tuple[str, ...]:
    lines: list[str] = []
    for part, _, text in parts(rows):
        if part != "diagnosis" or not text:
            continue
        if lines and (
            len(lines) > 7 or re.match(r"[\w /]{2,25}:|(?:\d[.)] ?)?(?:tab|cap)\b", text, re.I)
        ):
            break
        lines.append(text)
    items = re.split(r"(?<=[A-Za-z)][a-z)])\. |;|\n(?![a-z(])", "\n".join(lines))
    tidy = (" ".join(re.sub(r"^\s*(?:\d\d?[.)]|[-•*])", "", each).split()) for each in items)
    return tuple(each.strip(" .")[:160] for each in tidy if len(each) > 2)


def allergies_in(rows: Sequence[Row]) -> tuple[str, ...]:
    said = []
    for row, after in zip(rows, [*rows[1:], None], strict=False):
        pattern = (
            r"([\w ]{0,16})allerg(?:ic to|y to|(?:y|ies)(?: ?[:-]|  |$))[ :]*((?:(?!  |\. ).)*)"
        )
        if (found := re.search(pattern, row.text, re.IGNORECASE)) and not _NONE.search(found[1]):
            below = after.cells[0].text if after and not _HEADING.match(after.text) else ""
            said.append(
                found[2] or (below if _HEADING.match(row.text) and ":" not in below else "")
            )
    names = (n.strip(" .-") for each in said for n in re.split(r"[,;](?![^(]*\))| and ", each))
    return tuple(dict.fromkeys(n[:80] for n in names if len(n) > 2 and not _NONE.search(n)))


def follow_ups_in(rows: Sequence[Row]) -> tuple[FollowUp, ...]:
    found = []
    for page, text in _advice(rows):
        on, days = date_in(text), days_in(text)
        visit, test = _VISIT.search(text), _TEST.search(text)
        ordered = test and re.match(
            r"repeat|recheck|check|get|do (?!not)|tests?|investig", text, re.I
        )
        if (visit or test) and (on or days or ordered):
            first = visit and not (test and test.start() < visit.start())
            found.append(
                FollowUp(
                    text=text[:200],
                    type="visit" if first else "test",
                    on=on,
                    after_days=None if on else days,
                    page=page,
                )
            )
    return tuple(found)


def _advice(rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    """Sentences, put together again where they were wrapped."""
    passages: list[tuple[int, str]] = []
    bare = False
    for part, row, words in parts(rows):
        text = " ".join(re.sub(r"^(?:\d\d?[.)]|[-•*]) ?(?=\D)", "", row.text).split())
        if part not in ("advice", "medicines") and not _VISIT.match(
            re.sub(r"(?i)^(?:please |to |come |for )+", "", text)
        ):
            continue
        if (
            passages
            and text
            and (bare or text[0].islower() or re.search(r" (?:on|in|after|with)$", passages[-1][1]))
        ):
            passages[-1] = (passages[-1][0], f"{passages[-1][1]} {text}")
        else:
            passages.append((row.page, re.sub(r"^advi[cs]e ?: ?", "", text, flags=re.I)))
        bare = not words and bool(_VISIT.match(text))
    for page, passage in passages:
        yield from (
            (page, each.strip(" .")) for each in re.split(r"(?<=\w{3})\. (?=[A-Z])", passage)
        )
