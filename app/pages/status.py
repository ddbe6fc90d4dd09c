"""The status page: first what needs a person, then how the service is."""

from collections import Counter
from datetime import datetime
from functools import cache
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request
from werkzeug.wrappers import Response

from app.pages import session
from app.pages.words import Names, act_in_words, label, span, standing
from app.wiring import Kinward
from care.casework.cases import described
from care.casework.handover import CaseOrdered, Order
from care.emergency.record import OPEN_EMERGENCIES, Emergency, Ended
from care.engine.agenda import Queue, swept, waiting
from care.engine.approvals import ApprovalDecided
from care.engine.events import Event
from care.engine.service import Service
from care.engine.state import State
from care.engine.tasks import OPEN_TASKS, Task, TaskClosed
from care.engine.turn import Refused
from care.records.case import OPEN_CASES, Case
from ledger.records import through
from policy.approvals import OPEN_APPROVALS, Approval, staff_may_approve
from policy.handsets import Channel
from policy.templates import Template, drafts

SHOWN = 50
OUTCOMES = ("at_hospital", "safe_at_home", "false_alarm")


def blueprint(kinward: Kinward) -> Blueprint:
    routes = Blueprint("status", __name__)

    def act(chain: str, event: Event) -> Response:
        try:
            kinward.engine.submit(chain, event)
        except Refused as refusal:
            abort(409, str(refusal))
        return redirect("/", 303)

    @routes.get("/")
    def page() -> str:
        token = session.form_token(kinward, session.require_staff(kinward))
        return render_template("status.html", token=token, **_overview(kinward))

    @routes.post("/tasks/close")
    def close_task() -> Response:
        signed_in = session.require_staff(kinward)
        task = kinward.ledger.get(Task, request.form["task"]) or abort(404)
        return act(task.chain, TaskClosed(task=task.id, session=signed_in.id))

    @routes.post("/emergencies/end")
    def end_emergency() -> Response:
        signed_in = session.require_staff(kinward)
        emergency = kinward.ledger.get(Emergency, request.form["emergency"]) or abort(404)
        if request.form["outcome"] not in OUTCOMES:
            abort(400)
        ended = {"emergency": emergency.id, "outcome": request.form["outcome"]}
        return act(emergency.chain, Ended.model_validate(ended | {"session": signed_in.id}))

    @routes.post("/approvals/<any(approved, rejected):state>")
    def decide_approval(state: str) -> Response:
        signed_in = session.require_staff(kinward)
        approval = kinward.ledger.get(Approval, request.form["approval"]) or abort(404)
        # The form names the very request that was on show, which a later one cannot stand in for.
        decided = ApprovalDecided(
            approval=approval.id, outgoing=request.form["effect"], state=state, session=signed_in.id
        )
        return act(approval.chain, decided)

    @routes.post("/cases/<any(retry, recheck, reopen):order>")
    def order_case(order: Order) -> Response:
        signed_in = session.require_staff(kinward)
        case = kinward.ledger.get(Case, request.form["case"]) or abort(404)
        return act(case.chain, CaseOrdered(case=case.id, order=order, session=signed_in.id))

    return routes


def _overview(kinward: Kinward) -> dict[str, Any]:
    ledger, service, now = kinward.ledger, kinward.engine.service.current(), kinward.engine.clock()

    @cache
    def names(chain: str) -> Names:
        return Names(chain, State(ledger.store.live(chain)), service)

    emergencies = ledger.listed(Emergency, OPEN_EMERGENCIES, limit=SHOWN)
    tasks = ledger.listed(Task, OPEN_TASKS, limit=SHOWN)
    return {
        "emergencies": [_emergency(each, names(each.chain), now) for each in emergencies],
        "emergency_count": ledger.store.count(OPEN_EMERGENCIES),
        "tasks": [_task(each, names(each.chain), now) for each in tasks],
        "task_count": ledger.store.count(OPEN_TASKS),
        "approvals": [
            _approval(kinward, each, names(each.chain), now)
            for each in ledger.listed(Approval, OPEN_APPROVALS, limit=SHOWN)
        ],
        "cases": [
            {
                "case": each,
                "household": names(each.chain).household,
                "tried": [*map(described, each.steps)],
            }
            for each in ledger.listed(Case, OPEN_CASES, limit=SHOWN)
        ],
        "outcomes": {outcome: label("outcome", outcome).capitalize() for outcome in OUTCOMES},
        "queues": [_queue(kinward, queue, now) for queue in (Queue.URGENT, Queue.NORMAL)],
        "setup": _setup(kinward, service),
    }


