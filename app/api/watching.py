"""What a monitor asks: is it well, and what are its figures?"""

from flask import Blueprint, Response, jsonify
from flask.typing import ResponseReturnValue

from app.api.access import bearer
from app.api.errors import ApiError
from app.wiring import Kinward
from care.engine.service import SERVICE_CHAIN


def blueprint(kinward: Kinward) -> Blueprint:
    routes = Blueprint("watching", __name__)

    @routes.get("/api/healthz")
    def healthz() -> ResponseReturnValue:
        kinward.ledger.store.head(SERVICE_CHAIN)
        if stalled := kinward.vitals.stalled():
            raise ApiError(503, f"These have stopped: {', '.join(stalled)}.")
        return jsonify(status="ok")

    @routes.get("/metrics")
    def metrics() -> Response:
        from app.upkeep.metrics import exposition

        token = bearer(kinward)
        if "metrics:read" not in token.scopes or token.subject:
            raise ApiError(403, "This needs `metrics:read`, on a token for the whole service.")
        body, type = exposition(kinward)
        return Response(body, content_type=type)

    return routes
