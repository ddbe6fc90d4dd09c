"""Keeps Twilio's WhatsApp templates, and our record of them, in step with the catalogue."""

from collections.abc import Iterable

from app.wiring import Kinward
from care.engine.service import SERVICE_CHAIN
from care.engine.templates import TemplatesChecked
from channels.twilio.content import TwilioContent
from policy.templates import Draft, Template


def sync_templates(kinward: Kinward, drafts: Iterable[Draft], submit: bool) -> list[Template]:
    """Records what Twilio holds of the drafts. With `submit`, first sends Meta what it lacks."""
    if kinward.settings.twilio is None:
        return []
    content = TwilioContent(kinward.settings.twilio)
    at_twilio, templates = content.held(), []
    for draft in drafts:
        held = at_twilio.get(draft.name)
        if submit:
            held = held or content.create(draft)
            held = content.submit(draft.name, held) if held.status == "unsubmitted" else held
        if held:
            templates.append(Template(id=draft.name, chain=SERVICE_CHAIN, **held._asdict()))
    if set(templates) != set(kinward.engine.service.current().records.all(Template)):
        kinward.engine.submit(SERVICE_CHAIN, TemplatesChecked(templates=tuple(templates)))
    return templates
