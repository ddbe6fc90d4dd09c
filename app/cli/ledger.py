"""Commands that export and verify the ledger."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from app.settings import Settings
    from ledger.checkpoint import Checkpoint
    from ledger.keys import Keyring

_FILE = click.Path(exists=True, path_type=Path)


@click.group()
def ledger() -> None:
    """Export the receipts, and prove that nobody has changed them."""


@ledger.command()
def checkpoint() -> None:
    """Verify the store, and sign where every chain ends."""
    from app.settings import Settings

    settings = Settings()
    taken = _advance_checkpoint(settings)
    click.echo(f"Signed the ends of {len(taken.chains)} chains in {settings.checkpoint}.")


@ledger.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def export(folder: Path) -> None:
    """Write every chain, the public keys and a checkpoint to a new folder."""
    from app.home import open_store
    from app.settings import Settings
    from ledger.errors import Broken
    from ledger.export import CHECKPOINT_FILE, write_export
    from ledger.keys import Keyring

    settings, broken = Settings(), None
    try:
        _advance_checkpoint(settings)
    except Broken as error:
        broken = error  # it is exported all the same, as evidence, with the last good checkpoint
    keys = Keyring.read([settings.keys])
    with closing(open_store(settings)) as store:
        chains = write_export(store, keys, folder)
    if kept := _kept(settings, keys):
        kept.write(folder / CHECKPOINT_FILE)
    click.echo(f"Exported {chains} chains to {folder}. They hold health data: keep them private.")
    if broken:
        raise broken


@ledger.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    required=False,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
@click.option(
    "--key", type=_FILE, multiple=True, help="A public key to trust, or a folder of them."
)
@click.option("--checkpoint", "given", type=_FILE, help="A checkpoint that was kept elsewhere.")
def verify(folder: Path | None, key: tuple[Path, ...], given: Path | None) -> None:
    """Verify an export, or without DIR the store. Exits 1 and names the first break.

    It trusts the keys in KINWARD_HOME, or those given, and never an export's own.
    """
    from app.home import open_store
    from app.settings import Settings
    from ledger import verify as verifier
    from ledger.checkpoint import Checkpoint
    from ledger.export import CHECKPOINT_FILE, exported_chains
    from ledger.keys import Keyring

    settings = Settings()
    keys = Keyring.read(key or [settings.keys])
    path = given or (folder and folder / CHECKPOINT_FILE)
    mark = Checkpoint.read(path, keys) if path else _kept(settings, keys)
    marks = mark.marks if mark else {}
    if folder:
        done = verifier.verify(exported_chains(folder), keys, marks)
    else:
        with closing(open_store(settings)) as store:
            done = verifier.verify(verifier.stored_chains(store), keys, marks)
    click.echo(f"Verified {done.receipts} receipts in {done.chains} chains.")
    if mark:
        click.echo(f"Nothing is missing up to the checkpoint of {mark.at[:19]} UTC.")
    else:
        click.echo("A lost chain cannot show until you run `kinward ledger checkpoint`.")


def _kept(settings: "Settings", keys: "Keyring") -> "Checkpoint | None":
    from ledger.checkpoint import Checkpoint

    return Checkpoint.read(settings.checkpoint, keys) if settings.checkpoint.exists() else None


def _advance_checkpoint(settings: "Settings") -> "Checkpoint":
    from app.home import open_ledger
    from ledger.checkpoint import Checkpoint
    from ledger.keys import Keyring

    opened, keys = open_ledger(settings), Keyring.read([settings.keys])
    with closing(opened.store) as store:
        taken = Checkpoint.take(
            store, opened.signer, keys, _kept(settings, keys), datetime.now(UTC)
        )
    taken.write(settings.checkpoint)
    return taken
