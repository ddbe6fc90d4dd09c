"""`/s/<code>`. Fetching it, as a link preview does, shows nothing and uses nothing up."""

from flask import Blueprint, Response, abort, make_response, redirect, render_template

from app.pages import session
from app.pages.brief import brief
from app.wiring import Kinward
from care.emergency.alerts import BRIEF
from care.engine.grants import GrantUsed
from care.engine.turn import Refused

GONE = "This link has expired, or has already been used. In an emergency in India, call 108."


def blueprint(kinward: Kinward) -> Blueprint:
    routes = Blueprint("links", __name__)

    @routes.get("/s/<code>")
    def door(code: str) -> str:
        return render_template("door.html")

    @routes.post("/s/<code>")
    def open_link(code: str) -> Response:
        grant = session.grant_for(kinward, code)
        if grant is None or grant.scope not in (BRIEF, session.SIGN_IN):
            abort(404, GONE)
        used = GrantUsed(grant=grant.id)
        if grant.scope == session.SIGN_IN:
            used = used.but(trade_for=session.SESSION, lasts=session.SESSION_LASTS)
        try:
            held = kinward.engine.submit(grant.chain, used).result
        except Refused:
            abort(404, GONE)
        if grant.scope == BRIEF:
            return make_response(
                render_template("brief.html", **brief(kinward, held) or abort(404, GONE))
            )
        response = make_response(redirect("/", 303))
        session.begin(kinward, response, held)
        return response

    return routes
