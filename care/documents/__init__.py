"""Papers: each is kept, read and filed, and what it says reaches the record through a person."""

from care.documents import (
    amending,
    bills,
    capture,
    correcting,
    filing,
    originals,
    proposals,
    reading,
    sharing,
    view,
)
from care.engine.lane import Lane

CAPTURE = Lane(capture.keep)
"""Hears every member's message before a lane can claim it, so a photo in an emergency is kept."""

LANE = Lane(
    capture.LANE,
    reading.LANE,
    filing.LANE,
    bills.LANE,
    correcting.LANE,
    proposals.LANE,
    amending.LANE,
    sharing.LANE,
    originals.LANE,
    view.LANE,
)
