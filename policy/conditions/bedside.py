"""Conditions on messages to and from the bedside."""

from policy.bedside import Clinician, Note, may_be_sent_notes
from policy.conditions.condition import about
from policy.situation import Situation


def _own_notes(s: Situation) -> list[str]:
    return [value.partition(":")[0] for value in s.values("own_words", "own_proposal")]


def is_for_a_clinician(s: Situation) -> bool:
    """it names a patient to a clinician, or shows them their own note"""
    return bool(s.values("patient") or _own_notes(s))


def handset_is_bound(s: Situation) -> bool:
    """the handset is bound to that patient now, and wrote any note that it is shown"""
    ids = [*s.values("patient"), *(s.named(Note, id).clinician for id in _own_notes(s))]
    clinicians = [s.household.get(Clinician, id) for id in ids]
    return all(each and s.handset and each.holds(s.handset.id, s.now) for each in clinicians)


def quotes_a_clinician(s: Situation) -> bool:
    """it carries a clinician's note"""
    return bool(s.values("clinician_words"))


def may_hear_the_clinician(s: Situation) -> bool:
    """it is the treating team's standing update, to family who take updates, and she has agreed"""
    if s.entry.exception != "clinician_update" or not (s.recipient and s.handset):
        return False
    notes = [s.named(Note, id) for id in s.values("clinician_words")]
    return s.handset.wants == "everything" and all(
        note.state == "sent"
        and (note.way == "phone" or note.allowed_by)
        and (elder := s.person(note.elder))
        and may_be_sent_notes(s.recipient, elder)
        for note in notes
    )


CONDITIONS = about(
    "message", handset_is_bound, is_for_a_clinician, may_hear_the_clinician, quotes_a_clinician
)
