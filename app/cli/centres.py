"""The command that keeps the directory of labs and scan centres."""

import re
from datetime import UTC, datetime
from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Check the file and print it as read. Write nothing.")
@click.option("--replace", is_flag=True, help="Retire the centres that the file leaves out.")
@click.option("--email", help="The address that centres are given. Use it for bookings alone.")
def centres(file: Path, dry_run: bool, replace: bool, email: str | None) -> None:
    """Import the directory of labs and scan centres from a CSV or XLSX file."""
    from app.importing.centres import commit_centres, read_centres
    from app.running import opened
    from app.settings import Settings
    from policy.papers import EMAIL

    if email and not re.fullmatch(EMAIL, email := email.strip().casefold(), re.ASCII):
        raise click.BadParameter("That is not an email address.", param_hint="--email")
    read, unread = read_centres(file, datetime.now(UTC).date())
    for each in unread:
        click.echo(f"Passed over {each}.", err=True)
    if dry_run:
        for centre in read:
            click.echo(centre.model_dump_json(exclude={"id", "chain", "submits", "retired"}))
        return
    with opened(Settings()) as kinward:
        changed, retired = commit_centres(kinward.engine, read, replace, email)
    click.echo(f"Read {len(read)} centres: {changed} new or changed, and {retired} retired.")
    if any(centre.form for centre in read):
        click.echo("A new form is a dry run until staff switch it live on the Centres page.")
