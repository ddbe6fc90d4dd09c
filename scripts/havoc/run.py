"""One run: a fresh deployment, a seeded order of faults, and the verdict."""

import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from care.engine.effects import Outgoing
from ledger.keys import Keyring
from ledger.store import Store
from policy.effects import Progress
from scripts.benchmark import town
from scripts.havoc import judge
from scripts.havoc.faults import BLACKOUT, NotSprung, faults_of
from scripts.havoc.site import STACKS, Site
from scripts.havoc.story import Story
from tests import servers

QUIET = 100
SECONDS_A_FAULT = 4
SETTLE_SECONDS = 150
REPLAY_SECONDS = 45
"""For a payout or a booking to be replayed. One that waits for a person is tallied as not made."""

_MONEY, _BOOKING = ("paying", "a payout", "reading"), ("booking", "every process")
_ANY_WORK = ("providers time out", "stalled")


@dataclass
class Verdict:
    breaches: list[str] = field(default_factory=list)
    faults: Counter[str] = field(default_factory=Counter)
    tallies: Counter[str] = field(default_factory=Counter)
    resumed: list[float] = field(default_factory=list)
    """Seconds from each restart of everything to the first alert."""


def plan(stack: str, faults: int, seed: int) -> list[str]:
    """Every kind comes once before any comes again."""
    pick, kinds = random.Random(seed), list(faults_of(STACKS[stack]))
    rounds = (pick.sample(kinds, len(kinds)) for _ in range(faults // len(kinds) + 1))
    return [kind for each in rounds for kind in each][:faults]


def _needs(kind: str, work: tuple[str, ...]) -> bool:
    return any(words in kind for words in (*work, *_ANY_WORK))


def run(folder: Path, stack: str, kinds: Sequence[str], messages: int, seed: int) -> Verdict:
    bills, orders = (sum(_needs(kind, work) for kind in kinds) for work in (_MONEY, _BOOKING))
    english = [home for home in town.HOMES[QUIET:] if home.language == "en"]
    payers = english[: max(bills + bills // 3 + 1, orders)]
    spare = [home for home in town.HOMES[QUIET:] if home not in payers][: len(kinds)]
    quiet = town.HOMES[: min(QUIET, messages // 4)]
    with Site(folder, STACKS[stack], [*quiet, *spare, *payers]) as site:
        story, verdict = Story(site, quiet, spare, payers), Verdict()
        site.populate()
        site.start()
        story.prepare()
        story.chatter(messages, SECONDS_A_FAULT * len(kinds))
        pick = random.Random(seed)
        for kind in kinds:
            with suppress(NotSprung):
                _suffer(story, kind, pick, verdict)
                verdict.faults[kind] += 1
            site.wait_until_up()
        story.finish()
        _judge(story, verdict)
    return verdict


def _suffer(story: Story, kind: str, pick: random.Random, verdict: Verdict) -> None:
    site = story.site
    with faults_of(site.stack)[kind](site):
        if _needs(kind, _MONEY):
            story.bill(revoked=False)
            if len(story.billed) % 4 == 3:
                story.bill(revoked=True)
        if _needs(kind, _BOOKING):
            story.order()
        home = story.raise_alarm(after_a_stop=kind != BLACKOUT and pick.random() < 0.5)
    if kind == BLACKOUT:
        restarted = site.started_at
        alerted = servers.until(lambda: judge.first_alert(story, home), SETTLE_SECONDS)
        verdict.resumed.append((alerted - restarted).total_seconds())


def _in_doubt(store: Store) -> bool:
    """Whether a payout or a booking is still to be replayed, which is when it could double."""
    effects = (
        Outgoing.model_validate_json(r.data) for r in store.rows() if r.ref.kind == Outgoing.kind
    )
    acts = (each for each in effects if each.effect.type in ("payment", "booking") and each.due)
    return any(not each.progress.follows(Progress.UNKNOWN) for each in acts)


def _wait(until: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and not until():
        time.sleep(1)


def _judge(story: Story, verdict: Verdict) -> None:
    store, keys = story.site.ledger.store, Keyring([story.site.ledger.signer.public])
    _wait(lambda: judge.all_is_heard(story, store), SETTLE_SECONDS)
    _wait(lambda: judge.all_is_done(story), REPLAY_SECONDS)
    _wait(lambda: not _in_doubt(store), REPLAY_SECONDS)
    with store.frozen() as contents:
        verdict.breaches += judge.breaches(story, contents, keys)
        verdict.tallies = judge.tallies(story, contents)
