import threading
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
import vobject

from app import joining
from care.engine.state import State
from care.engine.turn import Refused
from care.households.consent import ConsentWithdrawn
from care.households.founding import JoinLinkRequested
from care.households.members import NumberChanged, PersonAdded, PersonRemoved
from care.households.readiness import missing
from care.records.home import Home
from care.records.medical import MedicalRecord, texts
from policy.people import Person, Purpose, Role, with_email
from tests.scenes import (
    ARUN,
    LAKSHMI,
    MEENA,
    RAVI,
    STRANGER,
    everything_stored,
    got,
    home,
    person,
    receipts,
    tap,
    tasks,
    wait,
    write,
)

OTHER = "+919000000778"


def found(stage, name="Rao"):
    chain, grant = joining.found_household(stage.kinward, name)
    return chain, typed(stage, grant)


def typed(stage, grant):
    return unquote(joining.join_link(stage.kinward, grant).partition("text=")[2])


def view(stage, chain):
    return State(stage.kinward.ledger.store.live(chain))


def submit(stage, event):
    result = stage.kinward.engine.submit(person(stage, LAKSHMI).chain, event).result
    stage.settle()
    return result


def record(stage):
    return home(stage).get(MedicalRecord, person(stage, LAKSHMI).id)


def test_of_two_phones_that_race_for_a_code_one_joins(stage):
    chain, text = found(stage)
    for number in (STRANGER, OTHER):
        stage.phones.write(number, text)
    workers = [threading.Thread(target=stage.pools.jobs[0]) for _ in range(4)]
    [worker.start() for worker in workers]
    [worker.join() for worker in workers]
    stage.settle()
    [winner] = view(stage, chain).all(Person)
    [loser] = {STRANGER, OTHER} - {winner.phone}
    assert "has been used" in got(stage, loser)[0].text


def test_guessing_is_cut_off_for_an_hour(stage):
    chain, text = found(stage)
    for guess in range(8):
        write(stage, STRANGER, f"JOIN AAAA-AAAA-AAAA-AAAA-AAA{guess}")
    write(stage, STRANGER, text)
    assert len(got(stage, STRANGER)) == 5 and not view(stage, chain).all(Person)
    wait(stage, minutes=61)
    write(stage, STRANGER, text.lower())
    assert view(stage, chain).all(Person)


def test_neither_the_code_nor_what_came_with_it_is_kept(stage):
    _, text = found(stage)
    write(stage, STRANGER, f"zebra crossing {text}")
    stored = everything_stored(stage)
    assert b"zebra" not in stored and text[-9:].encode() not in stored


def test_a_code_is_never_taken_for_a_reading(stage):
    write(stage, STRANGER, "JOIN 8N6H-EBYE-K71C-4Z8T-J2ND")
    assert "has expired" in got(stage, STRANGER)[0].text and not tasks(stage)


def test_a_red_flag_beside_a_code_is_heard_first(stage):
    write(stage, STRANGER, f"{found(stage)[1]} amma is not breathing")
    assert "108" in got(stage, STRANGER)[0].text and tasks(stage)


@pytest.mark.parametrize("spoil", ["renewed", "expired", "another_scope"])
def test_only_the_latest_join_code_works(stage, spoil):
    chain, text = found(stage)
    if spoil == "renewed":
        stage.kinward.engine.submit(chain, JoinLinkRequested())
    elif spoil == "expired":
        wait(stage, days=8)
    else:
        write(stage, ARUN, "page")
        text = "JOIN " + got(stage, ARUN)[-1].text.split("/s/")[1][:24]
    write(stage, STRANGER, text)
    assert not stage.kinward.engine.intake.people_at(STRANGER)


def test_a_son_sets_up_a_second_household(stage):
    chain, text = found(stage)
    for words in (text, "1", "yes", "Arun", "Sarala 90000 00021", "Hindi", "skip", "7 Lake Road"):
        write(stage, ARUN, words)
    write(stage, ARUN, "yes")
    assert missing(view(stage, chain)) == [
        "elder_consent",
        "nearby",
        "allergies",
        "medicines",
        "insurer",
    ]
    assert not [each for each in got(stage, ARUN) if "Which household" in each.text]
    write(stage, ARUN, "amma has chest pain")
    assert "Rao" in got(stage, ARUN)[-1].text and "108" in got(stage, ARUN)[-1].text


def test_a_taken_name_is_refused(stage):
    with pytest.raises(Refused, match="already"):
        found(stage, " IYER ")


