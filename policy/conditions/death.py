"""Conditions on a message to an elder who has died, or is said to have."""

from policy.conditions.condition import about
from policy.situation import Situation


def recipient_has_died(s: Situation) -> bool:
    """a person has confirmed that the recipient has died"""
    return s.recipient is not None and s.recipient.died_at is not None


def recipient_is_reported_dead(s: Situation) -> bool:
    """the recipient is said to have died, and nobody has yet confirmed or denied it"""
    return s.recipient is not None and s.recipient.reported_dead


def is_reply(s: Situation) -> bool:
    """it answers something that the handset sent"""
    return s.message.answers is not None


CONDITIONS = about("message", is_reply, recipient_has_died, recipient_is_reported_dead)
