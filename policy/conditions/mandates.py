"""Conditions on the mandate that a payment or a booking rests on."""

from policy.conditions.condition import about
from policy.effects.mandated import Mandated
from policy.mandates import Mandate, governing
from policy.restores import Restored
from policy.situation import Situation


def mandate_of(s: Situation) -> Mandate | None:
    id = s.effect_of(Mandated).mandate
    return s.household.get(Mandate, id) if id else None


def rests_on_a_mandate(s: Situation) -> bool:
    """it rests on a mandate"""
    return s.effect_of(Mandated).mandate is not None


def mandate_is_live(s: Situation) -> bool:
    """that mandate is not revoked, and whoever gave it is still in good standing"""
    mandate = mandate_of(s)
    return mandate is not None and mandate.stands(s.household)


def mandate_is_in_window(s: Situation) -> bool:
    """that mandate has begun, and has not run out"""
    mandate = mandate_of(s)
    return mandate is not None and mandate.in_window(s.now)


def mandate_governs_case(s: Situation) -> bool:
    """that mandate is the case's own or, if it has none, the standing one that it has adopted"""
    effect = s.effect_of(Mandated)
    mandate = governing(s.household, effect.power, effect.case)
    return mandate is not None and mandate.id == effect.mandate


def mandate_predates_a_restore(s: Situation) -> bool:
    """that mandate was given before a backup was restored, so its revocation may be lost"""
    mandate, restored = mandate_of(s), s.service.get(Restored, "latest")
    return bool(mandate and restored and (mandate.given_at or mandate.starts) < restored.at)


CONDITIONS = about(
    "payment booking",
    rests_on_a_mandate,
    mandate_is_live,
    mandate_is_in_window,
    mandate_governs_case,
    mandate_predates_a_restore,
)
