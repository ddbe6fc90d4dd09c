import re

from care.records.cover import Cover
from policy.paper_facts import Line, Medicine, PolicyFacts
from tests import scenes
from tests.app.town import Visitor, set_access, signed_in
from tests.care.documents.papers import (
    ARUN,
    KAVYA,
    bill,
    debts,
    documents,
    link,
    march,
    medicines,
    paper,
    photo,
    prescription,
    report,
    result,
    send,
    tablet,
)
from tests.scenes import LAKSHMI, PRIYA, person, receipts, wait


def open_link(stage, number):
    return Visitor(stage).post(link(stage, number))


def submit(stage, page, **fields):
    version = re.search(r'name="version" value="(\w+)"', page)[1]
    return Visitor(stage).post(re.search(r'action="(/s/.*?)"', page)[1], version=version, **fields)


def home(stage, path):
    return f"/households/{person(stage, LAKSHMI).chain}/{path}"


def test_an_original_opens_for_ten_minutes_and_leaves_a_receipt(stage):
    send(stage, bill(900))
    url = re.search(r'<img[^>]*src="(.*?)"', open_link(stage, ARUN).text)[1]
    assert Visitor(stage).get(url).data == photo(bill(900))[1]
    assert receipts(stage, "record_read")[-1]["by"] == person(stage, ARUN).id
    assert Visitor(stage).get(url[:-1] + "2").status_code == 404
    assert Visitor(stage).get(link(stage, ARUN) + "/originals/1").status_code == 404
    wait(stage, minutes=11)
    assert Visitor(stage).get(url).status_code == 404


def test_a_link_dies_with_its_week_or_its_holders_access(stage):
    send(stage, bill(900))
    page = open_link(stage, KAVYA).text
    set_access(stage, KAVYA, False)
    assert open_link(stage, KAVYA).status_code == 404
    assert submit(stage, page, do="correct").status_code == 404
    wait(stage, days=8)
    assert open_link(stage, ARUN).status_code == 404


def test_a_bill_is_corrected_once_and_shows_both_readings(stage):
    send(stage, bill(13150, lines=11350))
    page = open_link(stage, ARUN).text
    form = {"do": "correct", "total": "13,150", "balance": "13150", "paid": "", "insurer": ""}
    form |= {"label": ["Nursing", "<b>Walker</b>", ""], "amount": ["11,350", "1,800", ""]}
    assert submit(stage, page, **form | {"total": "a lot"}).status_code == 400
    after = submit(stage, page, **form).text
    assert "As Kinward first read it" in after and "&lt;b&gt;Walker" in after
    [debt] = debts(stage)
    assert debt.bill.adds_up and debt.bill.checked_by == person(stage, ARUN).id
    assert submit(stage, page, **form).status_code == 409


def test_a_long_bill_can_be_corrected_or_left_out(stage):
    lines = (Line(label="Injection, as the ward's chart records it", amount_paise=100),) * 2000
    read = bill(2000)
    send(stage, read.but(bill=read.bill.but(lines=lines)))
    form = {"total": "2000", "balance": "1500", "paid": "500", "insurer": ""}
    form |= {"label": [each.label for each in lines], "amount": ["1"] * 2000}
    page = submit(stage, open_link(stage, ARUN).text, do="correct", **form).text
    assert debts(stage)[0].bill.owed_paise == 150000
    submit(stage, page, do="cancel")
    assert debts(stage)[0].bill.total_paise == 0


def test_a_misread_limit_is_corrected_as_it_is_confirmed(stage):
    send(stage, paper("policy_schedule", policy=PolicyFacts(room_paise=50000, proportionate=False)))
    page = open_link(stage, ARUN).text
    form = dict.fromkeys(("sum_insured_paise", "icu_paise", "deductible_paise"), "")
    form |= {"do": "confirm", "item": "cover", "room_paise": "5,000"}
    assert submit(stage, page, co_pay_percent="200", **form).status_code == 400
    after = submit(stage, page, co_pay_percent="10", **form).text
    [cover] = scenes.home(stage).all(Cover)
    assert (cover.terms.room_paise, cover.terms.scaled) == (500000, ())
    assert "₹500<" in after and "room ₹5,000" in after


def test_only_the_ticked_medicines_change(stage):
    send(stage, prescription(Medicine(name="Warfarin", stop=True), tablet("Aspirin", "75 mg")))
    page = open_link(stage, ARUN).text
    assert "Stop</b> warfarin 3 mg" in page
    assert "Not taken" in submit(stage, page, do="confirm", item="medicine-1").text
    assert medicines(stage) == ["warfarin 3 mg", "Aspirin 75 mg tablet"]


def test_staff_say_whose_a_paper_is(stage):
    send(stage, bill(900, patient="Gopal"))
    priya, page = signed_in(stage, PRIYA), home(stage, f"papers/{documents(stage)[0].id}")
    assert "Whose is it?" in priya.read(home(stage, "papers")) and "Gopal" in priya.read(page)
    priya.post(page, do="place", elder=person(stage, LAKSHMI).id)
    assert len(debts(stage)) == 1


def test_results_are_plotted_for_those_who_may_read_her_record(stage):
    for day, number in ((1, 10.6), (8, 9.1)):
        send(stage, report(march(day), result("Haemoglobin", number, "g/dL", 12, 15)))
    page = open_link(stage, ARUN).text
    assert "Out of range, and new" in page and "<svg" not in page
    set_access(stage, KAVYA, True)
    assert "<svg" in signed_in(stage, KAVYA).read(home(stage, "results"))


def test_without_her_record_family_keep_bills_and_lose_medical_papers_after_a_week(stage):
    send(stage, bill(900)), send(stage, paper("scan")), send(stage, paper("death_summary"))
    shown = []
    for days in (0, 8):
        wait(stage, days=days)
        shown.append(
            re.findall(r">([\w ]+) #\d", signed_in(stage, ARUN).read(home(stage, "papers")))
        )
    assert shown == [["ECG or scan", "Bill"], ["Bill"]]
