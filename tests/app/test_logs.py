"""All that the service logs is JSON, and says nothing of anyone, even when things fail."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from redis import Redis

from tests import servers
from tests.deployment import Deployment
from tests.scenes import ARUN, LAKSHMI, MEENA, PRIYA, RAVI, STRANGER
from tests.servers import until

SECRET = "hunter2"


def events(printed):
    return {json.loads(line)["event"] for line in printed.splitlines()}


def test_a_night_on_which_everything_fails_leaks_nothing(redis_url, tmp_path):
    with Redis.from_url(redis_url) as redis:
        redis.config_set("requirepass", "another")
    with Deployment(tmp_path) as site:
        site.env["REDIS_URL"] = redis_url.replace("//", f"//:{SECRET}@")
        site.env["KINWARD_ONCALL_PHONE"] = PRIYA
        site.set_up()
        site.worker()
        site.serve()
        site.join(LAKSHMI, RAVI, MEENA, ARUN)
        site.network.faults |= {("whatsapp", RAVI): 21211, ("call", None): "lost"}
        site.phones.write(STRANGER, "marmalade for sale")
        site.phones.write(LAKSHMI, "I have chest pain after the marmalade")
        link = re.search(r"/s/\S+", site.hears(ARUN, "/s/").text)[0]
        form = {"From": f"whatsapp:{LAKSHMI}", "Body": "marmalade"}
        webhook = "/webhooks/twilio/message"
        assert site.get(webhook, "POST", fields=form).status == 403
        assert site.network.webhook(site.url + webhook, form)[0] == 400
        assert site.get(f"{link}/{LAKSHMI}").status == 404

        with closing(sqlite3.connect(tmp_path / "home" / "kinward.db", timeout=60)) as db:
            db.execute("ALTER TABLE records RENAME TO lost")
        assert site.get(link, "POST").status == 503
        site.phones.write(LAKSHMI, "more marmalade")
        site.phones.write(LAKSHMI, "I have chest pain again")
        failures = ["redis_down", "effect_troubled", "request_failed", "store_down", "job_failed"]
        until(lambda: all(f'"{event}"' in site.printed() for event in failures))

    assert events(site.printed()) > set(failures)
    assert site.printed("stdout").startswith("Kinward is at")
    assert len(site.printed("stdout").splitlines()) == 1
    numbers = [number[-10:] for number in (LAKSHMI, RAVI, MEENA, ARUN, PRIYA, STRANGER)]
    words = ["marmalade", "chest", "Lakshmi", "Temple"]
    key = (tmp_path / "home" / "keys" / "signing.key").read_text().strip()
    private = [*numbers, *words, SECRET, site.network.token, key, link.removeprefix("/s/")]
    assert [each for each in private if each in site.printed()] == []


STRAYS = {
    "an uncaught exception": "fail()",
    "an exception in a thread": "threading.Thread(target=fail).start()",
    "an exception in a finaliser": "weakref.finalize(set(), fail)",
    "a warning": "warnings.warn(secret)",
    "another library's line": "logging.getLogger('twilio').warning('to %s', secret)",
    "another library's exception": (
        "try: fail()\nexcept ValueError: logging.getLogger('rq').exception(secret)"
    ),
}


@pytest.mark.parametrize("stray", STRAYS.values(), ids=STRAYS)
def test_what_python_or_a_library_would_print_is_json_without_its_words(stray):
    program = (
        "import logging, threading, warnings, weakref\n"
        "from app import logs\n"
        "logs.take_over()\n"
        f"secret = {SECRET!r}\n"
        "def fail(): raise ValueError(secret)\n"
    )
    done = subprocess.run(
        [sys.executable, "-c", program + stray],
        env=servers.environment(),
        capture_output=True,
        text=True,
    )
    assert len(events(done.stderr)) == 1
    assert SECRET not in done.stderr + done.stdout
    assert ('"error": "ValueError"' in done.stderr) == ("fail" in stray)
