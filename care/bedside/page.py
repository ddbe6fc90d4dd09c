"""What a link holder does on the notes page. Each raises `Refused` once their link is dead."""

from typing import Any

from care.bedside import binding, calls
from care.bedside.notes import NoteAnswered, NoteWithdrawn, NoteWritten
from care.bedside.openings import ByLink, access
from care.engine.lane import Lane
from care.engine.turn import Turn
from policy.bedside import SHIFT, Clinician, Note
from policy.papers import id_in
from policy.readings import Reading, words_in


class WrittenOnPage(ByLink):
    kind = "written_on_page"

    form: str
    """Made with the form, so that sending it twice writes one note."""
    text: str
    reading: Reading
    corrects: str | None = None

    def facts(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude={"text", "form"}, exclude_defaults=True)


class AnsweredOnPage(ByLink):
    kind = "answered_on_page"

    note: str
    step: str
    option: str
    text: str = ""


class WithdrawnOnPage(ByLink):
    kind = "withdrawn_on_page"

    note: str


class CallAskedOnPage(ByLink):
    kind = "call_asked_on_page"

    number: str


def _clinician(turn: Turn, event: ByLink) -> Clinician:
    """Their link lasts an hour. They last a shift, so that a note can wait for the family."""
    held = access(turn, event.grant)
    if known := turn.get(Clinician, held.clinician):
        return known
    clinician = Clinician(
        id=held.clinician,
        chain=turn.chain,
        episode=held.episode.id,
        elder=held.episode.elder,
        shown_by=held.grant.holder,
        allowed_by=held.vouched_by,
        until=turn.now + SHIFT,
    )
    return binding.watch(turn, clinician)


def _write(turn: Turn, event: WrittenOnPage) -> None:
    clinician = _clinician(turn, event)
    note = Note(
        id=id_in(turn.chain, "note", clinician.id, event.form),
        chain=turn.chain,
        elder=clinician.elder,
        clinician=clinician.id,
        at=turn.now,
        way="page",
        words=words_in(event.text, event.reading).strip(),
        spoken=bool(event.reading.files),
        translations=event.reading.translations,
        corrects=event.corrects,
    )
    turn.tell(NoteWritten(note=note))


def _answer(turn: Turn, event: AnsweredOnPage) -> None:
    said = event.model_dump(exclude={"grant"})
    turn.tell(NoteAnswered(clinician=_clinician(turn, event).id, **said))


def _withdraw(turn: Turn, event: WithdrawnOnPage) -> None:
    turn.tell(NoteWithdrawn(note=event.note, clinician=_clinician(turn, event).id))


def _ask_for_call(turn: Turn, event: CallAskedOnPage) -> None:
    calls.ask_to_ring(turn, _clinician(turn, event), event.number)


LANE = Lane(_write, _answer, _withdraw, _ask_for_call)
