"""Two households with everyone in them, and something of every kind for the pages to show."""

import csv
import re
from contextlib import contextmanager

from app.pages.session import sign_in_link
from app.sandbox.stage import PUBLIC_URL, Stage
from care.engine.enacting import Enacted
from care.records.case import OPEN_CASES, Case
from policy.approvals import OPEN_APPROVALS, Approval
from policy.effects import Access, Standing
from tests.conftest import NIGHT
from tests.scenes import ARUN, JOSEPH, LAKSHMI, MEENA, PRIYA, RAVI, person, tasks, wait, write

KAVYA, SARALA, DEEPA = "+919000000004", "+919000000021", "+919000000022"
PHOTO = ("image/png", b"\x89PNG a bill")
NOTE = ("audio/ogg", b"OggS a voice note")


@contextmanager
def town(folder, staff=True, mark="", **settings):
    """`mark` ends every name."""
    rows = [
        ("Iyer", "Lakshmi", "elder", LAKSHMI, f"12 Temple Street{mark}", "warfarin 3 mg"),
        ("Iyer", "Ravi", "responder", RAVI),
        ("Iyer", "Meena", "responder", MEENA),
        ("Iyer", "Arun", "family", ARUN),
        ("Iyer", "Kavya", "family", KAVYA),
        ("Rao", "Sarala", "elder", SARALA, "7 Lake Road", "insulin"),
        ("Rao", "Deepa", "family", DEEPA),
        *([("", "Priya", "staff", PRIYA), ("", "Joseph", "staff", JOSEPH)] if staff else []),
    ]
    with (folder / "town.csv").open("w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(("household", "name", "role", "phone", "address", "medicines"))
        for home, name, *rest in rows:
            sheet.writerow((home and home + mark, name + mark, *rest, "", "")[:6])
    with Stage(NIGHT.replace(hour=10), **settings) as stage:
        yield stage.populate(folder / "town.csv")


def busy(stage, mark=""):
    """A check-in, a photo with its task and case, an approval, and then an emergency."""
    write(stage, LAKSHMI, "good morning")
    write(stage, KAVYA, f"The bill came by post{mark}", media=[PHOTO])
    write(stage, KAVYA, "suspend")
    write(stage, KAVYA, "2")
    wait(stage, minutes=1)
    write(stage, LAKSHMI, f"I have chest pain{mark}")
    return stage


def task(stage, topic):
    return next(each for each in tasks(stage) if each.topic == topic)


def case(stage):
    cases = stage.kinward.ledger.listed(Case, OPEN_CASES, limit=9)
    return next(each for each in cases if each.documents)


def approval(stage):
    return stage.kinward.ledger.listed(Approval, OPEN_APPROVALS, limit=1)[0]


def set_access(stage, number, opens):
    them = person(stage, number)
    stage.kinward.engine.submit(them.chain, Enacted(effect=Access(person=them.id, opens=opens)))


def suspend(stage, number):
    them = person(stage, number)
    effect = Standing(person=them.id, suspended=True)
    stage.kinward.engine.submit(them.chain, Enacted(effect=effect))


class Visitor:
    """A browser of its own, which sends its session's token with each form."""

    def __init__(self, stage):
        self.stage, self.client, self.token = stage, stage.client.application.test_client(), ""

    def get(self, path, **options):
        return self.client.get(PUBLIC_URL + path, **options)

    def post(self, path, **form):
        return self.client.post(PUBLIC_URL + path, data={"token": self.token} | form)

    def read(self, path="/"):
        answer = self.get(path, follow_redirects=True)
        assert answer.status_code == 200
        return answer.text

    def settle_in(self):
        self.token = re.search(r'name="token" value="(\w+)"', self.read())[1]
        return self


def signed_in(stage, number=None):
    visitor = Visitor(stage)
    visitor.client.post(sign_in_link(stage.kinward, number and person(stage, number)))
    return visitor.settle_in()
