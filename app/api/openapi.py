"""The OpenAPI 3.1 description, made from the routes and their models."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from inspect import getdoc
from typing import Any

from pydantic.json_schema import JsonSchemaMode, models_json_schema

from app.api.errors import CODES, Error
from app.api.proof import Proof, Stretch
from app.api.routing import KEY_HEADER, KEY_PATTERN, Route
from app.api.shapes import ID_CHARACTERS

Json = dict[str, Any]

_MODES: dict[str, JsonSchemaMode] = {"body": "validation", "return": "serialization"}
_HEALTH = {"type": "object", "properties": {"status": {"const": "ok"}}, "required": ["status"]}


def describe(routes: Sequence[Route], public_url: str) -> Json:
    used = [
        (r.types[part], mode) for r in routes for part, mode in _MODES.items() if part in r.types
    ]
    refs, schemas = models_json_schema(
        [*used, (Error, "serialization"), (Proof, "serialization")],
        ref_template="#/components/schemas/{model}",
    )
    error, proof = (refs[model, "serialization"] for model in (Error, Proof))
    paths = _public(proof)
    for route in routes:
        parts = {p: refs[route.types[p], mode] for p, mode in _MODES.items() if p in route.types}
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, parts)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Kinward", "version": version("kinward")},
        "servers": [{"url": public_url}],
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "responses": {code: _content(error, description=code) for code in CODES.values()},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _content(schema: Json, **more: Any) -> Json:
    return {"content": {"application/json": {"schema": schema}}, **more}


def _responses(status: int, schema: Json, errors: list[int]) -> Json:
    failures = {str(each): {"$ref": f"#/components/responses/{CODES[each]}"} for each in errors}
    return {str(status): _content(schema, description="Done"), **failures}


def _operation(route: Route, parts: dict[str, Json]) -> Json:
    summary, _, description = (getdoc(route.view) or "").partition("\n\n")
    errors = [401, 403, 404, 503]
    errors += [400, 409, 413] if route.method != "GET" else []
    errors += [415, 422] if "body" in parts else [422] if "query" in route.types else []
    body = {"requestBody": _content(parts["body"], required=True)} if "body" in parts else {}
    return body | {
        "operationId": route.view.__name__,
        "tags": [route.tag],
        "summary": summary,
        "description": f"{description}\n\nNeeds the scope `{route.scope}`.".strip(),
        "security": [{"token": [route.scope]}],
        "parameters": [*_parameters(route)],
        "responses": _responses(route.status, parts["return"], sorted(errors)),
    }


def _parameters(route: Route) -> Iterator[Json]:
    yield from map(_in_path, route.records)
    if "query" in route.types:
        yield from _in_query(route.types["query"])
    if route.method != "GET":
        schema = {"type": "string", "pattern": KEY_PATTERN}
        yield {"name": KEY_HEADER, "in": "header", "schema": schema}


def _in_path(name: str) -> Json:
    schema = {"type": "string", "minLength": 1, "maxLength": ID_CHARACTERS}
    return {"name": name, "in": "path", "required": True, "schema": schema}


def _in_query(model: Any) -> Iterator[Json]:
    for name, schema in model.model_json_schema()["properties"].items():
        # A query has no null: what is optional is left out.
        plain = schema["anyOf"][0] if "anyOf" in schema else schema
        words = schema.get("description", "")
        yield {"name": name, "in": "query", "description": words, "schema": plain}


def _public(proof: Json) -> dict[str, Json]:
    def get(name: str, summary: str, responses: Json, *parameters: Json) -> Json:
        named = {"operationId": name, "summary": summary, "tags": ["public"], "security": []}
        return {"get": named | {"parameters": [*parameters], "responses": responses}}

    return {
        "/api/healthz": get(
            "healthz",
            "Whether the store answers, and the sweeper and urgent workers turn.",
            _responses(200, _HEALTH, [503]),
        ),
        "/api/openapi.json": get("openapi", "This.", _responses(200, {"type": "object"}, [])),
        "/verify/{handle}": get(
            "verify",
            "Check a household's chain of receipts, a stretch at a time.",
            _responses(200, proof, [404, 422, 429, 503]),
            _in_path("handle"),
            *_in_query(Stretch),
        ),
    }