@pytest.mark.parametrize(
    ("answer", "filed"),
    [
        ("none", ()),
        ("No.", ()),
        ("No, none", ()),
        ("She has no known allergies", ()),
        ("இல்லை", ()),
        ("I don't know", None),
        ("hello", None),
        ("what should I put?", None),
        ("None, except penicillin", ("None, except penicillin",)),
        ("sulfa, not sure", ("sulfa, not sure",)),
        ("1. sulfa\n2. prawns", ("sulfa", "prawns")),
    ],
)
def test_none_known_differs_from_not_recorded(stage, answer, filed):
    appa = submit(stage, PersonAdded(name="Raman", role=Role.ELDER, by="staff"))
    for words in ("allergies", "skip", answer, "save"):
        write(stage, ARUN, words)
    facts = home(stage).get(MedicalRecord, appa.id).allergies
    assert (facts and texts(facts)) == filed
    assert texts(record(stage).allergies) == ("penicillin",)


def test_none_known_erases_nothing_and_undo_drops_the_draft(stage):
    for words in ("allergies", "none", "setup", "skip"):
        write(stage, ARUN, words)
    assert texts(record(stage).allergies) == ("penicillin",)
    submit(stage, PersonAdded(name="Raman", role=Role.ELDER, by="staff"))
    for words in ("medicines", "aspirin", "undo", "metformin", "save"):
        write(stage, ARUN, words)
    assert texts(record(stage).medicines) == ("warfarin 3 mg", "metformin")


@pytest.mark.parametrize(
    "history",
    ["heart attack 2015, diabetes", "epilepsy, fits", "she has angina", "peanuts - anaphylaxis"],
)
def test_history_that_sounds_like_danger_is_asked_about_and_filed(stage, history):
    for words in ("conditions", history):
        write(stage, ARUN, words)
    assert "108" in got(stage, ARUN)[-1].text
    tap(stage, ARUN, 2)
    tap(stage, ARUN, 1)
    wait(stage, minutes=5)
    assert texts(record(stage).conditions)[-1] == history and not got(stage, RAVI)


@pytest.mark.parametrize("step", ["conditions", "address", "add", "new number Ravi"])
@pytest.mark.parametrize(
    "danger",
    ["amma has chest pain", "not breathing", "chest pain now", "help", "அம்மாவுக்கு நெஞ்சு வலி"],
)
def test_a_red_flag_in_set_up_waits_for_nothing_and_is_not_filed(stage, step, danger):
    before = record(stage)
    for words in (step, danger):
        write(stage, ARUN, words)
    assert got(stage, RAVI, "call") and record(stage) == before


def test_a_pin_and_a_policy_reach_the_home(stage):
    write(stage, ARUN, "address")
    write(stage, ARUN, "", Latitude="13.03", Longitude="80.27")
    for words in ("insurer", "Star Health", "yes"):
        write(stage, ARUN, words)
    [known] = home(stage).all(Home)
    assert (known.location.latitude, known.insurer) == (13.03, "Star Health")


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("TEL;TYPE=HOME:044 2499 1234\r\nTEL;TYPE=CELL:+91 90000 00031", "+919000000031"),
        ("TEL;CELL:+919000000031\r\nTEL;HOME:+914424991234", "+919000000031"),
        ("TEL:+914424991234\r\nitem1.TEL;waid=919000000031:090000 00031", "+919000000031"),
        ("TEL:+919000000031\r\nTEL:+919000000032", "one whole number"),
        ("TEL:917 555 0123", "country code"),
        ("NOTE:none", "one whole number"),
        ("no colon here", "could not be read"),
    ],
)
def test_a_card_gives_one_number_or_a_question(stage, lines, reply):
    card = f"BEGIN:VCARD\r\nVERSION:3.0\r\nFN:குமார்\r\nBDAY:19610203\r\n{lines}\r\nEND:VCARD\r\n"
    write(stage, ARUN, "", media=[("text/vcard", card.encode())])
    assert reply in got(stage, ARUN)[-1].text
    assert b"19610203" not in everything_stored(stage)


def test_a_guardians_consent_is_recorded_as_theirs_and_lapses_with_them(stage):
    appa = submit(stage, PersonAdded(name="Raman", role=Role.ELDER, by="staff"))
    for words in ("guardian", "yes"):
        write(stage, ARUN, words)
    arun, ward = person(stage, ARUN), home(stage).get(Person, appa.id)
    assert {each.by for each in ward.consents.values()} == {ward.guardian} == {arun.id}
    assert receipts(stage, "joined")[-1]["guardian"] == arun.id
    submit(stage, PersonRemoved(person=arun.id, by="staff"))
    assert not home(stage).get(Person, appa.id).consents


