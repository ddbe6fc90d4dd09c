"""Whether a lab report can be the one that an order asked for."""

import re
from collections.abc import Iterable

_PANELS = (
    r"cb[cp]|blood count|ha?emogram|ha?emoglobin(?! ?a1c)|hb|platelets?|wbc|leu[ck]ocytes?",
    r"(?:hb ?)?a1c|glyc(?:osyl)?ated",
    r"sugar|glucose|[fr]bs|ppbs",
    r"lipids?|cholesterol|triglycerides?|[hl]dl",
    r"lft|liver|bilirubin|sg[op]t|alt|ast",
    r"[kr]ft|kidney|renal|creatinine|urea|egfr",
    r"tft|thyroid|tsh|t[34]",
    r"electrolytes?|sodium|potassium",
    r"inr|prothrombin|pt",
    r"urine",
    r"culture",
)


def _panels(text: str) -> set[str]:
    plain = re.sub(r"\W+", " ", text.casefold())
    return {panel for panel in _PANELS if re.search(rf"\b(?:{panel})\b", plain)}


def looks_different(ordered: str, reported: Iterable[str]) -> bool:
    """Only if the order is of a kind that is known here, and the report shows nothing of it."""
    wanted = _panels(ordered)
    return bool(wanted) and not wanted & _panels(" , ".join(reported))
