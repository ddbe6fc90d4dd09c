"""Performs a `Compose`: makes the PDF, and keeps it among the household's blobs."""

import structlog

from ledger.blobs import Blobs
from policy.effects import Outcome, Progress
from policy.effects.compose import Compose
from policy.gate import Permit
from policy.situation import Situation

log = structlog.get_logger()


class Composer:
    def __init__(self, blobs: Blobs) -> None:
        self._blobs = blobs

    def perform(self, permit: Permit) -> Outcome:
        situation = permit.situation
        sheet, chain = situation.effect_of(Compose).sheet, situation.chain
        try:
            from app.printing.sheets import render

            pdf = render(sheet, lambda digest: self._blobs.get(chain, digest), situation.now)
        except Exception as error:  # it would fail the same way again, so a person is told
            log.exception("pdf_not_made", chain=chain)
            return Outcome(progress=Progress.FAILED, code=type(error).__name__)
        return Outcome(progress=Progress.CONFIRMED, answer={"sha256": self._blobs.put(chain, pdf)})

    def read_back(self, situation: Situation) -> Outcome:
        return Outcome(progress=Progress.UNKNOWN)
