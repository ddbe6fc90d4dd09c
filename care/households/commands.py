"""MENU, STATUS and the other words that a member can send. Each shows what their role may know."""

import re

from care.engine import grants, tasks
from care.engine.events import MessageReceived
from care.engine.lane import Lane
from care.engine.questions import Answered
from care.engine.turn import Turn
from care.households import away, calling, choosing, circle, leaving, members, setup
from care.households.readiness import can_be_alerted
from policy import phrases
from policy.grants import FAMILY_SIGN_IN, SIGN_IN_LASTS
from policy.handsets import Sender
from policy.matters import Matter
from policy.people import Person, Role

_SETTING = {f"set_{step}": step for step in ("address", "insurer", *setup.MEDICAL)}
_MANAGING = ("set_up", "add_person", *_SETTING)
_WORDS = ("menu", "status", "my_page", "test_call", "im_back", *_MANAGING)
_MY_EMAIL = re.compile(r"my e-?mail(?: address| id)?(?: is|:)? +(\S+@\S+?)\.?", re.IGNORECASE)

_MENUS = {
    Role.ELDER: ("routine", "bedside", "add_person", "hide_record", "make_organiser", "paperwork"),
    Role.FAMILY: (
        "my_page",
        "routine",
        "running_account",
        "claim",
        "payments",
        "bookings",
        "bedside",
        "paperwork",
        "drill",
    ),
    Role.RESPONDER: ("away",),
}
_ORGANISING = ("set_up", "details", "add_person", "make_organiser", "be_guardian")


def _menu(turn: Turn, sender: Sender, speaker: Person) -> None:
    words = ["status", "talk_to_person", "my_consent", *_MENUS[speaker.role]]
    words += _ORGANISING if speaker == circle.organiser(turn) else ()
    last = "export_everything" if leaving.spoken_for(turn.all(Person), speaker) else "leave_kinward"
    turn.send(sender, "menu", {"commands": ",".join([*words, "new_number", "test_call", last])})


def send_status(turn: Turn, sender: Sender, speaker: Person) -> None:
    if speaker.role is Role.RESPONDER:
        away.confirm(turn, sender, speaker)
        return
    nearby, family = (
        list(filter(can_be_alerted, turn.people(r))) for r in (Role.RESPONDER, Role.FAMILY)
    )
    others = [p for p in turn.people(Role.RESPONDER, Role.FAMILY) if p not in nearby + family]
    first = circle.organiser(turn)
    lists = {
        "elder": turn.people(Role.ELDER),
        "nearby": nearby,
        "family": family,
        "organiser": [first] if first else [],
        "others": others + [elder for elder in turn.people(Role.ELDER) if not elder.on_board],
    }
    slots = {name: ",".join(person.id for person in people) for name, people in lists.items()}
    slots["missing"] = circle.gaps(turn)
    if turn.all(Matter):
        del slots["organiser"], slots["others"]
        turn.send(sender, "status_and_matters", slots | {"matters": turn.chain})
    else:
        turn.send(sender, "status", slots)


def _fetch_a_person(turn: Turn, sender: Sender, speaker: Person) -> None:
    if any(person.phone != sender.address for person in tasks.on_duty(turn)):
        task = tasks.open_task(turn, "wants_a_person", speaker.id, note=sender.address)
        turn.send(sender, "person_asked", {"who": task.owner or ""})
    else:
        turn.send(sender, "nobody_to_ask")


def _send_page(turn: Turn, sender: Sender, speaker: Person) -> None:
    # A link is its holder's, and a reply goes to the first of those who share a phone.
    if speaker.role is Role.RESPONDER or turn.speakers(sender)[0] != speaker:
        turn.send(sender, "not_done", {"why": "not_for_you"})
        return
    grant = grants.issue(turn, FAMILY_SIGN_IN, SIGN_IN_LASTS, holder=speaker)
    turn.send(sender, "page_link", {"link": grant.id}, by=(sender.channel,))


def _steps(turn: Turn, word: str) -> tuple[str, ...] | None:
    if word == "set_up":
        return None
    step = _SETTING.get(word, "anyone")
    if step in setup.MEDICAL:
        return tuple(f"{step}:{elder.id}" for elder in turn.people(Role.ELDER))
    return (step,)


def _obey(turn: Turn, sender: Sender, speaker: Person, word: str) -> None:
    match word:
        case "menu":
            _menu(turn, sender, speaker)
        case "status":
            send_status(turn, sender, speaker)
        case "talk_to_person":
            _fetch_a_person(turn, sender, speaker)
        case "my_page":
            _send_page(turn, sender, speaker)
        case "test_call":
            calling.ring(turn, sender)
        case "im_back":
            away.come_back(turn, away.CameBack(person=speaker.id))
            away.confirm(turn, sender, speaker.but(away_until=None))
        case _ if circle.in_charge(turn, speaker):
            setup.begin(turn, sender, _steps(turn, word))
        case _:
            turn.send(sender, "not_done", {"why": "not_in_charge"})


def _word(text: str, speaker: Person) -> str | None:
    if phrases.asks_for_a_person(text):
        return "talk_to_person"
    said = phrases.gist(text)
    word = next((word for word in _WORDS if said in phrases.ways_to_say(word)), None)
    # From her, "medicines" is a request and "I am back" is news.
    if word in _SETTING and speaker.role is not Role.FAMILY:
        return None
    return None if word == "im_back" and not speaker.away_until else word


def _hear(turn: Turn, event: MessageReceived) -> bool:
    text, sender = event.own_words, event.sender
    speaker = circle.speaker(turn, sender) if 0 < len(text) <= phrases.LONGEST else None
    if speaker is None:
        return False
    if word := _word(text, speaker):
        if event.fresh:
            _obey(turn, sender, speaker, word)
    elif asked := choosing.asked_for(turn, text):
        if event.fresh:
            choosing.begin(turn, sender, speaker, *asked)
    elif (email := _MY_EMAIL.fullmatch(event.text.strip())) and speaker.role is not Role.RESPONDER:
        change = members.EmailChanged(person=speaker.id, email=email[1], by=speaker.id)
        if event.fresh and members.attempt(turn, sender, change):
            turn.send(sender, "choice_noted")
    else:
        return False
    return True


def _interrupt(turn: Turn, event: Answered) -> bool:
    """A command such as "remove Ravi" is no answer in set-up, whose question stays open."""
    if event.question.about != setup.SETUP or not (event.message and _hear(turn, event.message)):
        return False
    turn.save(event.question)
    return True


FIRST = Lane(_interrupt)
LANE = Lane(_hear)
