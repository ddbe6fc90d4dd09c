"""`/s/<code>`. Fetching it, as a link preview does, shows nothing and uses nothing up."""

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from app.pages import (
    account,
    appointments,
    bedside,
    brief,
    cases,
    insurance,
    leaving,
    papers,
    routine,
)
from app.pages.money import link as upi_page
from app.pages.session import Sessions
from app.pages.words import GONE
from app.wiring import Kinward
from care.documents.accounting import ACCOUNT
from care.documents.telling import PAPER
from care.emergency.alerts import BRIEF
from care.engine.enacting import RECORD
from care.engine.grants import GrantUsed
from care.engine.turn import Refused
from care.households.leaving import EXPORT
from care.money import upi
from care.staff.looks import CASE, RecordRead, Seen
from care.staff.signing_in import SIGN_IN, LinkTraded
from policy.grants import FAMILY_SIGN_IN, Grant
from policy.insurance import SCOPE

PAGES = {
    SCOPE: ("insurance.html", insurance.by_link),
    BRIEF: ("brief.html", brief.brief),
    RECORD: ("record.html", brief.record),
    upi.SCOPE: ("money_link.html", upi_page.by_link),
    CASE: ("case.html", cases.by_link),
    ACCOUNT: ("account.html", account.by_link),
    **appointments.BY_LINK,
    **routine.BY_LINK,
    PAPER: ("paper.html", papers.by_link),
}


def blueprint(kinward: Kinward, sessions: Sessions) -> Blueprint:
    routes, submit = Blueprint("links", __name__), kinward.engine.submit

    def page(grant: Grant) -> str:
        template, read = PAGES.get(grant.scope) or abort(404, GONE)
        shown = read(kinward, grant) or abort(404, GONE)
        submit(grant.chain, GrantUsed(grant=grant.id))
        if "records" in shown:
            what: Seen = "brief" if grant.scope == BRIEF else "record"
            submit(grant.chain, RecordRead(what=what, by=grant.holder, about=grant.subject))
        return render_template(template, **shown)

    @routes.get("/s/<code>")
    def door(code: str) -> str:
        return render_template("door.html")

    @routes.post("/s/<code>")
    def open_link(code: str) -> ResponseReturnValue:
        grant = sessions.grant_for(code) or abort(404, GONE)
        try:
            if grant.scope in (SIGN_IN, FAMILY_SIGN_IN):
                return sessions.begin(submit(grant.chain, LinkTraded(grant=grant.id)).result)
            if show := bedside.BY_LINK.get(grant.scope):
                return show(kinward, grant)
            if grant.scope == EXPORT:
                return leaving.download(kinward, grant) or abort(404, GONE)
            return page(grant)
        except Refused:
            abort(404, GONE)

    return routes
