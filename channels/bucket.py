"""A Google Cloud Storage bucket, as a shelf for uploads, blobs or checkpoints."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from typing import Any

from ledger.shelf import BYTES

TIMEOUT_SECONDS = 20


def installed() -> bool:
    return all(map(find_spec, ("google", "google.cloud", "google.cloud.storage")))


@dataclass
class Bucket:
    """The SDK's own retries are off, because the engine retries under the effect's id."""

    name: str
    api_url: str | None = None
    """Replaces Google's host. No credentials are then looked for, or sent."""

    def put(self, name: str, data: bytes, type: str = BYTES) -> None:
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

    def names(self, folder: str = "") -> Iterator[str]:
        with _as_os_errors():
            prefix = f"{folder}/" if folder else None
            for blob in self._bucket.list_blobs(prefix=prefix, timeout=TIMEOUT_SECONDS, retry=None):
                yield blob.name

    def remove(self, name: str) -> None:
        from google.api_core.exceptions import NotFound

        with _as_os_errors(), suppress(NotFound):
            self._bucket.blob(name).delete(timeout=TIMEOUT_SECONDS, retry=None)

    def clear(self, folder: str) -> None:
        for name in list(self.names(folder)):
            self.remove(name)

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
