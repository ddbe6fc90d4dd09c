"""Who is calling, and what a token can be allowed to do."""

import hmac
from typing import Literal

from flask import request

from app.api.errors import ApiError
from app.wiring import Kinward
from care.engine.tokens import Token
from policy.grants import ID_LENGTH

Scope = Literal[
    "households:read",
    "households:write",
    "consent:withdraw",
    "records:read",
    "signals:write",
    "cases:read",
    "cases:write",
    "emergencies:read",
    "emergencies:write",
    "tasks:read",
    "tasks:write",
    "approvals:read",
    "approvals:decide",
    "metrics:read",
]
"""None implies another. There is none for giving consent, which only the person can."""

_PREFIX = "kw_"


def secret(kinward: Kinward, id: str) -> str:
    """Derived, and never stored. The id is no secret, so the hash alone has 160 bits."""
    return f"{_PREFIX}{id}_{kinward.ledger.signer.mac(f'token {id}')[:20].hex()}"


def bearer(kinward: Kinward) -> Token:
    """The request's token, read afresh so that a revocation holds from the next call."""
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    id = given.removeprefix(_PREFIX)[:ID_LENGTH]
    genuine = hmac.compare_digest(given.encode(), secret(kinward, id).encode())
    token = kinward.ledger.get(Token, id) if genuine and scheme.lower() == "bearer" else None
    if token is None or not token.good(kinward.engine.clock()):
        words = "Send `Authorization: Bearer <token>`, with a token that is still good."
        raise ApiError(401, words)
    return token
