"""`kinward serve` and `kinward worker`, as real processes."""

import re
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest
from redis import Redis
from rq.suspension import suspend

from policy.limits import WEBHOOK_BYTES
from tests import servers
from tests.deployment import Deployment, alive, family_of
from tests.scenes import ARUN, LAKSHMI, MEENA, PRIYA, RAVI
from tests.servers import until

WEBHOOK = "/webhooks/twilio/message"


@pytest.fixture
def site(tmp_path):
    with Deployment(tmp_path) as site:
        yield site


@pytest.fixture(scope="module")
def serving(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("serving")) as site:
        site.run("init")
        site.serve()
        yield site


def shorten_the_ladder(site):
    site.env |= {
        f"KINWARD_TIMINGS__{name}": "0.02" for name in ("NEXT_RESPONDERS", "ASK_AMBULANCE")
    }


def the_night(site):
    site.join(LAKSHMI, RAVI, MEENA, ARUN)
    site.phones.write(LAKSHMI, "I have chest pain")
    site.hears(LAKSHMI, "108", "12 Temple Street")
    site.hears(RAVI, "Lakshmi", "12 Temple Street", "I am going", channel="whatsapp")
    site.hears(RAVI, "Lakshmi", "press 1", channel="call")
    site.hears(PRIYA, "chest pain", channel="whatsapp")
    link = re.search(r"/s/\S+", site.hears(ARUN, "chest pain", RAVI, "/s/").text)[0]
    assert "warfarin" in site.get(link, "POST").data.decode()

    site.hears(ARUN, channel="call")
    site.hears(MEENA, "press 1", channel="call")
    site.phones.press(MEENA, "1")
    site.hears(MEENA, "12 Temple Street", "I am there now", channel="whatsapp")
    for number in (RAVI, ARUN, LAKSHMI):
        site.hears(number, "Meena", "on my way")

    site.phones.write(MEENA, "I am with her, ambulance called")
    site.hears(ARUN, "Meena", "there now")
    site.hears(ARUN, "ambulance has been called")
    site.phones.choose(site.hears(MEENA, "At hospital"), 1)
    for number in (RAVI, ARUN, PRIYA):
        site.hears(number, "at hospital")
    site.hears(MEENA, "Which hospital")
    site.phones.write(MEENA, "Apollo, Greams Road")
    for number in (ARUN, RAVI):
        site.hears(number, "Apollo, Greams Road")
    assert not site.got(RAVI, "chest") + site.got(MEENA, "chest")


def the_ledger_verifies(site):
    assert "Verified" in site.run("ledger", "verify")
    site.run("ledger", "export", site.folder / "export")
    assert "Nothing is missing" in site.run("ledger", "verify", site.folder / "export")
    exported = "".join(path.read_text() for path in (site.folder / "export").glob("*.jsonl"))
    assert "emergency_opened" in exported
    assert "emergency_ended" in exported


def jobs_done(url, pid=None):
    with Redis.from_url(url) as redis:
        workers = [redis.hmget(k, "pid", "successful_job_count") for k in redis.keys("rq:worker:*")]
    return sum(int(jobs or 0) for own, jobs in workers if pid in (None, int(own or 0)))


def test_the_night_with_serve_alone_on_sqlite(site):
    shorten_the_ladder(site)
    site.set_up(templates=True)
    site.serve()
    the_night(site)
    the_ledger_verifies(site)


@pytest.mark.timeout(300)
def test_the_night_with_a_worker_on_redis_and_firestore(
    redis_url, emulator, firestore_project, site
):
    shorten_the_ladder(site)
    site.env |= {
        "REDIS_URL": redis_url,
        "KINWARD_STORE": "firestore",
        "KINWARD_BLOB_FOLDER": str(site.folder / "blobs"),
        "FIRESTORE_EMULATOR_HOST": emulator,
        "GOOGLE_CLOUD_PROJECT": firestore_project,
    }
    site.set_up(templates=True)
    worker = site.worker()
    serve = site.serve()
    the_night(site)
    assert jobs_done(redis_url, worker.pid)
    the_ledger_verifies(site)
    assert not list((site.folder / "home").glob("*.db"))
    for child in (serve, worker):
        child.terminate()
        assert child.wait(60) == 0


@pytest.mark.usefixtures("redis_url")  # skips without Redis
def test_the_alert_goes_while_redis_is_down_and_rq_is_used_when_it_is_back(site):
    port = servers.free_port()
    with servers.redis_server(port) as url:
        site.env["REDIS_URL"] = url
        site.set_up()
        site.serve()
        site.join(LAKSHMI, RAVI)
        until(lambda: jobs_done(url))
    site.phones.write(LAKSHMI, "I have chest pain")
    site.hears(RAVI, "12 Temple Street", channel="whatsapp")
    until(lambda: "redis_down" in site.printed())

    def a_message_goes_through_rq():
        replies = len(site.got(ARUN))
        site.phones.write(ARUN, "START")
        until(lambda: len(site.got(ARUN)) > replies)
        return jobs_done(url)

    with servers.redis_server(port):
        until(a_message_goes_through_rq)


