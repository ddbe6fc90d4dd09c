"""Conditions on what someone has asked for: who asked, who approved, and what goes where."""

from datetime import timedelta

from policy.approvals import STAFF, approvers, staff_may_approve
from policy.conditions.condition import about
from policy.effects import TYPES, AboutDocument, AboutPerson, Access, Email
from policy.papers import DISCLOSURE, TAKES, Destination, Document
from policy.people import Person, Purpose, Role, keepers
from policy.situation import Situation

A_NO_STANDS_FOR = timedelta(days=7)


def _speaker(s: Situation) -> Person | None:
    asked = s.effect.asked
    return s.person(asked.by) if asked and asked.own_words else None


def is_requested(s: Situation) -> bool:
    """it comes from a case"""
    return s.effect.asked is not None


def asker_has_lost_standing(s: Situation) -> bool:
    """whoever asked has since been suspended or removed, or has withdrawn their consent"""
    if s.effect.asked is None or s.effect.asked.by is None:
        return False
    asker = s.person(s.effect.asked.by)
    return asker is None or not (asker.role is Role.STAFF or asker.allows(Purpose.SEND_MESSAGES))


def asked_in_own_words(s: Situation) -> bool:
    """she or her family typed the request, and nothing that anyone else wrote is in the case"""
    speaker = _speaker(s)
    return speaker is not None and speaker.role in (Role.ELDER, Role.FAMILY)


def asked_by_her(s: Situation) -> bool:
    """she typed the request herself, and no elder at another phone has a say"""
    speaker = _speaker(s)
    if speaker is None or speaker.role is not Role.ELDER:
        return False
    return all(elder.phone == speaker.phone for elder in keepers(s.household.all(Person)))


def asked_by_who_hid_it(s: Situation) -> bool:
    """the elder who hid it typed the request herself"""
    speaker, id = _speaker(s), s.named(Person, s.effect_of(Access).person).hidden_by
    if speaker is None or speaker.role is not Role.ELDER:
        return False
    return all(p.phone == speaker.phone for p in s.household.all(Person) if p.id == id)


def is_approved(s: Situation) -> bool:
    """someone who is still entitled to has approved exactly this, for this request, in time"""
    approval = s.approval
    if approval is None or approval.state != "approved" or s.now >= approval.expires:
        return False
    if approval.effect.asked != s.effect.asked:
        return False
    if approval.approver == STAFF:
        return staff_may_approve(s.effect)
    return any(p.id == approval.approver for p in approvers(s.effect, s.household.all(Person)))


def was_rejected(s: Situation) -> bool:
    """exactly this was rejected in the last week"""
    approval = s.approval
    if approval is None or approval.state != "rejected":
        return False
    return s.now - approval.asked_at < A_NO_STANDS_FOR


def document_is_theirs(s: Situation) -> bool:
    """the document is this household's"""
    return s.household.get(Document, s.effect_of(AboutDocument).document) is not None


def destination_is_confirmed(s: Situation) -> bool:
    """someone in this household has confirmed the address"""
    return s.household.get(Destination, s.effect_of(Email).destination) is not None


def destination_takes_document(s: Situation) -> bool:
    """a member has said what the document is, and it is a kind that goes to such a place"""
    email = s.effect_of(Email)
    party = s.named(Destination, email.destination).party
    return s.named(Document, email.document).paper in TAKES[party]


def she_allows_disclosure(s: Situation) -> bool:
    """every elder has agreed to papers going to such a place"""
    purpose = DISCLOSURE.get(s.named(Destination, s.effect_of(Email).destination).party)
    elders = [person for person in s.household.all(Person) if person.role is Role.ELDER]
    return bool(purpose and elders and all(elder.allows(purpose) for elder in elders))


def concerns_a_contact(s: Situation) -> bool:
    """the person is family or a responder in this household"""
    person = s.household.get(Person, s.effect_of(AboutPerson).person)
    return person is not None and person.role in (Role.FAMILY, Role.RESPONDER)


def concerns_joined_family(s: Situation) -> bool:
    """the person is family, has joined, is not suspended, and shares no phone with a responder"""
    person = s.named(Person, s.effect_of(Access).person)
    responders = (each for each in s.household.all(Person) if each.role is Role.RESPONDER)
    shared = any(each.phone == person.phone for each in responders)
    return person.role is Role.FAMILY and person.on_board and not shared


def she_hid_her_record(s: Situation) -> bool:
    """she has hidden her record from the person"""
    person = s.named(Person, s.effect_of(Access).person)
    return person.hidden_by is not None and not person.sees_record


def opens_record(s: Situation) -> bool:
    """it opens her record to someone"""
    return s.effect_of(Access).opens


CONDITIONS = {
    **about(
        " ".join(TYPES),
        asked_by_her,
        asked_in_own_words,
        asker_has_lost_standing,
        is_approved,
        is_requested,
        was_rejected,
    ),
    **about(
        "email",
        destination_is_confirmed,
        destination_takes_document,
        she_allows_disclosure,
    ),
    **about("email upload", document_is_theirs),
    **about("access standing", concerns_a_contact),
    **about(
        "access",
        asked_by_who_hid_it,
        concerns_joined_family,
        opens_record,
        she_hid_her_record,
    ),
}
