import pytest

from app.sandbox.stage import Stage
from care.households import contacts
from care.records.medical import texts
from policy.people import Household, Person
from tests.care.test_households import found, record, view
from tests.conftest import NIGHT
from tests.scenes import ARUN, LAKSHMI, PRIYA, RAVI, STRANGER, got, home, tasks, wait, write


def say(stage, *messages, number=ARUN):
    for words in messages:
        write(stage, number, words)
    return got(stage, number)[-1].text


def address(stage):
    return home(stage).all(Household)[0].address


@pytest.mark.parametrize(
    "words",
    [
        "Amma has chest pain, like her heart attack in 2019",
        "Amma has chest pain like her heart attack in 2019",
        "Amma collapsed, she had a stroke in 2019",
        "She has a history of stroke and her face is drooping",
    ],
)
def test_a_date_covers_only_its_own_clause(stage, words):
    say(stage, "conditions", words)
    assert got(stage, RAVI, "call")


def test_an_allergy_that_raised_the_alarm_is_offered_again_afterwards(stage):
    allergy = "sulfa - she gets breathless and swelling"
    say(stage, "allergies", allergy)
    assert got(stage, RAVI, "call")
    wait(stage, minutes=11)
    assert not [each for each in got(stage, ARUN) if "interrupted" in each.text]
    write(stage, RAVI, "false alarm")
    wait(stage, minutes=11)
    assert "interrupted" in got(stage, ARUN)[-1].text
    say(stage, "save")
    assert texts(record(stage).allergies) == ("penicillin", allergy)


@pytest.mark.parametrize("then", ["no", "medicines", None])
def test_what_is_not_confirmed_as_the_address_goes_to_a_person(stage, then):
    request = "can someone go and check on her"
    assert request in say(stage, "address", request)
    say(stage, then) if then else wait(stage, minutes=61)
    [task] = tasks(stage)
    assert request in task.notes[0] and address(stage) == "12 Temple Street, Mylapore"
    wait(stage, hours=10)
    assert any(request in each.text for each in got(stage, PRIYA))


def test_a_second_unsaved_draft_is_quoted_too(stage):
    say(stage, "address", "will send it tomorrow", "no", "address", "go and see her", "no")
    wait(stage, hours=10)
    assert any("go and see her" in each.text for each in got(stage, PRIYA))


def test_a_name_that_sounds_clinical_can_still_be_added(stage):
    assert "Which language" in say(stage, "add", "Allegra +91 90000 00044", "neighbour")
    say(stage, "English")
    assert "Allegra" in {each.name for each in home(stage).all(Person)}


@pytest.mark.parametrize("street", ["7 Lake Road", "opposite Cancer Institute"])
def test_she_is_told_of_a_new_address(stage, street):
    assert "not saved yet" in say(stage, "address", "Flat 3B", street)
    say(stage, "yes")
    assert address(stage) == f"Flat 3B, {street}" and not tasks(stage)
    wait(stage, hours=4)  # for her morning
    assert address(stage) in got(stage, LAKSHMI)[-1].text


@pytest.mark.parametrize(
    "junk",
    [
        "not sure, will ask her",
        "I'll check and tell you",
        "one sec",
        "cancel",
        "nahi hai",
        "nothing that I know of",
        "my email is a@b.com",
    ],
)
def test_junk_is_not_even_a_draft(stage, junk):
    say(stage, "allergies", junk, "save")
    assert texts(record(stage).allergies) == ("penicillin",)


def test_more_text_joins_the_draft_and_a_command_does_not(stage):
    assert "Lines so far: 2" in say(stage, "allergies", "prawns", "sulfa drugs too")
    assert texts(record(stage).allergies) == ("penicillin",)
    assert "Ravi" in say(stage, "one sec", "remove Ravi")
    say(stage, "save")
    assert texts(record(stage).allergies) == ("penicillin", "prawns", "sulfa drugs too")


def test_a_withdrawn_draft_troubles_nobody(stage):
    say(stage, "address", "7 Lake Road", "cancel")
    wait(stage, minutes=61)
    assert address(stage) == "12 Temple Street, Mylapore" and not tasks(stage)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Hi I am Arun, her son", "Arun"),
        ("My mother Lakshmi, 78 years, her number is", "Lakshmi"),
        ("Dr. N. Ravi Kumar", "Dr. N. Ravi Kumar"),
        ("मेरा नाम अरुण है", "अरुण"),
        ("என் பெயர் அருண்", "அருண்"),
        ("Ravi who lives next door", None),
        ("Lakshmi and Raman", None),
        ("will send it tomorrow", None),
    ],
)
def test_only_a_name_is_taken_for_a_name(words, name):
    assert contacts.name_among(words) == name


@pytest.mark.parametrize("no", ["no, just her", "no thats all"])
def test_untidy_replies_leave_tidy_names(stage, no):
    chain, link = found(stage)
    mother = "My mother Sarala, 78 years, her number is 90000 00021"
    asked = say(stage, link, "1", "yes", "Hi I am Dev, her son", mother, number=STRANGER)
    assert "adding Sarala, whose" in asked
    assert "home address" in say(stage, "Tamil", no, number=STRANGER)
    assert "by itself" in say(stage, "skip", "Gopal from next door 90000 00022", number=STRANGER)
    assert {each.name for each in view(stage, chain).all(Person)} == {"Dev", "Sarala"}


def test_a_red_flag_before_the_parent_is_added_pages_the_staff_and_set_up_goes_on(stage):
    say(stage, found(stage)[1], "1", "yes", "Dev", "Amma has chest pain", number=STRANGER)
    advice, question = got(stage, STRANGER)[-2:]
    assert "someone in India call 108" in advice.text and "look after" in question.text
    assert "not yet added their parent" in got(stage, PRIYA)[0].text
    assert "adding Sarala" in say(stage, "Sarala 90000 00021", number=STRANGER)


def test_with_no_staff_he_is_not_paged_to_ring_himself():
    with Stage(NIGHT) as stage:
        say(stage, found(stage)[1], "1", "yes", "Arun", "Amma has chest pain")
        wait(stage, minutes=5)
        assert "alerted nobody" in got(stage, ARUN)[-2].text and not got(stage, ARUN, "call")
