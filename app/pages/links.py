"""`/s/<code>`. Fetching it, as a link preview does, shows nothing and uses nothing up."""

from flask import Blueprint, Response, abort, make_response, redirect, render_template

from app.pages import brief, session
from app.wiring import Kinward
from care.emergency.alerts import BRIEF
from care.engine.enacting import RECORD
from care.engine.grants import GrantUsed
from care.engine.turn import Refused
from policy.grants import Grant

GONE = "This link has expired, or has already been used. In an emergency in India, call 108."

PAGES = {BRIEF: ("brief.html", brief.brief), RECORD: ("record.html", brief.record)}


def blueprint(kinward: Kinward) -> Blueprint:
    routes = Blueprint("links", __name__)

    def use(grant: Grant, used: GrantUsed) -> Grant:
        try:
            held: Grant = kinward.engine.submit(grant.chain, used).result
        except Refused:
            abort(404, GONE)
        return held

    @routes.get("/s/<code>")
    def door(code: str) -> str:
        return render_template("door.html")

    @routes.post("/s/<code>")
    def open_link(code: str) -> Response:
        grant = session.grant_for(kinward, code) or abort(404, GONE)
        used = GrantUsed(grant=grant.id)
        if grant.scope == session.SIGN_IN:
            traded = use(grant, used.but(trade_for=session.SESSION, lasts=session.SESSION_LASTS))
            response = make_response(redirect("/", 303))
            session.begin(kinward, response, traded)
            return response
        template, read = PAGES.get(grant.scope) or abort(404, GONE)
        shown = read(kinward, grant) or abort(404, GONE)
        use(grant, used)
        return make_response(render_template(template, **shown))

    return routes
