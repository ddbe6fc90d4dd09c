"""Uploads a copy of a document to the family's folder, and reads it back."""

import mimetypes
from dataclasses import dataclass

from ledger.blobs import Blobs
from ledger.receipts import sha256
from ledger.shelf import Shelf
from policy.effects import MISMATCHED, Outcome, Progress, Upload
from policy.gate import Permit
from policy.papers import Document
from policy.situation import Situation


@dataclass(frozen=True)
class Uploader:
    shelf: Shelf
    blobs: Blobs

    def perform(self, permit: Permit) -> Outcome:
        name, document = _named(permit.situation)
        if (data := self.blobs.get(document.chain, document.sha256)) is None:
            return Outcome(progress=Progress.FAILED, code="document_missing")
        try:
            self.shelf.put(name, data, document.type)
        except OSError as error:
            return Outcome(progress=Progress.UNKNOWN, code=type(error).__name__)
        return Outcome(progress=Progress.ACCEPTED)

    def read_back(self, situation: Situation) -> Outcome:
        name, document = _named(situation)
        try:
            data = self.shelf.get(name)
        except OSError:
            data = None
        if data is None:
            return Outcome(progress=Progress.UNKNOWN)
        if sha256(data) == document.sha256:
            return Outcome(progress=Progress.CONFIRMED)
        return Outcome(progress=Progress.FAILED, code=MISMATCHED)


def _named(situation: Situation) -> tuple[str, Document]:
    """A document always gets the same name, so uploading it again changes nothing."""
    document = situation.named(Document, situation.effect_of(Upload).document)
    extension = mimetypes.guess_extension(document.type) or ""
    return f"{situation.chain}/{document.at:%Y-%m-%d}-{document.id}{extension}", document
