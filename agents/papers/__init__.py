"""Reads a photographed or PDF paper into typed facts: by Gemini if it answers, or else offline."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import structlog

from agents.gemini import Asked, Gemini
from agents.papers import local, model
from agents.papers.files import Opened, Refused, open_file
from agents.papers.layout import Page
from policy import limits
from policy.paper_facts import Contents, Doubt, Kind, PaperFacts, Retake

log = structlog.get_logger()

Document = tuple[tuple[int, ...], PaperFacts]
"""Which of the files make up a paper, and what it says."""


@dataclass(frozen=True)
class PaperReader:
    """No file makes it raise."""

    gemini: Gemini | None = None

    def read(self, files: Sequence[bytes]) -> PaperFacts:
        """The files are the pages of one paper, in order."""
        papers = [facts for _, facts in self._read(files, one_paper=True)]
        return next((facts for facts in papers if facts.retake), papers[0])

    def documents(self, files: Sequence[bytes]) -> list[Document]:
        """Files that were sent together, sorted into papers. `retake_file` counts them all."""
        return sorted(self._read(files, one_paper=False), key=lambda paper: paper[0])

    def _read(self, files: Sequence[bytes], one_paper: bool) -> list[Document]:
        opened: dict[int, Opened] = {}
        refused: list[Document] = []
        for index, data in enumerate(files):
            try:
                opened[index] = open_file(data)
            except Refused as refusal:
                refused.append(_refused(index, refusal.why))
        if refused and (one_paper or not opened):
            return refused
        if sum(file.count for file in opened.values()) > limits.PAPER_PAGES:
            return [*refused, (tuple(opened), PaperFacts(retake=Retake.TOO_MANY_PAGES))]
        try:
            return refused + self._understood(opened, one_paper)
        except Exception as error:  # a paper that trips a reader goes to a person
            log.error("paper_unread", error=type(error).__name__)
            return [*refused, (tuple(opened), PaperFacts(doubts=(Doubt.UNREAD,)))]

    def _understood(self, opened: dict[int, Opened], one_paper: bool) -> list[Document]:
        answer, calls = Asked[model.Papers](None, ())
        if self.gemini:
            with suppress(Refused):  # the offline reader finds which file is damaged
                answer, calls = model.look(self.gemini, list(opened.values()), one_paper)
        if answer:
            papers = [_from_model(seen, opened, calls[-1].model) for seen in answer.papers]
        else:
            papers = list(_offline(opened, one_paper))
        return [(files, facts.but(calls=calls)) for files, facts in papers]


def _refused(index: int, why: Retake) -> Document:
    return (index,), PaperFacts(retake=why, retake_file=index)


def _from_model(seen: model.Seen, opened: dict[int, Opened], source: str) -> Document:
    indexes = list(opened)
    files = tuple(indexes[place] for place in seen.files)
    pages = sum(opened[index].count for index in files)
    contents = Contents(**{name: getattr(seen, name) for name in Contents.model_fields})
    trouble = None if seen.kind in (Kind.GREETING, Kind.DEATH_SUMMARY) else seen.trouble
    if trouble in ("blurred", "cut_off"):
        at = files[0] if seen.trouble_file is None else indexes[seen.trouble_file]
        return files, PaperFacts(retake=Retake(trouble), retake_file=at, pages=pages)
    return files, PaperFacts.of(contents, source, pages, [Doubt(trouble)] if trouble else [])


def _offline(opened: dict[int, Opened], one_paper: bool) -> Iterator[Document]:
    papers: list[list[tuple[int, Page]]] = []
    unread = []
    for index, file in opened.items():
        try:
            pages = local.pages_of(file)
        except Refused as refusal:
            yield _refused(index, refusal.why)
            continue
        if pages is None:
            unread.append(index)
        elif papers and (one_paper or local.follows([page for _, page in papers[-1]], pages)):
            papers[-1] += [(index, page) for page in pages]
        else:
            papers.append([(index, page) for page in pages])
    if unread:
        yield tuple(unread), PaperFacts(doubts=(Doubt.UNREAD,))
    for paper in papers:
        owners, pages = [index for index, _ in paper], [page for _, page in paper]
        facts = local.understand(pages)
        if fault := local.fault(pages, facts):
            facts = PaperFacts(retake=fault[0], retake_file=owners[fault[1]], pages=len(pages))
        yield tuple(dict.fromkeys(owners)), facts
