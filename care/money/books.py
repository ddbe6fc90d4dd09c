"""What each part of the lane shares: who pays, and how a change to a payment is recorded."""

from typing import Any

from care.engine import tasks
from care.engine.events import Event
from care.engine.turn import WRITTEN, Refused, Slots, Turn
from care.records.payment import PaymentMoved
from ledger.store import Ref
from policy.bills import Debt
from policy.catalogue import catalogue
from policy.payments import Demand, Payment, Stop, payers
from policy.people import Language, Person


class NotDone(Refused):
    """`why` is a label in the catalogue's `money_refusal` list, for someone in a chat."""

    def __init__(self, why: str) -> None:
        super().__init__(catalogue().label("money_refusal", why, Language.EN))
        self.why = why


class Reconsidered(Event):
    """Something that bears on a debt has changed, so what is owed on it is worked out again."""

    kind = "debt_reconsidered"

    debt: str
    by: str | None = None
    """Who caused it, and so is awake."""
    asked: bool = False
    """They asked for it to be paid now, apart from any mandate."""
    afresh: bool = False
    """What an approver was told may no longer be so, even if the amount is the same."""

    def needs(self) -> tuple[Ref, ...]:
        return (Debt.named(self.debt), Demand.named(self.debt))


def family(turn: Turn) -> list[Person]:
    """The payer comes first."""
    return payers(turn.all(Person))


def payer(turn: Turn) -> Person | None:
    """Or their deputy, while they cannot be reached."""
    return next((person for person in family(turn) if person.reachable), None)


def relative(turn: Turn, id: str) -> Person:
    if person := next((each for each in family(turn) if each.id == id), None):
        return person
    raise NotDone("not_family")


def the_payer(turn: Turn, id: str) -> Person:
    if (person := relative(turn, id)) != family(turn)[0]:
        raise NotDone("not_the_payer")
    return person


def tell_payer(turn: Turn, entry: str, slots: Slots) -> None:
    if person := payer(turn):
        turn.send(person, entry, slots, by=WRITTEN)


def hand_to_family(turn: Turn, topic: str, debt: str) -> None:
    """It is their money, so staff have it only if no relative can be reached."""
    tasks.open_task(turn, topic, debt, line=family(turn))


def moot(turn: Turn, topic: str, subject: str) -> None:
    tasks.end_task(turn, tasks.task_id(turn, topic, subject), "moot")


def stop(turn: Turn, debt: str, stopped: Stop | None) -> None:
    if demand := turn.get(Demand, debt):
        turn.save(demand.but(stopped=stopped, was_stopped=False))
        turn.tell(PaymentMoved(debt=debt))


def payments_on(turn: Turn, debt: str) -> list[Payment]:
    return [each for each in turn.all(Payment) if each.effect.debt == debt]


def reconsider_all(turn: Turn, by: str | None = None, afresh: bool = False) -> None:
    for demand in turn.all(Demand):
        turn.tell(Reconsidered(debt=demand.id, by=by, afresh=afresh))


def move(turn: Turn, payment: Payment, **changes: Any) -> Payment:
    """Every change of state leaves a receipt, which names the amount's basis."""
    moved = turn.save(payment.but(**changes))
    if moved.state != payment.state:
        pay = moved.effect
        turn.note(
            f"payment_{moved.state}",
            payment=moved.id,
            debt=pay.debt,
            paise=moved.paise,
            basis=pay.basis,
            mandate=pay.mandate,
            why=list(moved.why),
            by=moved.reporter or moved.approver,
            utr=moved.utr,
        )
        turn.tell(PaymentMoved(debt=pay.debt))
    return moved
