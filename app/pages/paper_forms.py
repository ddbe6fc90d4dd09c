"""Turns the forms on a paper's page into events."""

from flask import abort
from pydantic import ValidationError
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import BadRequest

from care.documents.correcting import BillCorrected
from care.documents.filing import PaperPlaced
from care.documents.proposals import ProposalAnswered
from care.engine.events import Event
from care.engine.turn import Refused
from care.records.cover import Terms
from policy.bills import Debt
from policy.money import parse_rupees
from policy.paper_facts import Line
from policy.papers import Document

LABEL_CHARACTERS = 200

Form = MultiDict[str, str]


def event(form: Form, document: Document, debt: Debt | None, by: str | None) -> Event:
    match form.get("do"):
        case "place":
            return PaperPlaced(document=document.id, elder=form["elder"] or None, by=by)
        case "confirm" | "decline" as answer:
            chosen = tuple(form.getlist("item")) if answer == "confirm" else ()
            return ProposalAnswered(
                document=document.id,
                version=form["version"],
                chosen=chosen,
                limits=_limits(form),
                by=by,
            )
        case "correct" if debt and debt.bill.document == document.id:
            return BillCorrected(
                debt=debt.id,
                version=form.get("version", 0, type=int),
                by=by,
                total_paise=_paise(form["total"], "The total"),
                balance_paise=_paise(form["balance"], "The balance"),
                paid_paise=_paise(form["paid"] or "0", "Already paid"),
                insurer_paise=_paise(form["insurer"] or "0", "The insurer's share"),
                lines=_lines(form, debt.bill.lines),
            )
        case "cancel" if debt and debt.bill.document == document.id:
            nothing = dict.fromkeys(
                ("total_paise", "balance_paise", "paid_paise", "insurer_paise"), 0
            )
            version = form.get("version", 0, type=int)
            return BillCorrected(debt=debt.id, version=version, by=by, lines=(), **nothing)
        case "correct" | "cancel":
            raise Refused("A later bill has replaced this one. Please correct that one.")
    raise BadRequest("That is not something that can be done with this paper.")


def _paise(text: str, name: str) -> int:
    amount = text.strip()
    try:
        return -parse_rupees(amount[1:]) if amount.startswith("-") else parse_rupees(amount)
    except ValueError as error:
        abort(400, f"{name}: {error} Nothing was changed. Go back to put it right.")


def _limits(form: Form) -> Terms | None:
    if "room_paise" not in form:
        return None
    names = ("sum_insured_paise", "room_paise", "icu_paise", "deductible_paise")
    given = {name: _paise(form[name], "A limit") for name in names if form[name].strip()}
    try:
        return Terms.model_validate(given | {"co_pay_percent": form["co_pay_percent"] or 0})
    except ValidationError:
        abort(400, "No limit can be below nothing, and a co-pay is from 0 to 100.")


def _lines(form: Form, read: tuple[Line, ...]) -> tuple[Line, ...]:
    """A line whose amount is cleared is struck out. Those past the reading's are new."""
    lines = []
    rows = zip(form.getlist("label"), form.getlist("amount"), strict=False)
    for place, (words, amount) in enumerate(rows):
        if amount.strip():
            label = " ".join(words.split())[:LABEL_CHARACTERS] or "Unnamed"
            paise = _paise(amount, f"Line {place + 1}")
            was = read[place] if place < len(read) else Line(label=label, amount_paise=paise)
            rate = was.rate_paise if paise == was.amount_paise else None
            lines.append(was.but(label=label, amount_paise=paise, rate_paise=rate))
    return tuple(lines)
