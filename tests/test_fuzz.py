"""Each parser that we wrote gives a value or its own clear error, whatever it is fed.

`scripts/fuzz` runs the same tests for far longer.
"""

import io
import os
import shutil
from contextlib import suppress
from datetime import date

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.importing.faults import BadFile
from app.importing.roster import read_roster
from ledger import verify
from ledger.chain import Ledger
from ledger.changes import Changes
from ledger.checkpoint import Checkpoint
from ledger.errors import LedgerError
from ledger.export import exported_chains, write_export
from ledger.keys import Keyring, Signer
from ledger.receipts import Head, Receipt, canonical, sha256
from ledger.sqlite import SqliteStore
from policy import rulebook
from policy.clinical import is_clinical
from policy.money import parse_rupees, rupees
from policy.redflags import Level, screen
from tests.conftest import HOUSEHOLDS, NIGHT
from webhooks import forms

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 100))
fuzz = settings(
    max_examples=EXAMPLES,
    deadline=None,
    derandomize="FUZZ_EXAMPLES" not in os.environ,
    suppress_health_check=list(HealthCheck),
)

PIECES = [
    *"0123456789௧௨३४²½.,:;/-+%°₹'\"\\\n\t\0\u200d\u202e😟 ",
    *("Rs", "lakh", "k", "e9", "nan", "inf", "9" * 400, "9" * 5000, "BP", "sugar", "no", "not"),
    *("chest pain", "நெஞ்சு வலி", "साँस", "join ", "STOP", "whatsapp:", "+919000000001", "true"),
]
words = st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=14).map("".join)
SPLICES = [
    b"[" * 3000,
    b"&a [*a]",
    b"!!python/x",
    b"\xff\xfe",
    b'"',
    b"\0",
    b"\r",
    b"1e999",
    b"null",
]


@st.composite
def damaged(draw, whole):
    data = bytearray(whole)
    for _ in range(draw(st.integers(1, 4))):
        at, cut = draw(st.integers(0, len(data))), draw(st.sampled_from((0, 1, 1, 9, 200)))
        new = st.binary(max_size=4) | st.sampled_from(SPLICES) | words.map(str.encode)
        data[at : at + cut] = draw(new)
    return bytes(data)


FIELDS = """MessageSid CallSid From To Direction Body ButtonText ButtonPayload NumMedia MediaUrl0
MediaContentType0 Latitude Longitude Forwarded ExternalUserId OptOutType"""


@fuzz
@given(st.dictionaries(st.sampled_from(FIELDS.split()), words, max_size=5))
def test_webhook_forms(changes):
    sids = {"MessageSid": "SM" + "a" * 32, "CallSid": "CA" + "a" * 32}
    form = sids | {"From": "whatsapp:+919000000001"} | changes
    with suppress(forms.Malformed):
        assert forms.caller(form, NIGHT).address
    with suppress(forms.Malformed):
        message = forms.arrival(form, NIGHT).message
        assert message.model_validate_json(message.model_dump_json()) == message


@fuzz
@given(words)
def test_red_flags_and_clinical_words(text):
    verdict = screen(text)
    assert bool(verdict.reasons) == (verdict.level is not Level.ROUTINE)
    assert is_clinical(text) in (True, False)


@fuzz
@given(words)
def test_amounts(text):
    try:
        paise = parse_rupees(text)
    except ValueError as error:
        assert type(error) is ValueError and "digits" not in str(error)
    else:
        assert parse_rupees(rupees(paise)) == paise >= 0


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in HOUSEHOLDS.read_text().splitlines():
        book.active.append(line.split(","))
    book.save(file)
    return file.getvalue()


@fuzz
@given(data=damaged(HOUSEHOLDS.read_bytes()) | damaged(workbook()))
def test_sheets(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    try:
        read_roster(tmp_path / "list", date(2027, 3, 1))
    except BadFile as error:
        assert error.message


@fuzz
@given(damaged(rulebook.shipped_source()[:2500].rpartition(b"\n\n")[0]))
def test_rules(source):
    try:
        assert rulebook.read(source).digest
    except rulebook.BadRules as error:
        assert str(error)


@pytest.fixture
def export(tmp_path):
    ledger = Ledger(SqliteStore(tmp_path / "db"), Signer(bytes(32)))
    keys = Keyring([ledger.signer.public])
    ledger.commit(Head("home"), [{"kind": "note", "text": "வலி"}, {"kind": "note"}], Changes())
    write_export(ledger.store, keys, tmp_path / "out")
    checkpoint = Checkpoint.take(ledger.store, ledger.signer, keys, None, NIGHT)
    (tmp_path / "out" / "checkpoint.json").write_bytes(checkpoint.dump())
    yield tmp_path / "out", keys, list(ledger.store.receipts("home"))
    ledger.store.close()


@fuzz
@given(data=st.data(), name=st.sampled_from(["home.jsonl", "checkpoint.json"]))
def test_an_export_that_still_verifies_says_what_it_said(export, data, name):
    folder, keys, receipts = export
    copy = shutil.copytree(folder, folder.with_name("copy"), dirs_exist_ok=True)
    (copy / name).write_bytes(data.draw(damaged((folder / name).read_bytes())))
    with suppress(LedgerError):
        marks = Checkpoint.read(copy / "checkpoint.json", keys).marks
        verify.verify(exported_chains(copy), keys, marks)
        [chain] = exported_chains(copy)
        assert [each.body for each in chain.receipts] == [each.body for each in receipts]


@fuzz
@given(chain=words, seq=st.integers(1, 2**53 - 1))
def test_a_receipts_hash_is_of_its_canonical_form(chain, seq):
    public = {"chain": chain, "seq": seq, "prev": "p", "commitment": "c", "key": "k"}
    receipt = Receipt(**public, signature="", salt=None, body=None)
    assert receipt.hash == sha256(canonical(public))
