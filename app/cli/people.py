"""The command that imports people."""

from pathlib import Path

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
