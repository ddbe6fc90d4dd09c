"""The emulator ignores indexes, so each query that a test makes is held against the index file."""

import json
from pathlib import Path

INDEX_FILE = Path(__file__).parents[1] / "deploy" / "firestore.indexes.json"
ASCENDING = {
    (each["collectionGroup"], each["fieldPath"])
    for each in json.loads(INDEX_FILE.read_text())["fieldOverrides"]
    if {"order": "ASCENDING", "queryScope": "COLLECTION"} in each["indexes"]
}


def _filtered(where):
    if where.composite_filter.filters:
        return [field for each in where.composite_filter.filters for field in _filtered(each)]
    path = where.field_filter.field.field_path or where.unary_filter.field.field_path
    return [path] if path else []


def check(query):
    [source] = query.from_
    fields = {*_filtered(query.where), *(each.field.field_path for each in query.order_by)}
    fields.discard("__name__")
    assert len(fields) <= 1, f"{fields} needs a composite index, and the file has none"
    assert not source.all_descendants, "a collection group needs an index of that scope"
    assert all(each.direction.name == "ASCENDING" for each in query.order_by), "not ascending"
    for field in fields:  # a map's fields inherit its index
        assert (source.collection_id, field.partition(".")[0]) in ASCENDING, f"{field} is exempt"


def enforce(monkeypatch):
    from google.cloud.firestore_v1.base_query import BaseQuery

    build = BaseQuery._to_protobuf

    def checked(query):
        check(built := build(query))
        return built

    monkeypatch.setattr(BaseQuery, "_to_protobuf", checked)
