"""Short-lived links to what people sent, served so that no file can act as a page of ours."""

from io import BytesIO

from flask import Blueprint, Response, abort, send_file

from app.pages.session import Sessions
from app.wiring import Kinward
from care.documents.originals import OriginalsRequested, files_of
from care.staff.looks import RecordRead
from policy.papers import Document, Original

PICTURES = {"image/jpeg", "image/png", "image/gif", "image/webp"}
SHOWN_AS_IS = {
    *(*PICTURES, "video/mp4", "video/3gpp"),
    *("audio/ogg", "audio/mpeg", "audio/mp4", "audio/aac", "audio/amr", "audio/wav"),
}
"""None of these can hold a script. Anything else is a download."""

_ENDINGS = {"application/pdf": ".pdf", "image/heic": ".heic", "image/heif": ".heif"}
GONE = "That link lasted only a few minutes. Please open the page that it was on again."


def urls(kinward: Kinward, document: Document, by: str | None) -> list[str]:
    """One for each of its originals. The caller has checked that `by` may see them."""
    return links(kinward, document.chain, document.originals, by)


def links(kinward: Kinward, chain: str, files: tuple[Original, ...], by: str | None) -> list[str]:
    grant = kinward.engine.submit(chain, OriginalsRequested(files=files, by=by)).result
    code = kinward.codes.code(grant.id)
    return [f"/s/{code}/originals/{number}" for number in range(1, len(files) + 1)]


def serve(kinward: Kinward, chain: str, file: Original, by: str | None) -> Response:
    data = kinward.blobs.get(chain, file.sha256)
    if data is None:
        abort(404, "That file is not kept here.")
    kinward.engine.submit(chain, RecordRead(what="file", by=by, about=file.sha256))
    as_is = file.type in SHOWN_AS_IS
    response = send_file(
        BytesIO(data),
        file.type if as_is else "application/octet-stream",
        as_attachment=not as_is,
        download_name=file.sha256[:12] + _ENDINGS.get(file.type, ""),
    )
    response.headers["Content-Security-Policy"] = (
        "sandbox; default-src 'none'; frame-ancestors 'none'"
    )
    return response


def blueprint(kinward: Kinward, sessions: Sessions) -> Blueprint:
    routes = Blueprint("originals", __name__)

    @routes.get("/s/<code>/originals/<number>")
    def original(code: str, number: str) -> Response:
        grant = sessions.grant_for(code) or abort(404, GONE)
        files = {str(place): file for place, file in enumerate(files_of(grant), start=1)}
        return serve(kinward, grant.chain, files.get(number) or abort(404, GONE), grant.holder)

    return routes
