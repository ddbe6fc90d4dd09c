"""Reads a doctor's notes by their headings: diagnoses, allergies and what is to follow."""

import re
from collections.abc import Iterator, Sequence

from agents.papers.figures import date_in, days_in
from agents.papers.layout import Row
from policy.paper_facts import FollowUp

_PARTS = {
    "diagnosis": r"(?:final |provisional |primary |secondary |principal |discharge |clinical )?"
    r"diagnos[ie]s(?: (?:at|on) discharge)?|dx",
    "medicines": r"(?:discharge |home )?(?:medications?|medicines|drugs|prescription)"
    r"(?: (?:on|at) discharge| advised| to (?:be )?continued?)?|rx"
    r"|treatment (?:advised|on discharge)",
    "advice": r"(?:discharge )?(?:advi[cs]e|instructions?|plan|recommendations?)"
    r"(?: (?:on|at) discharge)?"
    r"|follow.?up(?: \w+)?|review|next (?:visit|review|appointment)"
    r"|(?:tests?|investigations?) advised",
    "allergies": r"(?:known |drug )*allerg(?:y|ies)",
    "past": r"(?:[\w/]+ ){0,2}(?:history|complaints?|examination|investigations?|procedures?"
    r"|surgery|vitals"
    r"|findings)(?: \w+){0,3}|(?:hospital )?course(?: \w+){0,3}|(?:treatment|medications?) "
    r"(?:given|during|in).{0,20}"
    r"|condition (?:at|on) discharge|cause of death|summary|diet|c/o|o/e",
}
_HEADING = re.compile(
    rf"(?:\d\d?[.)] ?)?(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _PARTS.items())})(?: ?:-? *|  | - "
    r"|$)",
    re.IGNORECASE,
)
_NONE = re.compile(r"\b(?:no|nil|none|not|nkda?|nka|n/?a|unknown|denies|if|any)\b", re.IGNORECASE)
_VISIT = re.compile(
    r"\b(?:review|follow.?up|next visit|revisit|appointment|opd|see dr|come back|removal)", re.I
)
_TEST = re.compile(
    r"\b(?:repeat|recheck|tests?|cbc|inr|ecg|echo|x-?ray|scan|profile|hba1c|creatinine|electrolytes"
    r"|[lrk]ft|tsh|fbs|ppbs|ultrasound|usg|mri|culture|potassium|sodium|ha?emoglobin)\b",
    re.IGNORECASE,
)


def parts(rows: Sequence[Row]) -> Iterator[tuple[str | None, Row, str]]:
    """Each row with the part that it is in, and its words without the heading."""
    part = None
    for row in rows:
        found = _HEADING.match(row.text)
        part = found.lastgroup if found else part
        yield part, row, row.text[found.end() :] if found else row.text


def to_take(rows: Sequence[Row]) -> list[Row]:
    """What a summary sends her home with, and not what she was given in the ward."""
    return [row for part, row, _ in parts(rows) if part in ("medicines", "advice")]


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
        if part not in ("advice", "medicines") and not _VISIT.match(text):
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
