"""Who pays: the payer, who alone gives a mandate, and a relative in India for UPI links."""

from datetime import timedelta

from care.engine import questions
from care.engine.lane import Lane
from care.engine.questions import Answered
from care.engine.turn import Turn
from care.money import books, mandating
from care.money.books import NotDone
from policy.handsets import Sender, in_india
from policy.people import Person

TOPIC = "choose_payer"
LASTS = timedelta(hours=1)


def _others(turn: Turn, payer: Person, duty: str) -> list[Person]:
    others = (person for person in books.family(turn) if person != payer and person.reachable)
    return [person for person in others if duty == "payer" or in_india(person.phone or "")]


def choose(turn: Turn, sender: Sender, person: Person, duty: str) -> None:
    others = _others(turn, books.the_payer(turn, person.id), duty)
    if not others:
        raise NotDone(f"nobody_{duty}")
    questions.ask(
        turn,
        sender,
        f"choose_{duty}",
        {"choices": ",".join(each.id for each in others)},
        topic=TOPIC,
        about=TOPIC,
        lasts=LASTS,
        aside=True,
        names={each.id: each.name for each in others},
        also=("never_mind",),
        held={"duty": duty},
    )


def suggest_one_in_india(turn: Turn, sender: Sender, payer: Person) -> None:
    named = any(person.pays == "in_india" for person in books.family(turn))
    if not named and not in_india(payer.phone or "") and _others(turn, payer, "in_india"):
        choose(turn, sender, payer, "in_india")


def _hear_answer(turn: Turn, event: Answered) -> None:
    if event.question.topic != TOPIC:
        return
    family, duty = books.family(turn), (event.question.held or {})["duty"]
    chosen = next((person for person in family if person.id == event.option), None)
    if chosen is None or family[0].id != event.question.message.to:
        turn.send(event.sender, "mandate_dropped")
        return
    for person in turn.all(Person):
        if person.pays == duty:
            turn.save(person.but(pays=None))
    turn.save(chosen.but(pays=duty))
    turn.note("payer_named", person=chosen.id, duty=duty, by=family[0].id)
    slots = {"chosen": chosen.id, "duty": duty}
    turn.send(event.sender, "payer_named", {"who": family[0].id, **slots})
    mandating.announce(turn, family[0].id, "payer_named", slots)


LANE = Lane(_hear_answer)
