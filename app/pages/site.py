"""Puts the pages on the app, with what every template can use."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from flask import Blueprint, Flask, abort, g, request
from jinja2 import pass_context
from jinja2.runtime import Context

from app.pages import (
    account,
    actions,
    appointments,
    bedside,
    bookings,
    cases,
    household,
    households,
    identity,
    insurance,
    leaving,
    links,
    money,
    originals,
    papers,
    people,
    results,
    routine,
    status,
    words,
)
from app.pages.narration import plain
from app.pages.session import Sessions
from app.wiring import Kinward
from policy.limits import REPLY_CHARACTERS
from policy.money import rupees

PARTS = (
    appointments,
    bookings,
    status,
    actions,
    households,
    household,
    people,
    cases,
    insurance,
    links,
    routine,
    account,
    leaving,
    bedside,
    identity,
    money,
    originals,
    papers,
    results,
)


def install(app: Flask, kinward: Kinward) -> None:
    pages, sessions = Blueprint("pages", __name__), Sessions(kinward)
    pages.before_request(_only_our_forms)
    for part in PARTS:
        pages.register_blueprint(part.blueprint(kinward, sessions))
    app.register_blueprint(pages)
    # Flask's own cookie holds only the state, nonce and verifier of a sign-in that is under way.
    app.config.update(
        SECRET_KEY=kinward.ledger.signer.mac("sign-in state"),
        SESSION_COOKIE_NAME="kinward_sign_in",
        SESSION_COOKIE_PATH="/sign-in",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=kinward.settings.public_url.startswith("https:"),
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters |= {"when": _when, "plain": plain, "rupees": rupees}
    app.jinja_env.globals |= {
        "wording": words,
        "most_characters": REPLY_CHARACTERS,
        "provider": bool(kinward.settings.oidc_client_id),
    }

    @app.context_processor
    def signed_in() -> dict[str, Any]:
        viewer = g.get("viewer")
        shared = {"viewer": viewer, "token": g.get("token"), "at": kinward.engine.clock()}
        return shared | {"zone": viewer.zone if viewer else ZoneInfo("Asia/Kolkata")}


def _only_our_forms() -> None:
    """A link's door has no session to take a token from, so this is what guards it."""
    elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if request.method == "POST" and elsewhere:
        abort(403, "That form came from another site.")


@pass_context
def _when(context: Context, moment: datetime, form: str = "%d %b %Y, %I:%M %p %Z") -> str:
    return moment.astimezone(context["zone"]).strftime(form).lstrip("0")
