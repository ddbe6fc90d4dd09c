"""The JSON API."""

from flask import Blueprint

from app.wiring import Kinward
from webhooks import email


def blueprint(kinward: Kinward) -> Blueprint:
    routes, secret = Blueprint("api", __name__), kinward.settings.inbound_key
    key = secret.get_secret_value() if secret else None
    routes.register_blueprint(email.blueprint(kinward.engine, kinward.blobs, kinward.inboxes, key))
    return routes
