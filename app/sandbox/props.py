"""The papers that a script describes in place, with `paper: {bill: {...}}`."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError, validate_call

from app.sandbox import papers
from app.sandbox.script import ScriptError

_MAKERS: dict[str, Callable[..., bytes]] = {
    "bill": papers.bill,
    "prescription": papers.prescription,
    "lab_report": papers.lab_report,
    "discharge_summary": papers.discharge_summary,
    "death_summary": papers.death_summary,
    "policy_schedule": papers.policy_schedule,
    "letter": papers.letter,
    "referral": papers.referral,
    "ecg": papers.ecg,
    "greeting": papers.greeting,
    "pdf": papers.pdf,
}


def attachment(kind: str, values: dict[str, Any]) -> tuple[str, bytes]:
    if kind not in _MAKERS:
        raise ScriptError(f"A paper is one of: {', '.join(_MAKERS)}.")
    try:
        return "application/pdf", validate_call(_MAKERS[kind])(**values)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        raise ScriptError("\n".join([f"That {kind} cannot be made.", *faults])) from None
