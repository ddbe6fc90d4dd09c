"""The family's payments: what is paid and owed, the mandate, the statement and the UPI link."""

from flask import Blueprint

from app.pages.money import forms, overview
from app.pages.session import Sessions
from app.wiring import Kinward


def blueprint(kinward: Kinward, sessions: Sessions) -> Blueprint:
    routes = Blueprint("money", __name__, url_prefix="/households/<chain>/money")
    overview.add_to(routes, kinward, sessions)
    forms.add_to(routes, kinward, sessions)
    return routes
