"""Google Places text search."""

import re
from typing import Any, NamedTuple

import urllib3
from pydantic import BaseModel, ValidationError

from policy.booking.centres import Need
from policy.effects import Outcome, Progress
from policy.effects.booking import FindCentres
from policy.gate import Permit
from policy.places import Point
from policy.situation import Situation

API_URL = "https://places.googleapis.com"
NEAR_METRES = 10_000

_CALLED = {
    Need.LAB: "medical laboratory",
    Need.MRI: "MRI scan centre",
    Need.CT: "CT scan centre",
    Need.ULTRASOUND: "ultrasound scan centre",
    Need.XRAY: "X-ray centre",
}


class PlacesError(Exception):
    """Places gave no usable answer."""


class Found(NamedTuple):
    """Of these, its terms let us keep only the id."""

    id: str
    location: Point


class _Answer(BaseModel):
    places: list[Found] = []  # no match gives {}


class Places:
    def __init__(self, key: str, api_url: str | None = None) -> None:
        self._url = f"{api_url or API_URL}/v1/places:searchText"
        self._headers = {"X-Goog-Api-Key": key, "X-Goog-FieldMask": "places.id,places.location"}
        retries = urllib3.Retry(
            3,
            redirect=False,
            allowed_methods=None,
            status_forcelist=(429, 500, 503),
            backoff_factor=0.3,
        )
        self._pool = urllib3.PoolManager(maxsize=8, timeout=10, retries=retries)

    def search(self, text: str, near: Point | None = None) -> list[Found]:
        asked: dict[str, Any] = {"textQuery": text, "regionCode": "IN", "pageSize": 5}
        if near:  # a bias only, so what comes back may be anywhere
            asked["locationBias"] = {"circle": {"center": near.model_dump(), "radius": NEAR_METRES}}
        try:
            answer = self._pool.request("POST", self._url, json=asked, headers=self._headers)
            if answer.status != 200:
                raise PlacesError(f"it answered with status {answer.status}")
            return _Answer.model_validate_json(answer.data).places
        except (urllib3.exceptions.HTTPError, ValidationError) as error:
            raise PlacesError("it gave no usable answer") from error

    def perform(self, permit: Permit) -> Outcome:
        """Answers with each place's id and distance. Its location is not passed on."""
        asked = permit.situation.effect_of(FindCentres)
        kind = _CALLED.get(asked.need or Need.CLINIC, "diagnostic centre")
        spot = asked.near if isinstance(asked.near, Point) else None
        try:
            found = (
                self.search(kind, _roughly(spot)) if spot else self.search(f"{kind} {asked.near}")
            )
        except PlacesError:
            return Outcome(progress=Progress.FAILED, code="no_answer")
        places = {
            id: round(spot.km_to(location), 1) if spot else None
            for id, location in found
            if re.fullmatch(r"[\w-]{1,300}", id, re.ASCII)
        }
        return Outcome(progress=Progress.CONFIRMED, answer={"places": places})

    def read_back(self, situation: Situation) -> Outcome:
        return Outcome(progress=Progress.UNKNOWN)


def _roughly(spot: Point) -> Point:
    """To about a kilometre, so that Google is not told her door."""
    return Point(latitude=round(spot.latitude, 2), longitude=round(spot.longitude, 2))