def _emergency(emergency: Emergency, names: Names, now: datetime) -> dict[str, Any]:
    ladder = {
        "Alerted": names(*emergency.alerted) or "Nobody",
        "Rung": names(*emergency.rang),
        "Cannot go": names(*emergency.declined),
        "Hard to reach": names(*emergency.missed),
        "Next step": f"in {span(emergency.next_climb - now)}",
    }
    return {
        "id": emergency.id,
        "drill": emergency.drill,
        "taken": emergency.taken,
        "elders": names.elders,
        "household": names.household,
        "reasons": ", ".join(label("reason", reason) for reason in emergency.reasons),
        "age": span(now - emergency.opened_at),
        "facts": standing(emergency, names) | {name: who for name, who in ladder.items() if who},
    }


def _approval(kinward: Kinward, approval: Approval, names: Names, now: datetime) -> dict[str, Any]:
    asked, service = approval.effect.asked, kinward.engine.service.current()
    return {
        "approval": approval,
        "what": act_in_words(kinward, approval.chain, approval.effect),
        "household": names.household,
        "source": label("way_in", asked.source) if asked else "",
        "by": names(asked.by if asked else None) or "someone outside the household",
        "approver": names(approval.approver) or "Nobody on WhatsApp",
        "age": span(now - approval.asked_at),
        "expires": span(approval.expires - now),
        "ours": not service.staff or staff_may_approve(approval.effect),
    }


def _task(task: Task, names: Names, now: datetime) -> dict[str, Any]:
    return {
        "id": task.id,
        "urgent": task.urgent,
        "what": label("topic", task.topic),
        "person": names.person(task.subject),
        "household": names.household,
        "notes": task.notes,
        "owner": names(task.owner) or "Nobody: there are no staff and no family to ask",
        "deputy": names(task.deputy),
        "age": span(now - task.opened_at),
        "moves": span((task.due or now) - now),
    }


def _queue(kinward: Kinward, queue: Queue, now: datetime) -> dict[str, Any]:
    store = kinward.ledger.store
    oldest = [row.position.split()[0] for row in store.scan(waiting(queue), limit=1)]
    return {
        "name": queue.value.capitalize(),
        "waiting": store.count(waiting(queue)),
        "oldest": span(now - datetime.fromisoformat(oldest[0])) if oldest else "–",
        "due": store.count(swept(queue), upto=through(now)),
    }


def _setup(kinward: Kinward, service: Service) -> list[tuple[bool, str]]:
    """Each line, and whether it is in order."""
    held = (service.records.get(Template, draft.name) for draft in drafts())
    approved = Counter(bool(template and template.status == "approved") for template in held)
    checks = [
        (Channel.WHATSAPP in service.channels, "WhatsApp is set up.", "WhatsApp is not set up."),
        (
            Channel.CALL in service.channels,
            "SMS and calls are set up.",
            "SMS and calls are not set up, so nobody can be rung.",
        ),
        (
            not approved[False],
            "Every WhatsApp template is approved.",
            f"{approved[False]} WhatsApp templates are not approved. Run `kinward templates`.",
        ),
        (
            bool(kinward.settings.oncall_phone),
            "A phone is paged if the store goes down.",
            "Nobody is paged if the store goes down. Set KINWARD_ONCALL_PHONE.",
        ),
    ]
    staff = ", ".join(person.name for person in service.staff)
    duty = (
        f"On call, in order: {staff}."
        if staff
        else "There are no staff, so tasks go to the family."
    )
    return [*((ok, good if ok else bad) for ok, good, bad in checks), (True, duty)]
