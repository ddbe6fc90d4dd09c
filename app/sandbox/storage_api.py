"""A stand-in for Google Cloud Storage's JSON API: uploads, download, listing and deletion."""

import base64
import hashlib
import json
import secrets
import threading
from dataclasses import dataclass, field

import google_crc32c
from flask import Flask, Response, abort, request
from flask.typing import ResponseReturnValue


@dataclass
class Storage:
    bucket: str
    objects: dict[str, tuple[str, bytes]] = field(default_factory=dict)
    """Each name's type and content."""
    page: int = 1000
    fault: str | None = None
    """`busy`, `forbidden`, `corrupts` (what it sends back), or `silent` until `released`."""
    released: threading.Event = field(default_factory=threading.Event)
    credentials: list[str | None] = field(default_factory=list)
    """The Authorization header of each request."""
    tries: int = 0
    """Requests about objects."""


def _hashes(data: bytes) -> dict[str, str]:
    digests = {
        "crc32c": google_crc32c.value(data).to_bytes(4),
        "md5": hashlib.md5(data, usedforsecurity=False).digest(),
    }
    return {name: base64.b64encode(digest).decode() for name, digest in digests.items()}


def create_api(storage: Storage) -> Flask:
    app = Flask(__name__)
    sessions: dict[str, tuple[str, str]] = {}

    def keep(name: str, type: str, data: bytes) -> dict[str, str]:
        storage.objects[name], hashes = (type, data), _hashes(data)
        described = {"bucket": storage.bucket, "name": name, "size": str(len(data))}
        return described | {"crc32c": hashes["crc32c"], "md5Hash": hashes["md5"]}

    @app.before_request
    def misbehave() -> ResponseReturnValue | None:
        storage.credentials.append(request.headers.get("Authorization"))
        if request.endpoint == "describe":
            return None
        storage.tries += 1
        request.get_data()
        if storage.fault == "silent":
            storage.released.wait(30)
        code = {"busy": 503, "silent": 503, "forbidden": 403}.get(storage.fault or "")
        return ({"error": {"code": code, "message": storage.fault}}, code) if code else None

    @app.get(f"/storage/v1/b/{storage.bucket}")
    def describe() -> dict[str, str]:
        """The SDK asks for this by itself, in the background."""
        return {"name": storage.bucket, "location": "ASIA-SOUTH1", "projectNumber": "1"}

    @app.post(f"/upload/storage/v1/b/{storage.bucket}/o")
    def upload() -> ResponseReturnValue:
        if request.args["uploadType"] == "resumable":
            id = secrets.token_hex(8)
            sessions[id] = request.get_json()["name"], request.headers["X-Upload-Content-Type"]
            return "", {"Location": f"{request.base_url}?uploadType=resumable&upload_id={id}"}
        parts = request.get_data().split(b"\r\n--" + request.mimetype_params["boundary"].encode())
        (_, metadata), (header, data) = (part.split(b"\r\n\r\n", 1) for part in parts[:2])
        return keep(json.loads(metadata)["name"], header.partition(b": ")[2].decode(), data)

    @app.put(f"/upload/storage/v1/b/{storage.bucket}/o")
    def finish_upload() -> ResponseReturnValue:
        return keep(*sessions.pop(request.args["upload_id"]), request.get_data())

    @app.get(f"/storage/v1/b/{storage.bucket}/o")
    def listing() -> dict[str, object]:
        prefix, after = request.args.get("prefix", ""), request.args.get("pageToken", "")
        names = sorted(n for n in list(storage.objects) if n.startswith(prefix) and n > after)
        more = {"nextPageToken": names[storage.page - 1]} if len(names) > storage.page else {}
        return {"items": [{"name": name} for name in names[: storage.page]], **more}

    @app.delete(f"/storage/v1/b/{storage.bucket}/o/<path:name>")
    def delete(name: str) -> ResponseReturnValue:
        return ("", 204) if storage.objects.pop(name, None) else abort(404)

    @app.get(f"/download/storage/v1/b/{storage.bucket}/o/<path:name>")
    def download(name: str) -> Response:
        type, data = storage.objects.get(name) or abort(404)
        hashes = ",".join(f"{name}={digest}" for name, digest in _hashes(data).items())
        sent = data[::-1] if storage.fault == "corrupts" else data
        return Response(sent, content_type=type, headers={"X-Goog-Hash": hashes})

    return app
