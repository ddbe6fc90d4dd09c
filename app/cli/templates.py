"""The command that manages WhatsApp templates."""

import sys
from collections import Counter

import click


@click.command()
@click.option("--submit", is_flag=True, help="Create what Twilio lacks, and send it to Meta.")
@click.option("--show", is_flag=True, help="Print each template's wording.")
def templates(submit: bool, show: bool) -> None:
    """Check the WhatsApp templates against Meta's rules, and record their approval.

    Without an approved template, a message outside the 24-hour window goes by SMS or a call.
    """
    from app.settings import Settings
    from policy.templates import drafts

    wanted = list(drafts())
    for draft in wanted if show else ():
        click.echo(
            "\n".join([f"# {draft.name}", draft.body, *(f"[{b}]" for b in draft.buttons), ""])
        )
    if faults := [f"{draft.name} {fault}." for draft in wanted for fault in draft.faults()]:
        raise click.ClickException("\n".join(faults))
    click.echo(f"All {len(wanted)} templates keep to Meta's rules.")
    settings = Settings()
    if settings.twilio is None:
        words = "Set TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN to submit them."
        if submit:
            raise click.ClickException(words)
        click.echo(words)
        return

    from app.running import opened
    from app.templates import sync_templates
    from channels.twilio.account import TROUBLE

    with (
        opened(settings) as kinward,
        click.progressbar(wanted, file=sys.stderr) as each,
    ):
        try:
            held = sync_templates(kinward, each, submit)
        except TROUBLE as error:
            reason = getattr(error, "msg", type(error).__name__)
            raise click.ClickException(f"Twilio: {reason}. It is safe to run this again.") from None
    counts = Counter(template.status for template in held) + Counter(
        missing=len(wanted) - len(held)
    )
    click.echo(", ".join(f"{count} {status}" for status, count in counts.items()) + ".")
    for template in held:
        if template.rejection:
            click.echo(f"{template.id} is {template.status}: {template.rejection}")
    if counts["missing"] or counts["unsubmitted"]:
        click.echo("Run `kinward templates --submit` to send the rest to Meta.")
