"""The command that imports people."""

from pathlib import Path

import click


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_(file: Path) -> None:
    """Import households and staff from a CSV or XLSX file."""
    from app.importing import import_people
    from app.running import opened
    from app.settings import Settings

    with opened(Settings()) as kinward:
        import_people(kinward.engine, file)