def test_a_flushed_redis_loses_nothing(redis_url, site):
    site.env["REDIS_URL"] = redis_url
    site.set_up()
    with Redis.from_url(redis_url) as redis:
        suspend(redis)  # so that the jobs are still there to be lost
        site.serve()
        site.phones.write(ARUN, "START")
        site.phones.write(LAKSHMI, "I have chest pain")
        until(lambda: redis.llen("rq:queue:normal") and redis.llen("rq:queue:urgent"))
        redis.flushall()
    site.hears(LAKSHMI, "108")
    site.hears(ARUN, channel="whatsapp")


def test_killing_serve_leaves_no_orphan(site):
    site.run("init")
    serve = site.serve()
    family = family_of(serve)
    assert len(family) > 1
    serve.kill()
    until(lambda: not any(map(alive, family)))
    assert not servers.listening(site.port)


def test_a_restart_sends_the_alerts_that_a_crash_cut_off(site):
    site.set_up()
    serve = site.serve()
    site.join(LAKSHMI, RAVI)
    site.hang()
    site.phones.write(LAKSHMI, "I have chest pain")
    until(lambda: site.hung)
    family = family_of(serve)
    for process in reversed(family):
        process.kill()
    until(lambda: not any(map(alive, family)))
    site.answer()
    assert not site.got(RAVI, "12 Temple Street")

    site.serve()
    site.hears(RAVI, "12 Temple Street", channel="whatsapp")
    site.hears(LAKSHMI, "108", "12 Temple Street")
    assert "Verified" in site.run("ledger", "verify")


def test_sigterm_ends_everything_cleanly_though_a_connection_is_open(redis_url, site):
    site.env["REDIS_URL"] = redis_url
    site.set_up()
    worker, serve = site.worker(), site.serve()
    site.join(LAKSHMI)
    family = family_of(serve)
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=60)) as idle:
        idle.request("GET", "/api/healthz")
        idle.getresponse().read()
        for child in (serve, worker):
            child.terminate()
        assert (serve.wait(60), worker.wait(60)) == (0, 0)
    until(lambda: not any(map(alive, family)))
    # A process that Granian had to kill does not say so.
    assert site.printed().count('"stopped"') == 2
    assert '"error"' not in site.printed()


def test_a_port_in_use_is_a_message(site):
    site.run("init")
    with socket.create_server(("127.0.0.1", site.port)):
        said = site.run("serve", "--port", site.port, status=1)
    assert said == f"Error: Port {site.port} is in use. Choose another with --port.\n"


def test_a_second_serve_does_not_share_the_port(serving):
    assert "is in use" in serving.run("serve", "--port", serving.port, status=1)


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("worker",)], ids=["serve", "worker"])
def test_a_mistake_in_the_setup_is_a_line_that_says_what_to_do(site, command):
    def refusal():
        [line] = site.run(*command, status=1).splitlines()
        return line

    assert "Run `kinward init`" in refusal()
    site.run("init")
    site.env["REDIS_URL"] = "hunter2@127.0.0.1"
    assert refusal() == "Error: REDIS_URL should look like redis://host:6379."
    site.env["KINWARD_THREADS"] = "many"
    assert "KINWARD_THREADS is wrong" in refusal()


@pytest.mark.parametrize(
    "path", ["/demo", "/demo/state", "/demo/staff", "/demo/verify", "/demo/static/demo.js"]
)
def test_nothing_of_the_demo_is_served(serving, path):
    assert serving.get(path).status == 404


def test_the_demos_phones_cannot_act(serving):
    assert serving.get("/demo/act", "POST", json={"number": LAKSHMI, "text": "help"}).status == 404


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("extra", "status"), [(0, 403), (1, 413)])
def test_the_size_limit_holds_through_the_real_server(serving, chunked, extra, status):
    body = b"Body=".ljust(WEBHOOK_BYTES + extra, b"a")
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    sent = iter([body[:1000], body[1000:]]) if chunked else body
    assert serving.get(WEBHOOK, "POST", body=sent, headers=headers).status == status


@pytest.mark.parametrize(
    "opening",
    [
        b"Content-Length: 1000000000\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\nfffffff\r\n" + b"a" * (WEBHOOK_BYTES + 2),
    ],
    ids=["declared", "chunked"],
)
def test_a_huge_webhook_is_refused_without_waiting_for_the_rest(serving, opening):
    with socket.create_connection(("127.0.0.1", serving.port), timeout=60) as connection:
        connection.sendall(f"POST {WEBHOOK} HTTP/1.1\r\nHost: kinward\r\n".encode() + opening)
        assert connection.recv(1024).startswith(b"HTTP/1.1 413")
