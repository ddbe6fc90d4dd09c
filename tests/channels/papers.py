"""Arun has a bill on file, and asks for it to be sent somewhere."""

from care.records.case import Case, CaseRequested, cases_of
from ledger.shelf import Folder
from policy.readings import File
from tests.scenes import ARUN, person, tap, write

BILL = b"%PDF-1.4 \x00\xff a bill\r\n"
INSURER = "claims@star.example"


def file_bill(stage):
    chain = person(stage, ARUN).chain
    bill = File(type="application/pdf", sha256=stage.kinward.blobs.put(chain, BILL))
    stage.kinward.engine.submit(
        chain, CaseRequested(source="api", origin="a test", text="A bill", files=(bill,))
    )
    stage.settle()


def ask_to_upload(stage):
    file_bill(stage)
    write(stage, ARUN, "upload")
    tap(stage, ARUN, 1)


def ask_to_email(stage):
    file_bill(stage)
    write(stage, ARUN, "add an address")
    tap(stage, ARUN, 1)
    for words in (INSURER, "approve", "send"):
        write(stage, ARUN, words)
    for _ in ("paper", "address"):
        tap(stage, ARUN, 1)
    write(stage, ARUN, "1")  # it is a bill


def case_of(stage):
    """The latest."""
    return stage.kinward.ledger.listed(Case, cases_of(person(stage, ARUN).chain), limit=50)[-1]


def spoil_uploads(patch):
    """They read back wrong. The originals, which are in a folder too, do not."""
    get = Folder.get
    patch.setattr(
        Folder, "get", lambda at, name: b"torn" if at.root.name == "uploads" else get(at, name)
    )
