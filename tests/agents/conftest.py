import pytest

from agents.gemini import Gemini
from app.sandbox.loopback import on_loopback
from app.sandbox.vertex_api import MODEL, PROJECT, Vertex, create_api


@pytest.fixture
def vertex(monkeypatch):
    monkeypatch.setattr("google.auth.default", lambda **_: pytest.fail("default credentials"))
    vertex = Vertex()
    with on_loopback(create_api(vertex)) as vertex.url:
        yield vertex
        vertex.released.set()


@pytest.fixture
def gemini(vertex):
    return Gemini(PROJECT, "global", (MODEL,), vertex.url)
