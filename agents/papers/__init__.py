"""Reads a photographed or PDF paper into typed facts."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.gemini import Gemini
from policy.paper_facts import Doubt, PaperFacts


@dataclass(frozen=True)
class PaperReader:
    gemini: Gemini | None = None

    def read(self, files: Sequence[bytes]) -> PaperFacts:
        """The files are the pages of one document, in order. No file makes it raise."""
        return PaperFacts(doubts=(Doubt.UNREAD,))
