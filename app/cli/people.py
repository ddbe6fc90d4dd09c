"""The commands that bring people in, from a file or by a join link, and that remove staff."""

from pathlib import Path
from typing import TextIO

import click


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Check the file, and write nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the people and errors as JSON.")
def import_(file: Path, dry_run: bool, as_json: bool) -> None:
    """Import households and staff from a CSV or XLSX file.

    One row a person, under these headers: household, name, role, phone, language, timezone,
    address, born, allergies, medicines, conditions. Roles are elder, family, responder and
    staff. It sends nothing, removes nothing, and is safe to repeat.
    """
    from app.importing.command import run

    run(file, dry_run, as_json)


@click.command("join-link")
@click.argument("household")
@click.option("--again", is_flag=True, help="The household exists. Its last link stops working.")
@click.option(
    "--qr", type=click.File("w", lazy=True), help="Also write the link's QR code, as SVG."
)
def join_link(household: str, again: bool, qr: TextIO | None) -> None:
    """Create a household, and print the link with which a relative joins it on WhatsApp.

    The link works once, for 7 days. The first relative to join is the organiser.
    """
    from app import joining
    from app.running import opened
    from app.settings import Settings
    from care.engine.turn import Refused
    from care.households.founding import JoinLinkRequested
    from policy.people import Household

    settings = Settings()
    if settings.whatsapp_from is None:
        raise click.ClickException("Set KINWARD_WHATSAPP_FROM to the number that the link opens.")
    with opened(settings) as kinward:
        known = kinward.ledger.find(Household, Household.key(household))
        if again and known:
            grant = kinward.engine.submit(known.chain, JoinLinkRequested()).result
        elif again:
            raise click.ClickException(f"There is no household called {household}.")
        else:
            try:
                _, grant = joining.found_household(kinward, household)
            except Refused as refusal:
                hint = " For a new link to it, add --again." if known else ""
                raise click.ClickException(f"{refusal}{hint}") from None
        link = joining.join_link(kinward, grant)
    click.echo(link)
    if qr:
        qr.write(joining.join_qr(link))


@click.group()
def staff() -> None:
    """Remove someone from the staff. `kinward import` adds them."""


@staff.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def remove(name: str, yes: bool) -> None:
    """End someone's access at once, and pass on their tasks and emergencies.

    NAME is their name or their phone.
    """
    from app.pages.naming import staff_named
    from app.pages.rota import remove_staff
    from app.running import opened
    from app.settings import Settings
    from care.engine.turn import Refused

    with opened(Settings()) as kinward:
        try:
            person = staff_named(kinward, name)
            if len(kinward.engine.service.current().staff) == 1:
                click.echo("With no staff left, each household's tasks go to its family.")
            if not yes:
                click.confirm(f"Remove {person.name} ({person.phone}) from the staff?", abort=True)
            remove_staff(kinward, person)
        except Refused as refusal:
            raise click.ClickException(str(refusal)) from None
    click.echo(f"Removed {person.name}. Take them out of any file that you import again.")
