"""The closed vocabulary of the rules. Each condition's docstring is its clause in plain words."""

from collections.abc import Callable
from typing import NamedTuple

from policy.conditions import messages, requests
from policy.effects import TYPES
from policy.situation import Situation


class Condition(NamedTuple):
    holds: Callable[[Situation], bool]
    effects: frozenset[str]
    """The types of effect that it can be asked about."""

    @property
    def clause(self) -> str:
        return self.holds.__doc__ or self.holds.__name__


def _about(effects: str, *tests: Callable[[Situation], bool]) -> dict[str, Condition]:
    return {test.__name__: Condition(test, frozenset(effects.split())) for test in tests}


CONDITIONS = {
    **_about(
        "message",
        messages.answers_their_own_request,
        messages.fits_its_entry,
        messages.gives_reason,
        messages.handset_stopped,
        messages.handset_takes_emergencies_only,
        messages.has_address,
        messages.has_clinical_text,
        messages.is_due_invitation,
        messages.is_staff_work,
        messages.is_urgent,
        messages.links_are_theirs,
        messages.may_hear_reason,
        messages.quotes_her_to_someone_shut_out,
        messages.recipient_consents,
    ),
    **_about(
        " ".join(TYPES),
        requests.asked_by_her,
        requests.asked_in_own_words,
        requests.asker_has_lost_standing,
        requests.is_approved,
        requests.is_requested,
        requests.was_rejected,
    ),
    **_about(
        "email",
        requests.destination_is_confirmed,
        requests.destination_takes_document,
        requests.she_allows_disclosure,
    ),
    **_about("email upload", requests.document_is_theirs),
    **_about("access standing", requests.concerns_a_contact),
    **_about(
        "access",
        requests.asked_by_who_hid_it,
        requests.concerns_joined_family,
        requests.opens_record,
        requests.she_hid_her_record,
    ),
}
