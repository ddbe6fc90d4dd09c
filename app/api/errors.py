"""The one shape of every error under /api."""

import structlog
from flask import Response, request
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from care.engine.turn import Refused
from ledger.errors import LedgerError, Taken
from ledger.records import Value

log = structlog.get_logger()

MOST_FIELDS = 20

CODES = {
    400: "malformed",
    401: "unauthenticated",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    409: "refused",
    413: "too_large",
    415: "not_json",
    422: "invalid",
    429: "too_many_requests",
    500: "internal",
    503: "unavailable",
}

_TRY_AGAIN = "Kinward cannot answer just now. Please try again. In an emergency call 108."


class Problem(Value):
    code: str
    message: str
    fields: dict[str, str] = {}  # noqa: RUF012
    """What is wrong with each field, by its dotted path."""


class Error(Value):
    error: Problem


class ApiError(Exception):
    def __init__(
        self, status: int, message: str, code: str = "", fields: dict[str, str] | None = None
    ) -> None:
        self.status = status
        code = code or CODES.get(status, "error")
        self.problem = Problem(code=code, message=message, fields=fields or {})


def invalid(error: ValidationError) -> ApiError:
    """Only for what the caller sent. Any other failure to validate is our own fault."""
    faults = error.errors(include_input=False)[:MOST_FIELDS]
    if faults[0]["type"] == "json_invalid":
        return ApiError(400, faults[0]["msg"])
    fields = {
        ".".join(map(str, fault["loc"]))[:200]: fault["msg"].removeprefix("Value error, ")
        for fault in faults
    }
    message = fields.pop("", "Some fields are missing or wrong.")
    return ApiError(422, message, fields=fields)


def explain(error: Exception) -> Response:
    known = _known(error)
    body = Error(error=known.problem).model_dump_json()
    response = Response(body, known.status, mimetype="application/json")
    if isinstance(error, HTTPException):
        response.headers.extend(h for h in error.get_headers() if h[0] in ("Allow", "Retry-After"))
    if known.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _known(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case HTTPException(code=int(code)) if code >= 400:
            return ApiError(code, error.description or "")
        case HTTPException():  # a redirect, for a path with a doubled slash
            return ApiError(404, "There is no such path.")
        case Refused() | Taken():
            return ApiError(409, str(error) or "That would change nothing.")
    log.exception("request_failed", route=str(request.url_rule))
    return ApiError(503 if isinstance(error, LedgerError) else 500, _TRY_AGAIN)
