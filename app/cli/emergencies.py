"""Commands that prepare for an emergency: hospitals, homes and drills."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from care.engine.events import Event


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Check the file and print it as read. Write nothing.")
@click.option("--replace", is_flag=True, help="Remove the hospitals that the file leaves out.")
@click.option("--no-places", is_flag=True, help="Do not check coordinates with Google Places.")
def hospitals(file: Path, dry_run: bool, replace: bool, no_places: bool) -> None:
    """Import the hospital directory from a CSV or XLSX file."""
    from app.importing.hospitals import check_with_places, commit_hospitals, read_hospitals
    from app.running import opened
    from app.settings import Settings
    from channels.places import Places, PlacesError

    settings = Settings()
    listed, unread = read_hospitals(file, datetime.now(UTC).date())
    for each in unread:
        click.echo(f"Passed over {each}.", err=True)
    if settings.places_api_key and not no_places:
        places = Places(settings.places_api_key.get_secret_value(), settings.places_api_url)
        try:
            listed = check_with_places(listed, places)
        except PlacesError as error:
            raise click.ClickException(f"Nothing was imported. Google Places: {error}.") from None
    read = [hospital for _, hospital in listed]
    if unchecked := sum(hospital.place_id is None for hospital in read):
        click.echo(f"The coordinates of {unchecked} were not confirmed by Google Places.", err=True)
    if dry_run:
        for hospital in read:
            click.echo(hospital.model_dump_json(exclude={"id", "chain"}))
        return
    with opened(settings) as kinward:
        changed, removed = commit_hospitals(kinward.engine, read, replace)
    click.echo(f"Read {len(read)} hospitals: {changed} new or changed, and {removed} removed.")


@click.command()
@click.argument("household")
@click.option("--location", metavar="LAT,LON", help="Where the home is, like 13.0339,80.2696.")
@click.option("--insurer", help="As the hospital directory names it.")
def home(household: str, location: str | None, insurer: str | None) -> None:
    """Set a household's location and insurer, by which hospitals are ranked."""
    from app.importing.cells import Unreadable
    from app.importing.hospitals import read_point
    from care.emergency.directions import HomeDescribed

    try:
        point = read_point(*location.partition(",")[::2]) if location else None
    except Unreadable as error:
        raise click.BadParameter(str(error), param_hint="--location") from None
    known = _submit(household, HomeDescribed(location=point, insurer=insurer))
    click.echo(f"Location: {known.location or 'not set'}. Insurer: {known.insurer or 'not set'}.")


@click.command()
@click.argument("household")
def drill(household: str) -> None:
    """Rehearse a household's ladder, with real messages and calls that are labelled as a drill."""
    from care.emergency.drill import DrillRequested

    _submit(household, DrillRequested())
    click.echo("The drill has begun. When it ends, the family is told who was not reached.")


def _submit(name: str, event: "Event") -> Any:
    from app.running import opened
    from app.settings import Settings
    from care.engine.turn import Refused
    from policy.people import Household

    with opened(Settings()) as kinward:
        household = kinward.ledger.find(Household, Household.key(name))
        if household is None:
            raise click.ClickException(f"There is no household called {name}.")
        try:
            return kinward.engine.submit(household.chain, event).result
        except Refused as refusal:
            raise click.ClickException(str(refusal)) from None
