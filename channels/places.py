"""Google Places text search."""

from typing import NamedTuple

import urllib3
from pydantic import BaseModel, ValidationError

from policy.places import Point

API_URL = "https://places.googleapis.com"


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

    def search(self, text: str) -> list[Found]:
        asked = {"textQuery": text, "regionCode": "IN", "pageSize": 5}
        try:
            answer = self._pool.request("POST", self._url, json=asked, headers=self._headers)
            if answer.status != 200:
                raise PlacesError(f"it answered with status {answer.status}")
            return _Answer.model_validate_json(answer.data).places
        except (urllib3.exceptions.HTTPError, ValidationError) as error:
            raise PlacesError("it gave no usable answer") from error
