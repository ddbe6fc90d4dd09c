"""The JSON API."""

from flask import Blueprint

from app.wiring import Kinward


def blueprint(kinward: Kinward) -> Blueprint:
    return Blueprint("api", __name__)
