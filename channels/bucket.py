"""A Google Cloud Storage bucket, as the shelf that uploads go to."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from typing import Any

TIMEOUT_SECONDS = 20


def installed() -> bool:
    return all(map(find_spec, ("google", "google.cloud", "google.cloud.storage")))


@dataclass
class Bucket:
    """The SDK's own retries are off, because the engine retries under the effect's id."""

    name: str
    api_url: str | None = None
    """Replaces Google's host. No credentials are then looked for, or sent."""

    def put(self, name: str, data: bytes, type: str) -> None:
        with _as_os_errors():
            self._bucket.blob(name).upload_from_string(
                data, content_type=type, timeout=TIMEOUT_SECONDS, retry=None
            )

    def get(self, name: str) -> bytes | None:
        from google.api_core.exceptions import NotFound

        with _as_os_errors():
            try:
                blob = self._bucket.blob(name)
                return bytes(blob.download_as_bytes(timeout=TIMEOUT_SECONDS, retry=None))
            except NotFound:
                return None

    @cached_property
    def _bucket(self) -> Any:
        from google.auth.credentials import AnonymousCredentials
        from google.cloud.storage import Client

        if self.api_url is None:
            return Client(project=None).bucket(self.name)
        anonymous = AnonymousCredentials()  # type: ignore[no-untyped-call]
        client = Client(None, anonymous, client_options={"api_endpoint": self.api_url})
        return client.bucket(self.name)


@contextmanager
def _as_os_errors() -> Iterator[None]:
    from google.api_core.exceptions import GoogleAPIError
    from google.auth.exceptions import GoogleAuthError
    from google.cloud.storage.exceptions import DataCorruption, InvalidResponse

    try:
        yield
    except (GoogleAPIError, GoogleAuthError, DataCorruption, InvalidResponse) as error:
        raise OSError(type(error).__name__) from error
