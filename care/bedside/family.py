"""What the family are told of the bedside. Nobody else is."""

from datetime import timedelta

from care.engine import grants, outbox, questions, tasks
from care.engine.events import Event
from care.engine.lane import Lane
from care.engine.questions import Answered
from care.engine.turn import WRITTEN, Slots, Turn
from care.records.stay import Discharged
from policy.bedside import NOTES, Episode, Note, may_be_sent_notes, told_of_notes
from policy.catalogue import catalogue
from policy.limits import LONGEST_QUOTE
from policy.people import Person, Purpose, Role

NOTES_LAST = timedelta(days=7)
OPENING_WAITS = timedelta(minutes=3)
CONSENT = "may_family_read"
_WORDS = Purpose.CLINICIAN_WORDS_TO_FAMILY


class OpeningDue(Event):
    kind = "opening_due"

    episode: str
    elder: str


def _listening(turn: Turn) -> list[Person]:
    """One for each handset."""
    family = (p for p in reversed(turn.people(Role.FAMILY)) if p.reach == "ok" and told_of_notes(p))
    return list(reversed({person.phone: person for person in family if person.phone}.values()))


def tell_of_opening(turn: Turn, episode: Episode) -> None:
    """A little later, since a binding usually follows and says more."""
    event = OpeningDue(episode=episode.id, elder=episode.elder)
    turn.schedule(f"opened:{episode.id}", turn.now + OPENING_WAITS, event)


def spare_opening(turn: Turn, episode: str) -> None:
    turn.cancel(f"opened:{episode}")
    outbox.withdraw(turn, f"opened:{episode}")


def _tell_of_opening(turn: Turn, event: OpeningDue) -> None:
    tell(turn, "summary_opened", {"elder": event.elder}, about=f"opened:{event.episode}")


def may_vouch(turn: Turn) -> list[Person]:
    """Those who can say that someone is the treating team."""
    return [person for person in turn.people(Role.FAMILY) if person.on_board and person.reachable]


def tell(
    turn: Turn, entry: str, slots: Slots, but: str | None = None, about: str | None = None
) -> None:
    for person in _listening(turn):
        if person.id != but and person.allows(catalogue().entries[entry].purpose):
            turn.send(person, entry, slots, about=about, by=WRITTEN)


def pass_on(turn: Turn, note: Note, news: str) -> bool:
    """The sentence where that is allowed, and otherwise a link. Returns whether anyone was told."""
    elder, family = turn.get(Person, note.elder), _listening(turn)
    for person in family:
        link = grants.issue(turn, NOTES, NOTES_LAST, holder=person).id
        slots = {"elder": note.elder, "news": news, "link": link}
        if (
            elder
            and note.state == "sent"
            and _fits(note, person)
            and may_be_sent_notes(person, elder)
        ):
            turn.send(person, "clinician_note", slots | {"words": note.id}, by=WRITTEN)
        else:
            entry = "note_behind_link" if person.allows(Purpose.UPDATES) else "note_alert"
            turn.send(person, entry, slots, by=WRITTEN)
    if not family:
        tasks.open_task(turn, "note_unread", note.elder)
    if elder and family:
        _ask_her(turn, elder)
    return bool(family)


def _fits(note: Note, person: Person) -> bool:
    """A note is never cut short: the half that is left could say the opposite."""
    shown = (len(note.words) + len(note.translations.get(each, "")) for each in person.reads)
    return max(shown) <= LONGEST_QUOTE


def _ask_her(turn: Turn, elder: Person) -> None:
    """Her consent is asked for when it is first needed. The notes do not wait for it."""
    asked = turn.get(Person, elder.guardian) or elder
    about = f"{CONSENT}:{elder.id}"
    waiting = any(q.about == about for q in questions.open_for(turn, asked.phone or ""))
    if elder.on_board and asked.reachable and _WORDS not in elder.consents and not waiting:
        questions.ask(
            turn,
            asked,
            CONSENT,
            {"elder": elder.id},
            topic=CONSENT,
            about=about,
            lasts=NOTES_LAST,
            by=WRITTEN,
            aside=True,
        )


def _hear_her(turn: Turn, event: Answered) -> None:
    question = event.question
    if question.topic != CONSENT or not (
        elder := turn.get(Person, question.message.slots["elder"])
    ):
        return
    if question.message.to not in (elder.id, elder.guardian):
        return
    given, guardian = event.option == "yes", elder.guardian
    turn.save(elder.answering((_WORDS,), given, turn.now, guardian))
    kind = "consent_given" if given else "consent_refused"
    turn.note(kind, person=elder.id, purposes=[_WORDS], guardian=guardian)
    turn.send(event.sender, "choice_noted")


def _hear_discharge(turn: Turn, event: Discharged) -> None:
    if event.by:
        slots = {"elder": event.elder, "move": "discharged", "who": event.by}
        tell(turn, "member_moved", slots, but=event.by)


LANE = Lane(_hear_her, _hear_discharge, _tell_of_opening)
