"""Gemini on Vertex AI: asks for one JSON answer, and believes none that it has not checked."""

import json
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import structlog
from pydantic import ValidationError

from ledger.receipts import sha256
from ledger.records import Value
from policy.readings import ModelCall

if TYPE_CHECKING:
    from google.genai import Client, types

log = structlog.get_logger()

V = TypeVar("V", bound=Value)

REST_SECONDS = 30.0
"""How long a model is left alone after a timeout, so that it cannot tie up every worker."""
MOST_TOKENS = 8192
"""Thinking counts against this, so it is far above any answer."""


class Attachment(NamedTuple):
    type: str
    data: bytes


@dataclass(frozen=True)
class Prompt(Generic[V]):
    name: str
    instructions: str
    answer: type[V]
    seconds: float
    tokens: int = MOST_TOKENS

    @cached_property
    def schema(self) -> dict[str, Any]:
        return self.answer.model_json_schema()

    @cached_property
    def version(self) -> str:
        """It changes with the words, so nobody has to remember to change it."""
        return f"{self.name}-{sha256(json.dumps([self.instructions, self.schema]).encode())[:8]}"


class Asked(NamedTuple, Generic[V]):
    answer: V | None
    calls: tuple[ModelCall, ...]


def installed() -> bool:
    return bool(find_spec("google") and find_spec("google.genai"))


@dataclass
class Gemini:
    project: str
    location: str
    models: tuple[str, ...]
    """Each is tried if those before it are absent or slow."""
    api_url: str | None = None
    """A stand-in's. It is sent a dummy token, and no credentials are ever looked for."""
    tally: Callable[[ModelCall], None] = lambda call: None
    """Told of every call, for metrics."""
    _client: "Client | None" = field(default=None, init=False)
    _connecting: threading.Lock = field(default_factory=threading.Lock, init=False)
    _resting: dict[str, float] = field(default_factory=dict, init=False)

    def ask(self, prompt: Prompt[V], facts: dict[str, str], *files: Attachment | None) -> Asked[V]:
        """What people wrote goes in `facts`, as JSON, and never into the instructions."""
        answer, calls = None, []
        for model in self.models:
            answer, call = self._ask(model, prompt, facts, [file for file in files if file])
            calls.append(call)
            self.tally(call)
            if call.fault not in ("absent", "slow"):
                break
        return Asked(answer, tuple(calls))

    def _ask(
        self, model: str, prompt: Prompt[V], facts: dict[str, str], files: list[Attachment]
    ) -> tuple[V | None, ModelCall]:
        import httpx2

        call = ModelCall(model=model, prompt=prompt.version)
        if time.monotonic() < self._resting.get(model, 0):
            return None, call.but(fault="slow")
        try:
            response = self._generate(model, prompt, facts, files)
        except httpx2.TimeoutException:
            log.warning("model_timed_out", model=model)
            self._resting[model] = time.monotonic() + REST_SECONDS
            return None, call.but(fault="slow")
        except Exception as error:  # the SDK's, its transport's or google-auth's: all mean absent
            code = getattr(error, "code", None)
            log.warning("model_failed", model=model, error=type(error).__name__, code=code)
            return None, call.but(fault="absent")
        return _checked(response, prompt.answer, call)

    def _generate(
        self, model: str, prompt: Prompt[V], facts: dict[str, str], files: list[Attachment]
    ) -> "types.GenerateContentResponse":
        from google.genai import types

        parts = [types.Part(text=json.dumps(facts, ensure_ascii=False))]
        parts += [types.Part.from_bytes(data=file.data, mime_type=file.type) for file in files]
        return self._connected().models.generate_content(
            model=model,
            contents=types.Content(role="user", parts=parts),
            config=types.GenerateContentConfig(
                system_instruction=prompt.instructions,
                response_mime_type="application/json",
                response_json_schema=prompt.schema,
                max_output_tokens=prompt.tokens,
                automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
                http_options=types.HttpOptions(timeout=round(prompt.seconds * 1000)),
            ),
        )

    def _connected(self) -> "Client":
        from google.genai import Client, types
        from google.oauth2.credentials import Credentials

        with self._connecting:
            if self._client is None:
                dummy = Credentials("stand-in") if self.api_url else None  # type: ignore[no-untyped-call]
                self._client = Client(
                    vertexai=True,
                    project=self.project,
                    location=self.location,
                    credentials=dummy,
                    http_options=types.HttpOptions(base_url=self.api_url),
                )
            return self._client


def _checked(
    response: "types.GenerateContentResponse", shape: type[V], call: ModelCall
) -> tuple[V | None, ModelCall]:
    if usage := response.usage_metadata:
        spent = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
        call = call.but(tokens_in=usage.prompt_token_count, tokens_out=spent)
    if response.prompt_feedback and response.prompt_feedback.block_reason:
        return None, call.but(fault="blocked")
    finish = response.candidates[0].finish_reason if response.candidates else None
    if finish != "STOP":
        broken = finish in (None, "MAX_TOKENS", "MALFORMED_RESPONSE")
        return None, call.but(fault="malformed" if broken else "blocked")
    try:
        return shape.model_validate_json(response.text or ""), call
    except ValidationError:
        return None, call.but(fault="malformed")
