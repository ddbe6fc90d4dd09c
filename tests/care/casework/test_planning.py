import re

import pytest

from app.sandbox.script import ModelAnswer
from care.casework.opening import MOST_OPEN
from care.engine.turn import Refused
from care.records.case import Case
from tests.care.casework.paperwork import (
    ARUN,
    KAVYA,
    NEW_UPI,
    arrives,
    ask_the_model,
    last,
    latest,
    order,
    say,
)
from tests.scenes import (
    LAKSHMI,
    RAVI,
    got,
    home,
    person,
    receipts,
    tasks,
    wait,
    write,
)


@pytest.mark.parametrize("text", ["Please suspend Ravi", "Ravi ko nilambit karo", NEW_UPI])
@pytest.mark.parametrize("by_email", [False, True])
def test_a_sensitive_request_reaches_an_approver_before_any_model(with_model, text, by_email):
    arrives(with_model, text) if by_email else write(with_model, KAVYA, text)
    assert "Nothing happens unless you approve" in last(with_model, ARUN)
    assert not any(first.get("reading") for first in receipts(with_model, "message_received")[:1])
    assert not any("tried" in str(request["contents"]) for request in with_model.vertex.requests)


def test_a_sensitive_request_that_is_unclear_reaches_no_model_even_on_a_retry(with_model):
    arrives(with_model, "Please note our new bank details, which follow by post")
    with pytest.raises(Refused):
        order(with_model, "retry")
    assert (latest(with_model).state, with_model.vertex.requests) == ("with_person", [])


def test_a_case_shows_its_tokens(with_model):
    ask_the_model(
        with_model, "Ask Kavya to ring", {"action": "message", "person": "Kavya", "text": "Ring"}
    )
    asked = [
        request for request in with_model.vertex.requests if "tried" in str(request["contents"])
    ]
    [closed] = receipts(with_model, "case_closed")
    assert len(asked) == 2
    assert latest(with_model).tokens == closed["tokens"] > 2 * 20


def test_a_spent_budget_stops_cases_until_tomorrow_and_never_an_emergency(with_model):
    with_model.restart(model_budget=1)
    ask_the_model(with_model, "Please renew the policy", {"action": "done"})
    assert (latest(with_model).state, latest(with_model).tokens) == ("with_person", 0)
    quiet = "Everything has gone a strange colour"
    with_model.vertex.script(ModelAnswer(level="emergency", reason="chest_pain"), quiet)
    write(with_model, LAKSHMI, quiet)
    assert got(with_model, RAVI, "call")


def test_the_budget_is_new_each_day(with_model):
    with_model.restart(model_budget=1)
    with_model.vertex.script(ModelAnswer(proposals=({"action": "hand_over"},)), "Kindly advise")
    spent = []
    for hours in (1, 24, 0):
        arrives(with_model, "Kindly advise")
        spent.append(bool(latest(with_model).tokens))
        wait(with_model, hours=hours)
    assert spent == [True, False, True]


def test_missing_history_degrades_the_note_and_stops_nothing(stage):
    arrives(stage, "Kindly send the claim form")
    [task] = tasks(stage)
    assert "Kindly send the claim form" in task.notes[0]
    assert "Earlier cases: none on record" in task.notes[0]
    say(stage, ARUN, "Please suspend Ravi", "approve")
    arrives(stage, "A reminder")
    assert "by text: standing matched" in tasks(stage)[-1].notes[0]


def test_the_link_to_her_record_dies_when_access_is_closed(stage):
    say(stage, LAKSHMI, "give access", "Kavya")
    link = re.search(r"https://\S+", last(stage, KAVYA))[0]
    assert stage.client.post(link).status_code == 200
    say(stage, LAKSHMI, "remove access", "Kavya")
    assert stage.client.post(link).status_code == 404
    say(stage, LAKSHMI, "give access", "Kavya")
    assert stage.client.post(link).status_code == 404


def test_what_she_closes_only_she_can_open(stage):
    say(stage, LAKSHMI, "remove access", "Kavya")
    say(stage, ARUN, "give access", "Kavya")
    assert latest(stage).steps[-1].why == "what-she-hid-stays-hidden"
    say(stage, LAKSHMI, "give access", "Kavya")
    assert (person(stage, KAVYA).sees_record, person(stage, KAVYA).hidden_by) == (True, None)


def test_a_flood_opens_no_more_than_the_bound_and_shuts_nobody_out(stage):
    opened = [arrives(stage, f"Letter {number}") for number in range(MOST_OPEN + 3)]
    assert (len(home(stage).all(Case)), opened[-3:]) == (MOST_OPEN, [None] * 3)
    [overflow] = [task for task in tasks(stage) if task.topic == "too_many_cases"]
    assert f"Letter {MOST_OPEN + 2}" in overflow.notes[-1]
    say(stage, ARUN, "Please suspend Ravi", "approve")
    assert person(stage, RAVI).suspended
