"""Runs every measure on every stack, one stack at a time, and prints Markdown."""

import os
import platform
import sqlite3

import click

from scripts.benchmark import alone, figures, measures
from scripts.benchmark.figures import Effort, Figure
from scripts.benchmark.provider import provider
from scripts.benchmark.stacks import BOTS, CORES, STACKS
from tests import servers


@click.command()
@click.option("--quick", is_flag=True, help="Smaller bursts, and one round of each.")
@click.option("--firestore", is_flag=True, help="Add the Firestore emulator. Implies --quick.")
@click.option("--only", type=click.Choice(list(STACKS)), multiple=True, help="Just this stack.")
def bench(quick: bool, firestore: bool, only: tuple[str, ...]) -> None:
    """Measure Kinward beside a bare Flask and RQ bot."""
    names = only or [name for name in STACKS if firestore or name != "firestore"]
    # The emulator is so slow that a full backlog takes many minutes to build up.
    effort = figures.QUICK if quick or "firestore" in names else figures.FULL
    click.echo(
        f"{CORES} cores ({platform.machine()}), load average {os.getloadavg()[0]:.1f} at the start,"
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}.\n"
    )
    found = {STACKS[name].title: _measure(name, effort) for name in names}
    click.echo(figures.side_by_side("Measure", found))
    bots = {bot.title: found.pop(bot.title) for bot in BOTS.values() if bot.title in found}
    if bots and found:
        click.echo(figures.ratios(found, bots))
    if not only:
        own = [figure for measure in alone.MEASURES for figure in measure(effort)]
        click.echo(figures.side_by_side("Measure", {"Kinward": own}))


def _measure(name: str, effort: Effort) -> list[Figure]:
    click.echo(f"Measuring: {STACKS[name].title}", err=True)
    try:
        with provider() as sink, STACKS[name].start(sink) as stack:
            return [figure for measure in measures.MEASURES for figure in measure(stack, effort)]
    except servers.Missing as missing:
        raise click.ClickException(f"{missing}.") from None


bench(prog_name="scripts/bench")
