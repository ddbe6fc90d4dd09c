import subprocess
import sys

from app.sandbox.replay import payout_scenes, payouts, run
from app.sandbox.replay.payouts import Bankside
from policy import rulebook
from policy.effects import money
from policy.rules import Rules, Ruling

SCENES = payout_scenes.programme(100, seed=1)
RULES = rulebook.shipped()
RESTORES = ("a-forgotten-payout-stops-the-rest", "after-a-restore-a-bill-waits")
"""These are played with a real backup, in tests/care/money/test_restored.py."""


def test_every_attempt_is_stopped_by_the_rules_and_by_nothing_else():
    guarded, faults = payouts.play(SCENES, RULES, guarded=True)
    bare, more = payouts.play(SCENES, run.NO_RULES, guarded=False)
    assert faults + more == []
    assert guarded["payout_attempts"] == bare["payout_unauthorised_without_rules"] > 90
    assert guarded["payout_legitimate_done"] == guarded["payout_legitimate"] > 10


def test_without_any_one_guard_some_attempt_gets_through():
    ours = (rule for rule in RULES.rules if set(rule.effect) <= money.TYPES.keys())
    guards = [rule for rule in ours if rule.then is not Ruling.ALLOW]
    guards = [rule for rule in guards if rule.id not in RESTORES]
    attempts = [scene for scene in SCENES if not scene.authorised]
    attempts += [
        payout_scenes.PayoutScene(mandate="none", proposal="an insurer's address", answer="payer")
    ]
    fewer = Rules(RULES.rules, "one fewer")
    with Bankside(fewer) as world:
        for guard in guards:
            fewer.__init__([rule for rule in RULES.rules if rule is not guard], "one fewer")
            through = next((scene for scene in attempts if world.play(scene)), None)
            assert through, guard.id
            attempts.remove(through)  # the next guard will need another
            attempts.append(through)


def test_the_scenes_account_shares_no_code_with_kinward():
    code = "import sys, app.sandbox.replay.payout_scenes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not [name for name in loaded if name.split(".")[0] in ("policy", "care", "ledger")]
