"""The JSON API, and the other ways in that have no session: `/verify` and inbound email."""

from functools import cache, partial
from typing import Any

from flask import Blueprint, Response, g, request

from app.api import access, cases, emergencies, households, openapi, proof, records, work
from app.api.errors import explain
from app.api.routing import Route
from app.wiring import Kinward
from webhooks import email

ROUTES = [
    route for area in (households, records, emergencies, cases, work) for route in area.routes.all
]
PUBLIC = ("/api/healthz", "/api/openapi.json")


def blueprint(kinward: Kinward) -> Blueprint:
    routes, secret = Blueprint("api", __name__), kinward.settings.inbound_key
    key = secret.get_secret_value() if secret else None
    routes.register_blueprint(_json_api(kinward))
    routes.register_blueprint(proof.blueprint(kinward))
    routes.register_blueprint(email.blueprint(kinward.engine, kinward.blobs, kinward.inboxes, key))
    return routes


def _json_api(kinward: Kinward) -> Blueprint:
    routes = Blueprint("json", __name__)
    routes.register_error_handler(Exception, explain)

    @routes.before_app_request
    def admit() -> Response | None:
        """For the whole app, since a path that matches no route belongs to no blueprint."""
        if request.path != "/api" and not request.path.startswith("/api/"):
            return None
        try:
            if request.path not in PUBLIC:
                g.bearer = access.bearer(kinward)
        except Exception as error:
            return explain(error)
        return explain(request.routing_exception) if request.routing_exception else None

    @routes.get("/api/openapi.json")
    @cache
    def described() -> dict[str, Any]:
        return openapi.describe(ROUTES, kinward.settings.public_url)

    def serve(route: Route, /, **ids: str) -> Response:
        return route.serve(kinward, g.bearer, ids)

    for route in ROUTES:
        view = partial(serve, route)
        routes.add_url_rule(route.rule, route.view.__name__, view, methods=[route.method])
    return routes
