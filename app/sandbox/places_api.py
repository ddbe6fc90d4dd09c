"""A stand-in for Google Places text search."""

from collections.abc import Mapping
from typing import Any

from flask import Flask, request
from flask.typing import ResponseReturnValue

from policy.places import Point


def _is_within(point: Point, asked: dict[str, Any]) -> bool:
    box = asked.get("locationRestriction", {}).get("rectangle")
    return not box or all(box["low"][n] <= at <= box["high"][n] for n, at in point)


def create_places_api(key: str, known: Mapping[str, Point]) -> Flask:
    """`known` holds each place's name and location. A name may end in `: its kind`."""
    app = Flask(__name__)

    @app.post("/v1/places:searchText")
    def search() -> ResponseReturnValue:
        if request.headers.get("X-Goog-Api-Key") != key:
            return {"error": {"code": 403, "status": "PERMISSION_DENIED"}}, 403
        if "X-Goog-FieldMask" not in request.headers:
            return {"error": {"code": 400, "status": "INVALID_ARGUMENT"}}, 400
        text, mask = request.get_json()["textQuery"].casefold(), request.headers["X-Goog-FieldMask"]
        places = [
            {"id": f"ChIJ{n}", "location": point.model_dump(), "displayName": {"text": name}}
            for n, (name, point) in enumerate(known.items())
            if name.rpartition(": ")[2].casefold() in text and _is_within(point, request.get_json())
        ]
        shown = [{k: v for k, v in each.items() if f"places.{k}" in mask} for each in places]
        return {"places": shown} if shown else {}

    return app
