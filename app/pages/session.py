"""Staff sessions. A one-time link is traded for a session, and both are grants."""

import hmac
from datetime import timedelta

from flask import Response, abort, request

from app.wiring import Kinward
from care.engine.grants import GrantRequested
from care.engine.service import staff_chain
from policy.grants import Grant

SIGN_IN, SESSION = "sign_in", "staff_session"
SIGN_IN_LASTS = timedelta(minutes=15)
SESSION_LASTS = timedelta(hours=12)
COOKIE = "kinward_session"


def sign_in_link(kinward: Kinward) -> str:
    asked = GrantRequested(scope=SIGN_IN, lasts=SIGN_IN_LASTS)
    return kinward.codes.link(kinward.engine.submit(staff_chain(SIGN_IN), asked).result.id)


def grant_for(kinward: Kinward, code: str) -> Grant | None:
    """The grant behind a code, if it is still good."""
    id = kinward.codes.grant(code)
    grant = kinward.ledger.get(Grant, id) if id else None
    return grant if grant and grant.good(kinward.engine.clock()) else None


def begin(kinward: Kinward, response: Response, session: Grant) -> None:
    response.set_cookie(
        COOKIE,
        kinward.codes.code(session.id),
        max_age=SESSION_LASTS,
        secure=kinward.settings.public_url.startswith("https:"),
        httponly=True,
        samesite="Lax",
    )


def form_token(kinward: Kinward, session: Grant) -> str:
    return kinward.ledger.signer.mac(f"form {session.id}").hex()


def require_staff(kinward: Kinward) -> Grant:
    session = grant_for(kinward, request.cookies.get(COOKIE, ""))
    if session is None or session.scope != SESSION:
        abort(401, "Run `kinward sign-in` on the server, and open the link that it prints.")
    sent = request.form.get("token", "").encode()
    if request.method == "POST" and not hmac.compare_digest(
        sent, form_token(kinward, session).encode()
    ):
        abort(403, "That form is out of date. Please load the page again.")
    return session
