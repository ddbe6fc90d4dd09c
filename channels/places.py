"""Google Places text search."""

import math
from typing import Any, Generic, NamedTuple, TypeVar

import urllib3
from pydantic import BaseModel, Field, ValidationError

from policy.booking.centres import Need
from policy.effects import Outcome, Progress
from policy.effects.booking import FindCentres
from policy.gate import Permit
from policy.places import Point
from policy.situation import Situation

T = TypeVar("T")

API_URL = "https://places.googleapis.com"
RADII = (3, 8, 20)
ENOUGH = 5
KM_IN_A_DEGREE = 111.32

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


class _Answer(BaseModel, Generic[T]):
    places: list[T] = []  # no match gives {}


class _Id(BaseModel):
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,300}$")


class Places:
    def __init__(self, key: str, api_url: str | None = None) -> None:
        self._url, self._key = f"{api_url or API_URL}/v1/places:searchText", key
        retries = urllib3.Retry(
            3,
            redirect=False,
            allowed_methods=None,
            status_forcelist=(429, 500, 503),
            backoff_factor=0.3,
        )
        self._pool = urllib3.PoolManager(maxsize=8, timeout=10, retries=retries)

    def search(self, text: str) -> list[Found]:
        return self._ask(_Answer[Found], "places.id,places.location", textQuery=text)

    def _ids(self, text: str, **where: Any) -> list[str]:
        return [each.id for each in self._ask(_Answer[_Id], "places.id", textQuery=text, **where)]

    def _ask(self, shape: type[_Answer[T]], mask: str, **asked: Any) -> list[T]:
        headers = {"X-Goog-Api-Key": self._key, "X-Goog-FieldMask": mask}
        asked |= {"regionCode": "IN", "pageSize": ENOUGH}
        try:
            answer = self._pool.request("POST", self._url, json=asked, headers=headers)
            if answer.status != 200:
                raise PlacesError(f"it answered with status {answer.status}")
            return shape.model_validate_json(answer.data).places
        except (urllib3.exceptions.HTTPError, ValidationError) as error:
            raise PlacesError("it gave no usable answer") from error

    def perform(self, permit: Permit) -> Outcome:
        """Asks for ids alone, all that a ledger may keep. Each gets the radius that found it."""
        asked = permit.situation.effect_of(FindCentres)
        kind = _CALLED.get(asked.need or Need.CLINIC, "diagnostic centre")
        try:
            places = (
                self._around(kind, asked.near)
                if isinstance(asked.near, Point)
                else dict.fromkeys(self._ids(f"{kind} {asked.near}"))
            )
        except PlacesError:
            return Outcome(progress=Progress.FAILED, code="no_answer")
        return Outcome(progress=Progress.CONFIRMED, answer={"places": places})

    def _around(self, kind: str, spot: Point) -> dict[str, int]:
        found: dict[str, int] = {}
        for km in RADII:
            for id in self._ids(kind, locationRestriction=_square(spot, km)):
                found.setdefault(id, km)
            if len(found) >= ENOUGH:
                break
        return found

    def read_back(self, situation: Situation) -> Outcome:
        return Outcome(progress=Progress.UNKNOWN)


def _square(spot: Point, km: float) -> dict[str, Any]:
    """Wholly within `km` of her. Its edges are rounded inwards, so Google is not told her door."""
    north = km / math.sqrt(2) / KM_IN_A_DEGREE
    east = north / math.cos(math.radians(spot.latitude))
    reach = {"latitude": (spot.latitude, north), "longitude": (spot.longitude, east)}
    low = {name: math.ceil((at - by) * 100) / 100 for name, (at, by) in reach.items()}
    high = {name: math.floor((at + by) * 100) / 100 for name, (at, by) in reach.items()}
    return {"rectangle": {"low": low, "high": high}}