def test_someone_removed_loses_their_link_and_their_question_at_once(stage):
    write(stage, LAKSHMI, "chest pain")
    link = "/s/" + got(stage, ARUN, "whatsapp")[0].text.split("/s/")[1][:24]
    for number in (ARUN, RAVI):
        submit(stage, PersonRemoved(person=person(stage, number).id, by="staff"))
    heard = len(got(stage, RAVI))
    wait(stage, minutes=12)
    assert len(got(stage, RAVI)) == heard and got(stage, MEENA, "call")
    stage.phones.press(RAVI, "1")
    assert not receipts(stage, "answered") and not receipts(stage, "event_failed")
    assert stage.client.post(link).status_code != 200


def test_only_those_in_charge_change_people(stage):
    ravi, arun = person(stage, RAVI), person(stage, ARUN)
    with pytest.raises(Refused, match="Only"):
        submit(stage, NumberChanged(person=arun.id, phone=OTHER, by=ravi.id))
    with pytest.raises(Refused, match="already has that number"):
        submit(stage, NumberChanged(person=person(stage, LAKSHMI).id, phone=ARUN, by=arun.id))
    submit(stage, PersonRemoved(person=arun.id, by="staff"))
    with pytest.raises(Refused, match="Only"):
        submit(stage, PersonRemoved(person=ravi.id, by=arun.id))


@pytest.mark.parametrize("operator", [None, "session abc"])
def test_staff_move_an_elder_whose_phone_is_lost_and_alone_can_remove_her(stage, operator):
    her, arun, priya = (person(stage, number) for number in (LAKSHMI, ARUN, "+919000000009"))
    staff = operator or priya.id
    submit(stage, NumberChanged(person=her.id, phone=OTHER, by=staff))
    assert OTHER in got(stage, LAKSHMI)[-1].text
    tap(stage, OTHER, 1)
    engine = stage.kinward.engine
    assert view(stage, her.chain).get(Person, her.id).phone == OTHER
    engine.submit(her.chain, ConsentWithdrawn(person=her.id, by=staff))
    with pytest.raises(Refused, match="her own word"):
        engine.submit(her.chain, PersonRemoved(person=her.id, by=arun.id))
    assert engine.submit(her.chain, PersonRemoved(person=her.id, by=staff)).result.removed


def test_a_number_that_sent_stop_is_never_invited(stage):
    write(stage, OTHER, "STOP")
    submit(stage, PersonAdded(name="Kumar", role=Role.RESPONDER, phone=OTHER, by="staff"))
    wait(stage, days=5)
    assert len(got(stage, OTHER)) == 1 and "Kumar" in got(stage, ARUN)[-1].text


def test_staff_record_a_withdrawal_in_their_own_name(stage):
    event = ConsentWithdrawn(person=person(stage, RAVI).id, purposes=(Purpose.ALERTS,), by="staff")
    assert submit(stage, event).consents[Purpose.ALERTS].by == "staff"
    write(stage, LAKSHMI, "chest pain")
    assert not got(stage, RAVI)


def test_what_she_closes_through_paperwork_is_hidden_too(stage):
    for words in ("remove access", "1"):
        write(stage, LAKSHMI, words)
    assert person(stage, ARUN).hidden_by == person(stage, LAKSHMI).id


def test_a_relative_is_found_by_the_email_that_they_gave(stage):
    write(stage, ARUN, "My email is Arun@Example.org")
    [listed] = stage.kinward.ledger.listed(Person, with_email("ARUN@example.org"), limit=5)
    assert listed.phone == ARUN


def test_joining_ends_with_our_card_as_media(stage):
    submit(stage, PersonAdded(name="Kumar", role=Role.RESPONDER, phone=OTHER, by="staff"))
    wait(stage, hours=4)  # for his morning
    tap(stage, OTHER, 1)
    sent = [form["MediaUrl"] for _, form in stage.network.requests if "MediaUrl" in form]
    assert sent == ["https://kinward.example/kinward.vcf"]
    card = vobject.readOne(joining.contact_card(stage.settings).decode())
    assert stage.settings.phone_from in [line.value for line in card.tel_list]


def test_a_family_with_no_staff_gets_its_link_from_the_command_line(kinward, tmp_path, monkeypatch):
    monkeypatch.setenv("KINWARD_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("KINWARD_WHATSAPP_FROM", "+15005550006")
    kinward("init")
    first = kinward("join-link", "Iyer", "--qr", tmp_path / "qr.svg").stdout
    assert first.startswith("https://wa.me/15005550006?text=JOIN%20")
    assert ElementTree.parse(tmp_path / "qr.svg").getroot().tag.endswith("}svg")
    assert "--again" in kinward("join-link", "iyer").stderr
    assert kinward("join-link", "iyer", "--again").stdout not in ("", first)
