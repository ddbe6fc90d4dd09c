"""Times the pages over HTTP, under `kinward serve`, on a large and busy store."""

import csv
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import click
import psutil
import urllib3

from app.pages.session import sign_in_link
from app.sandbox import cast
from app.sandbox.stage import PUBLIC_URL, Stage
from care.emergency.record import OPEN_EMERGENCIES, Emergency
from care.engine.tasks import OPEN_TASKS
from care.staff.looks import RecordRead
from policy.people import Person
from tests import servers

GOAL_MS = 200
STAFF, BUSY, EMERGENCIES = 20, 500, 30
HISTORY = 10_000
"""Receipts in the one household whose own pages are timed."""
ROLES = ("elder", "responder", "family")


def phone(household: int, role: str) -> str:
    return f"+919{ROLES.index(role)}{household:08}"


def write_roster(path: Path, households: int) -> None:
    with path.open("w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(("household", "name", "role", "phone", "address", "medicines"))
        sheet.writerows(("", f"Staff {n}", "staff", f"+9198{n:08}", "", "") for n in range(STAFF))
        for n in range(households):
            for role in ROLES:
                hers = (f"{n} Temple Street", "warfarin 3 mg") if role == "elder" else ("", "")
                sheet.writerow((f"Family {n}", f"The {role}", role, phone(n, role), *hers))


def make_busy(stage: Stage, households: int) -> dict[str | None, Person]:
    """Returns everyone, by phone."""
    people, busy = {each.phone: each for each in stage.people}, range(min(BUSY, households))
    cast.opt_in(stage.kinward, [people[phone(n, role)] for n in busy for role in ROLES])
    chain = people[phone(0, "elder")].chain
    for _ in range(HISTORY):
        stage.kinward.engine.submit(chain, RecordRead(what="record", by=None))
        stage.clock.now += timedelta(hours=1)
    stage.clock.now = datetime.now(UTC)
    for n in busy:
        stage.phones.write(phone(n, "family"), "When is the electrician coming?")
        stage.settle()
    for n in busy[:EMERGENCIES]:
        stage.phones.write(phone(n, "elder"), "I have chest pain")
        stage.settle()
    return people


def pages(stage: Stage, people: dict[str | None, Person]) -> list[tuple[str, Person, str]]:
    staff, family = stage.kinward.engine.service.current().staff[0], people[phone(0, "family")]
    opened = stage.kinward.ledger.listed(Emergency, OPEN_EMERGENCIES, limit=EMERGENCIES)
    home = f"/households/{family.chain}"
    emergency = next(each.id for each in opened if each.chain == family.chain)
    return [
        ("Status", staff, "/"),
        ("More tasks", staff, "/open/tasks"),
        ("Households", staff, "/households"),
        ("Search by name", staff, "/households?q=family+29"),
        ("Search by phone", staff, f"/households?q={phone(0, 'elder')[3:]}"),
        ("Household", staff, home),
        ("Person", staff, f"/people/{family.id}"),
        ("Trace", staff, f"{home}/cases/{emergency}"),
        ("Family page", family, home),
        ("Who looked", family, f"{home}/looks"),
        ("Record", staff, f"{home}/record"),
    ]


def timings(url: str, link: str, path: str, runs: int) -> list[float]:
    with urllib3.PoolManager(timeout=30, retries=False) as http:
        opened = http.request("POST", link.replace(PUBLIC_URL, url))
        cookie, taken = opened.headers["Set-Cookie"].partition(";")[0], []
        for _ in range(runs):
            began = time.perf_counter()
            answer = http.request("GET", url + path, headers={"Cookie": cookie})
            taken.append(1000 * (time.perf_counter() - began))
            if answer.status != 200:
                raise click.ClickException(f"{path} answered {answer.status}.")
    return taken


@click.command()
@click.option("--households", type=click.IntRange(1), default=30_000, show_default=True)
@click.option("--runs", type=click.IntRange(2), default=40, show_default=True)
def main(households: int, runs: int) -> None:
    """Exits 1 if any page's 95th percentile is over 200 ms."""
    start = datetime.now(UTC) - timedelta(hours=HISTORY + 1)
    with tempfile.TemporaryDirectory() as folder, Stage(start) as stage:
        write_roster(roster := Path(folder) / "households.csv", households)
        people = make_busy(stage.populate(roster, not_joined=["everyone"]), households)
        counts = [stage.store.count(name) for name in (OPEN_EMERGENCIES, OPEN_TASKS)]
        click.echo(f"{households} households, {counts[0]} emergencies, {counts[1]} tasks")
        port, slowest = servers.free_port(), 0.0
        command = [servers.KINWARD, "serve", "--port", port]
        env = servers.environment(KINWARD_HOME=stage.settings.home)
        with servers.process(command, port, env=env) as server:
            click.echo("| Page | First | Median | 95th percentile |\n|---|--:|--:|--:|")
            for name, person, path in pages(stage, people):
                link = sign_in_link(stage.kinward, person)
                taken = timings(f"http://127.0.0.1:{port}", link, path, runs)
                high = statistics.quantiles(taken, n=20, method="inclusive")[-1]
                figures = (taken[0], statistics.median(taken), high)
                click.echo(f"| {name} | {' | '.join(f'{each:.0f}' for each in figures)} |")
                slowest = max(slowest, high)
            parent = psutil.Process(server.pid)
            held = sum(each.memory_info().rss for each in (parent, *parent.children(True)))
            click.echo(f"Times are in ms. The server then held {held >> 20} MB.")
    sys.exit(slowest > GOAL_MS)


if __name__ == "__main__":
    main()
