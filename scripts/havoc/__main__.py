"""Runs each stack in turn, prints Markdown, and exits 1 on any breach."""

import tempfile
from collections import Counter
from pathlib import Path

import click

from scripts.havoc.judge import RESUME_SECONDS
from scripts.havoc.run import Verdict, plan, run
from scripts.havoc.site import STACKS

FULL = {"threads": (9800, 92), "rq": (9800, 100), "firestore": (400, 20)}
"""Messages and faults. The emulator is slow."""
FAULTS_A_DEPLOYMENT = 50


@click.command()
@click.option("--only", type=click.Choice(list(STACKS)), multiple=True, help="Just this stack.")
@click.option("--share", type=click.FloatRange(0.01, 10), default=1.0, help="Of the full run.")
@click.option("--seed", type=int, default=1)
@click.option("--keep", type=click.Path(path_type=Path), help="A folder for stores and logs.")
def chaos(only: tuple[str, ...], share: float, seed: int, keep: Path | None) -> None:
    """Break Kinward while it works."""
    found: dict[str, list[Verdict]] = {}
    with tempfile.TemporaryDirectory(prefix="kinward-chaos-") as scratch:
        for stack in only or STACKS:
            messages, faults = (max(4, round(share * each)) for each in FULL[stack])
            kinds, found[stack] = plan(stack, faults, seed), []
            for start in range(0, faults, FAULTS_A_DEPLOYMENT):
                some = kinds[start : start + FAULTS_A_DEPLOYMENT]
                click.echo(f"{stack}: faults {start + 1} to {start + len(some)}", err=True)
                (folder := (keep or Path(scratch)) / f"{stack}-{start}").mkdir(parents=True)
                found[stack].append(run(folder, stack, some, messages * len(some) // faults, seed))
    for part in ("faults", "tallies"):
        _table({s: _total([getattr(v, part) for v in each]) for s, each in found.items()})
    verdicts = [verdict for each in found.values() for verdict in each]
    breaches = [breach for verdict in verdicts for breach in verdict.breaches]
    resumed = sorted(seconds for verdict in verdicts for seconds in verdict.resumed)
    click.echo(f"Seconds from a restart to the first alert: {[round(s, 1) for s in resumed]}")
    breaches += [f"Alerts took {s:.1f} s to resume" for s in resumed if s > RESUME_SECONDS]
    if breaches:
        raise click.ClickException("\n".join(breaches))
    click.echo("No breach.")


def _total(counts: list[Counter[str]]) -> Counter[str]:
    total: Counter[str] = Counter()
    for each in counts:
        total.update(each)  # adding would drop the zeros
    return total


def _table(columns: dict[str, Counter[str]]) -> None:
    click.echo(f"| | {' | '.join(columns)} |\n|---|{'---:|' * len(columns)}")
    for name in _total(list(columns.values())):
        click.echo(f"| {name} | {' | '.join(f'{each[name]:,}' for each in columns.values())} |")
    click.echo()


chaos(prog_name="scripts/chaos")
