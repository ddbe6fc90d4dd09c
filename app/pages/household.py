"""One household's page, for its own people and for staff. Each sees what their role allows."""

from typing import Any, get_args

from flask import Blueprint, abort, g, redirect, render_template, request
from werkzeug.wrappers import Response

from app.pages import brief, history
from app.pages.routine import tasks_of
from app.pages.session import Sessions
from app.pages.viewer import Rights
from app.pages.words import Names, missing, standing, under_way
from app.wiring import Kinward
from care.emergency.record import Emergency
from care.records.case import Case, cases_of
from care.routine.check_ins import CheckIn, check_ins
from care.staff.corrections import FactStruck, Heading
from care.staff.looks import Look, RecordRead, looks_at
from ledger.store import END
from policy.people import Household

LATEST, PAGE = 5, 50

HISTORIES: dict[str, tuple[Any, Any, str]] = {
    "cases": (Case, cases_of, "follows"),
    "check-ins": (CheckIn, check_ins, "words"),
    "looks": (Look, looks_at, "follows"),
}
"""Each one's type, its list, and the right that it needs."""


def blueprint(kinward: Kinward, sessions: Sessions) -> Blueprint:
    routes, ledger = Blueprint("household", __name__), kinward.ledger

    def enter(chain: str, right: str | None = None) -> tuple[Rights, Names]:
        rights = sessions.within(chain, right)
        if ledger.get(Household, chain) is None:
            abort(404, "There is no such household.")
        return rights, Names.of(kinward, chain)

    def past(name: str, chain: str, rights: Rights, names: Names, size: int) -> history.Page[Any]:
        type, listed, _ = HISTORIES[name]
        now, upto = kinward.engine.clock(), request.args.get("upto") or END
        page = history.newest(ledger, type, listed(chain), size, now, upto)
        hidden = {e.id for e in names.elders} - {e.id for e in rights.elders(names)}
        theirs = [r for r in page.records if type is not CheckIn or not hidden >= {*r.speakers}]
        return page._replace(records=theirs)

    @routes.get("/households/<chain>")
    def home(chain: str) -> str:
        rights, names = enter(chain)
        allowed = [name for name, (*_, right) in HISTORIES.items() if getattr(rights, right)]
        others = (ledger.get(Household, each) for each in g.viewer.at_home if each != chain)
        now = kinward.engine.clock()
        return render_template(
            "household.html",
            rights=rights,
            names=names,
            household=names.household,
            others=[each for each in others if each],
            emergencies=[(each, standing(each, names)) for each in names.state.all(Emergency)],
            ended=history.ended_lately(ledger, chain, now) if rights.follows else [],
            matters=under_way(kinward, names.state) if rights.follows else [],
            tasks=tasks_of(names, rights),
            missing=missing(names) if rights.runs else None,
            histories={name: past(name, chain, rights, names, LATEST) for name in allowed},
        )

    @routes.get("/households/<chain>/<any(cases, 'check-ins', looks):name>")
    def older(chain: str, name: str) -> str:
        rights, names = enter(chain, HISTORIES[name][2])
        return render_template(
            "history.html",
            names=names,
            household=names.household,
            histories={name: past(name, chain, rights, names, PAGE)},
        )

    @routes.get("/households/<chain>/record")
    def record(chain: str) -> str:
        rights, names = enter(chain, "record")
        kinward.engine.submit(chain, RecordRead(what="record", by=rights.by))
        shown = brief.records(names, rights.elders(names), g.viewer.zone)
        may_strike = g.viewer.everywhere is not None
        return render_template(
            "record.html", household=names.household, may_strike=may_strike, **shown
        )

    @routes.post("/households/<chain>/record/strike")
    def strike(chain: str) -> Response:
        by = sessions.staff().by
        enter(chain)
        entry = {name: request.form[name] for name in ("elder", "heading", "text")}
        if entry["heading"] not in get_args(Heading):
            abort(400)
        kinward.engine.submit(chain, FactStruck.model_validate(entry | {"by": by}))
        return redirect(f"/households/{chain}/record", 303)

    return routes
