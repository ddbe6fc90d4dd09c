"""Conditions on what the ordinary days may say."""

from policy.conditions.condition import about
from policy.death import may_tell
from policy.handsets import Channel
from policy.people import Person, Purpose, Role
from policy.phrases import words
from policy.situation import Situation

DEATH_TO_CHECK = "death_to_check"
"""The entry that asks the staff to find out."""


def tells_of_a_death(s: Situation) -> bool:
    """it may say that an elder has died, to someone who is not on the staff"""
    if s.recipient and s.recipient.role is Role.STAFF:
        return False
    if not (texts := s.values("text")):
        return s.message.entry == DEATH_TO_CHECK
    elders = (person for person in s.household.all(Person) if person.role is Role.ELDER)
    names = [word for elder in elders for word in words(elder.name)]
    return any(may_tell(text, names) for text in texts)


def tells_her_doses_to_someone_shut_out(s: Situation) -> bool:
    """it tells of missed doses to a relative from whom her record is hidden"""
    shut_out = s.recipient is not None and s.recipient.sees_record is False
    return shut_out and s.message.entry == "doses_missed"


def names_her_medicines(s: Situation) -> bool:
    """it names an elder's medicines"""
    return bool(s.values("medicine_names"))


def she_asked_to_hear_them(s: Situation) -> bool:
    """it is spoken on a call, to an elder who has asked to hear her medicines' names"""
    spoken = s.message.channel in (Channel.CALL, Channel.LINE)
    return spoken and s.recipient is not None and s.recipient.allows(Purpose.MEDICINES_ALOUD)


CONDITIONS = about(
    "message",
    names_her_medicines,
    she_asked_to_hear_them,
    tells_her_doses_to_someone_shut_out,
    tells_of_a_death,
)
