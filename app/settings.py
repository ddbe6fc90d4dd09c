"""Settings, all from the environment. docs/operating.md lists them."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from care.engine.pacing import Rates
from channels.twilio.account import Account
from policy.papers import EMAIL
from policy.people import Language
from policy.timings import Timings

DEFAULT_PORT = 8000
SPEECH_MODEL = "small"

Number = Annotated[str, Field(pattern=r"^\+[1-9][0-9]{5,14}$")]
Url = Annotated[str, Field(pattern=r"^https?://[^\s?#]+$"), AfterValidator(lambda u: u.rstrip("/"))]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="KINWARD_",
        env_nested_delimiter="__",
        env_ignore_empty=True,
        validate_by_name=True,
        hide_input_in_errors=True,
        frozen=True,
    )

    home: Annotated[Path, AfterValidator(Path.expanduser)] = Path("~/.kinward")
    public_url: Url = f"http://127.0.0.1:{DEFAULT_PORT}"
    store: Literal["sqlite", "firestore"] = "sqlite"
    redis_url: SecretStr | None = Field(None, validation_alias="REDIS_URL")
    google_cloud_project: str | None = Field(None, validation_alias="GOOGLE_CLOUD_PROJECT")

    twilio_account_sid: str | None = Field(None, validation_alias="TWILIO_ACCOUNT_SID")
    twilio_auth_token: SecretStr | None = Field(None, validation_alias="TWILIO_AUTH_TOKEN")
    twilio_api_url: Url | None = None
    whatsapp_from: Number | None = None
    phone_from: Number | None = None
    oncall_phone: Number | None = None
    voices: dict[Language, str] = {}

    model: str | None = None
    fallback_model: str | None = None
    vertex_location: str = Field("global", pattern=r"^[a-z0-9-]+$")
    vertex_api_url: Url | None = None
    speech_model: str = SPEECH_MODEL
    speech_download: bool = True

    places_api_key: SecretStr | None = None
    places_api_url: Url | None = None

    rules: Path | None = None
    model_budget: int = Field(200_000, ge=0)
    smtp_url: SecretStr | None = None
    email_from: str | None = Field(None, pattern=rf"^{EMAIL}$")
    inbound_domain: str | None = Field(None, pattern=r"^[a-z0-9.-]+$")
    inbound_key: SecretStr | None = None
    upload_folder: Path | None = None
    upload_bucket: str | None = Field(None, pattern=r"^[a-z0-9][a-z0-9._-]{1,220}[a-z0-9]$")
    storage_api_url: Url | None = None

    oidc_issuer: Url = "https://accounts.google.com"
    oidc_client_id: str | None = None
    oidc_client_secret: SecretStr | None = None
    proxies: int = Field(0, ge=0, le=9)

    threads: int = Field(8, ge=1, le=512)
    rates: Rates = Rates()
    timings: Timings = Timings()

    @property
    def keys(self) -> Path:
        return self.home / "keys"

    @property
    def blobs(self) -> Path:
        return self.home / "blobs"

    @field_validator("smtp_url")
    @classmethod
    def _is_smtp(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not re.fullmatch(
            r"smtps?://(\S+@)?[\w.-]+(:\d{1,5})?/?", url.get_secret_value()
        ):
            raise ValueError("write it as smtp://user:password@host:587, or smtps://")
        return url

    @property
    def checkpoint(self) -> Path:
        return self.home / "checkpoint.json"

    @property
    def twilio(self) -> Account | None:
        if not (self.twilio_account_sid and self.twilio_auth_token):
            return None
        token = self.twilio_auth_token.get_secret_value()
        return Account(
            self.twilio_account_sid, token, self.whatsapp_from, self.phone_from, self.twilio_api_url
        )
